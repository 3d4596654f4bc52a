from collections import Counter

from app.wheel import rules

from ..scripted import word_list


def test_every_wedge_comes_up_about_equally_often():
    puzzles, state, landed = word_list("a puzzle"), rules.new_state(7), Counter()
    for _ in range(3000):
        state = rules.next_round(state, puzzles)
        view = rules.view(rules.play(state.round, "spin"))
        assert view.wedges[view.wedge] == view.stake
        landed[view.stake] += 1
    assert sorted(landed) == list(range(0, 1000, 100))
    assert 240 < min(landed.values()) <= max(landed.values()) < 360


def test_a_wrong_solve_does_not_change_the_next_spin():
    for seed in range(20):
        round_ = rules.next_round(rules.new_state(seed), word_list("a puzzle")).round
        later = rules.play(round_, "solve", guess="wrong")
        assert rules.play(round_, "spin") == rules.play(later, "spin")

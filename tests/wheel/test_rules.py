from collections import Counter

from app.wheel import rules
from tests.helpers.scripted import word_list

PUZZLES = word_list("a puzzle")


def new_round(seed):
    return rules.new_round(PUZZLES.entries[0], PUZZLES, seed)


def test_every_wedge_comes_up_about_equally_often():
    landed = Counter()
    for seed in range(3000):
        view = rules.view(rules.play(new_round(seed), "spin"))
        assert view.wedges[view.wedge] == view.stake
        landed[view.stake] += 1
    assert sorted(landed) == list(range(0, 1000, 100))
    assert 240 < min(landed.values()) <= max(landed.values()) < 360


def test_a_wrong_solve_does_not_change_the_next_spin():
    for seed in range(20):
        round_ = new_round(seed)
        later = rules.play(round_, "solve", guess="wrong")
        assert rules.view(rules.play(round_, "spin")) == rules.view(rules.play(later, "spin"))

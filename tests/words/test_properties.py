"""What holds for every accepted word, in every word game."""

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from app.chance import PILES_REMEMBERED, Deck, child_seed, digest, shuffled
from app.store.upgrades.decks import upgrade_pile, with_piles
from app.wheel import rules as wheel
from app.words import guessing
from app.words.alphabets import ALPHABET_OF
from app.words.builtin import Puzzles, packs
from app.words.entries import Entry, WordList
from app.words.letters import characters, key_of
from app.words.phrase import Phrase
from app.words.progress import Progress
from tests.helpers.scripted import phrase_of
from tests.helpers.strategies import entries, seeds


@given(entries)
def test_every_accepted_word_is_won_by_the_keys_on_offer_or_by_typing_it(entry):
    phrase = phrase_of(entry)
    start = round_ = guessing.Round(phrase, attempts=1000)
    keyboard = guessing.view(start).keyboard
    for key in keyboard.keys + keyboard.more:
        if round_.phase == "playing":
            round_ = guessing.play(round_, key.letter)
    assert round_.phase == "won"
    assert guessing.play(start, guess=entry.answer).phase == "won"
    assert guessing.play(start, guess=guessing.view(round_).board.text).phase == "won"


@given(entries, st.data())
def test_a_view_is_the_same_whatever_the_hidden_letters_are(entry, data):
    phrase = phrase_of(entry)
    tried = data.draw(st.sets(st.sampled_from(phrase.keys), max_size=12))
    phrase = phrase.with_tried("".join(sorted(tried)))

    def another(character):
        key = key_of(character[0])
        if key not in phrase.hidden:
            return character
        same_script = [other for other in phrase.keys if ALPHABET_OF[other] is ALPHABET_OF[key]]
        return data.draw(st.sampled_from([other for other in same_script if other not in tried]))

    twin = replace(phrase, answer="".join(map(another, characters(phrase.answer))))
    assert guessing.view(guessing.Round(phrase, 8)) == guessing.view(guessing.Round(twin, 8))
    assert wheel.view(wheel.Round(phrase, "", 1)) == wheel.view(wheel.Round(twin, "", 2))


@given(seeds, st.integers(1, 70))
def test_no_card_comes_twice_until_the_pile_is_used_up(seed, size):
    deck, cards = Deck(seed), []
    for _ in range(size * 2):
        card, deck = deck.deal("pile", range(1, size + 1))
        _, deck = deck.deal("another pile", [1, 2, 3])
        cards.append(card)
    assert sorted(cards[:size]) == sorted(cards[size:]) == list(range(size))


@given(seeds, st.lists(st.sets(st.integers(1, 30), max_size=3), min_size=1, max_size=40))
def test_a_pile_that_changes_is_still_dealt_once_through(seed, edits):
    deck, cards, seen, newest = Deck(seed), [*range(1, 11)], set(), 10
    for gone in edits:
        added = range(newest + 1, (newest := newest + len(gone) // 2) + 1)
        cards = [*added, *(card for card in cards if card not in gone)] or cards
        seen = set() if seen.issuperset(cards) else seen
        index, deck = deck.deal("pile", cards)
        assert cards[index] not in seen
        seen.add(cards[index])
        assert deck.place == len(seen.intersection(cards))
        seen = set() if deck.place == len(cards) else seen


def test_the_few_cards_left_of_a_large_pile_keep_their_order():
    def deal_all(cards):
        deck, order = Deck(3), []
        for place in range(1, len(cards) + 1):
            index, deck = deck.deal("pile", cards)
            order.append(cards[index])
            assert deck.place == place
        return order

    few = [1, 7, 40, 41, 150, 200]
    assert deal_all(few) == [card for card in deal_all(range(1, 201)) if card in few]


def test_a_deck_of_format_2_carries_on_in_its_order():
    name = digest("pile:9")
    words = WordList("pile", "", [Entry(letter) for letter in "abcdefghi"])
    stored = with_piles({"deck": {"seed": 5, "dealt": {name: 12}}})["deck"]
    deck, progress = upgrade_pile(msgspec.convert(stored, Deck), Progress(3, 9, {name: 2}), words)
    index, deck = deck.deal("pile", range(1, 10))
    assert progress.after_deal(words, deck).solved == 2
    assert (index, deck.place) == (shuffled(3, 9, child_seed(5, name, 1)), 4)


def test_each_seed_deals_its_own_order():
    assert len({Deck(seed).deal("pile", range(1, 1001))[0] for seed in range(200)}) > 160


def test_a_deck_forgets_only_its_oldest_piles():
    deck = Deck(1)
    for pile in range(PILES_REMEMBERED + 1):
        _, deck = deck.deal(str(pile), range(1, 10))
    assert list(deck.dealt) == [digest(str(pile)) for pile in range(1, PILES_REMEMBERED + 1)]


@pytest.mark.parametrize("source", [Puzzles().all, *packs().values()], ids=lambda found: found.id)
def test_all_built_in_content_can_be_won(source):
    for entry in source.entries:
        phrase = Phrase.of(entry, source)
        assert phrase.hidden <= set(phrase.keys)

import pytest

from tests.helpers.pages import Visitor

MISSES = "ZYXWVUTSR"
pytestmark = pytest.mark.usefixtures("one_word")


def menu(visitor):
    return visitor.open("/wordguesser/").send(action="start")


def start(visitor, **choices):
    return menu(visitor).send(action="start", **choices).send(action="start")


def strokes(page):
    return len(page.soup.select("[data-stroke]"))


def test_every_screen_from_welcome_to_goodbye(visitor):
    page = visitor.open("/wordguesser/")
    assert page.phase == "setup"
    assert "Welcome" in page.text
    page = page.send(action="start").send(action="start", mode="levels", level="hard")
    assert (page.phase, page.fact("mode"), page.fact("level")) == ("ready", "levels", "hard")
    page = page.send(action="start").send(letter="l")
    assert (page.fact("board"), page.fact("attempts")) == ("__LL_", "7")
    page = page.send(guess=" Hello ").send(action="again")
    for letter in MISSES[:7]:
        page = page.send(letter=letter)
    assert (page.phase, page.fact("answer")) == ("lost", "HELLO")
    page = page.send(action="leave")
    assert (page.phase, page.facts("tally")) == ("quit", ["1", "1"])
    assert "Goodbye" in page.text
    assert page.send(action="start").send(action="leave").facts("tally") == ["0", "0"]


def test_each_kind_of_guess_has_its_own_message_and_cost(visitor):
    page = start(visitor)
    for fields, message, attempts in [
        ({"letter": "L"}, "Yes! L is in the word.", "9"),
        ({"letter": "Z"}, "Sorry, Z is not in the word.", "8"),
        ({"letter": "z"}, "Letter has already been guessed", "8"),
        ({"letter": "?"}, "Letter must be a letter", "8"),
        ({"guess": "jelly"}, "Sorry, that is not the word.", "7"),
        ({"guess": "JELLY!"}, "You have already tried that word.", "7"),
        ({"guess": "123"}, "Type your answer first, in letters.", "7"),
        ({"action": "solve", "guess": ""}, "Type your answer first, in letters.", "7"),
        ({"action": "again"}, "Finish this word first.", "7"),
        ({"guess": "hello"}, "Yes! That is the word!", "7"),
    ]:
        page = page.send(**fields)
        assert (page.fact("message"), page.fact("attempts")) == (message, attempts)
    assert page.phase == "won"


@pytest.mark.parametrize(("level", "attempts"), [("beginner", 9), ("medium", 8), ("hard", 7)])
def test_the_turtle_grows_with_each_miss_and_is_whole_at_the_last(visitor, level, attempts):
    whole = strokes(visitor.open("/wordguesser/"))
    page = start(visitor, mode="levels", level=level)
    assert (strokes(page), page.fact("attempts")) == (0, str(attempts))
    for letter in MISSES[:attempts]:
        before, page = strokes(page), page.send(letter=letter)
        assert before < strokes(page)
        assert (strokes(page) == whole) == (page.phase == "lost")
    assert page.phase == "lost"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"mode": "blitz"}, "Choose a mode"),
        ({"level": "Impossible"}, "Choose a level"),
        ({"mode": "campaign"}, "campaign has its own words"),
    ],
)
def test_an_unknown_choice_is_asked_again_and_typed_words_stay(visitor, fields, message):
    page = menu(visitor).send(action="start", words="</textarea>cat", **fields)
    assert page.phase == "setup"
    assert message in page.fact("message")
    assert page.soup.textarea.text.strip() == "</textarea>cat"


def test_typed_words_are_played_each_once(visitor):
    page, answers = start(visitor, mode="levels", level="hard", words="niño, Straße\nfox"), []
    for _ in range(3):
        while page.phase == "playing":
            page = page.send(guess=f"wrong{'x' * int(page.fact('attempts'))}")
        answers.append(page.fact("answer"))
        page = page.send(action="again")
    assert sorted(answers) == ["FOX", "NIÑO", "STRAßE"]


def test_the_campaign_repeats_a_lost_task_and_ends_in_a_finale(visitor):
    page = start(visitor, mode="campaign", level="hard")
    first = page.fact("instruction")
    assert page.fact("attempts") == "9"
    for letter in MISSES:
        page = page.send(letter=letter)
    page = page.send(action="again")
    assert page.fact("instruction") == first
    instructions = set()
    for task in range(1, 11):
        assert f"Task {task} of 10" in page.text
        instructions.add(page.fact("instruction"))
        won = page.send(guess="hello")
        assert won.fact("progress") == str(task)
        assert ("word champion" in won.text) == (task == 10)
        page = won.send(action="again")
    assert len(instructions) == 10
    assert "Task 1 of 10" in page.text


def test_campaign_progress_survives_closing_the_browser_and_playing_levels(app):
    visitor = Visitor(app)
    page = start(visitor, mode="campaign").send(guess="hello").send(action="setup")
    page.send(action="start", mode="levels").send(action="start").send(guess="hello")
    visitor.close_browser()
    page = visitor.open("/wordguesser/").send(action="leave").send(action="start")
    assert page.send(action="start", mode="campaign").fact("progress") == "1"


def test_a_link_to_a_list_asks_only_for_the_level_and_shows_the_clue(visitor):
    page = visitor.open("/wordguesser/?list=pack-space")
    assert (page.phase, page.fact("list")) == ("setup", "pack-space")
    page = page.send(action="start", level="medium").send(action="start")
    assert page.fact("category")
    assert visitor.open("/wordguesser/?list=pack-space").fact("board") == page.fact("board")
    assert "does not exist" in visitor.open("/wordguesser/?list=nope", 404).fact("message")


def test_one_letter_in_the_answer_box_is_played_as_a_letter(visitor):
    page = start(visitor)
    for typed, board, attempts in [
        (" l ", "__LL_", "9"),
        ("L.", "__LL_", "9"),
        *[("z", "__LL_", "8")] * 2,
    ]:
        page = page.send(action="solve", guess=typed)
        assert (page.fact("board"), page.fact("attempts")) == (board, attempts)
    assert page.fact("wrong") == "Z"


def test_leaving_in_mid_word_can_be_taken_back(visitor):
    playing = start(visitor).send(letter="L")
    left = playing.send(action="leave")
    assert left.facts("tally") == ["0", "1"]
    assert left.soup.select_one("#do-undo")
    back = left.send(action="undo")
    assert back.fact("board") == "__LL_"
    assert back.send(guess="hello").send(action="leave").facts("tally") == ["1", "0"]


def test_the_game_opens_on_its_welcome_after_a_goodbye(visitor):
    goodbye = start(visitor).send(guess="hello").send(action="leave")
    assert "Goodbye" in goodbye.reload().text
    page = visitor.open("/wordguesser/")
    assert (page.phase, page.facts("tally")) == ("setup", [])
    assert "Welcome" in page.text
    assert page.send(action="start").send(action="leave").facts("tally") == ["0", "0"]


def test_correcting_a_typed_word_keeps_both_the_clues_and_the_sentences(visitor):
    typed = "cat\ta pet\tThe cat sat.\nhne\ta bird\t\nfox\t\tA fox ran by."
    back = menu(visitor).send(action="start", words=typed).send(action="setup")
    corrected = back.send(action="start", words=back.soup.textarea.text.replace("hne", "hen"))
    assert corrected.send(action="setup").soup.textarea.text.strip() == typed.replace("hne", "hen")


def test_back_keeps_the_typed_words_in_their_box_until_they_are_played(visitor):
    back = menu(visitor).send(action="start", words="cat - a pet\nhne").send(action="setup")
    box = back.soup.select_one("details[open] textarea").text
    assert box.strip() == "cat - a pet\nhne"
    ready = back.send(action="start", words=box.replace("hne", "hen"))
    assert ready.send(action="setup").soup.textarea.text.split()[-1] == "hen"
    played = ready.reload().send(action="start", words="ox").send(action="start").send(guess="ox")
    assert played.send(action="setup").soup.textarea.text.strip() == ""


@pytest.mark.parametrize(
    ("choice", "shown"), [({"list": "pack-space"}, "Space"), ({"mode": "campaign"}, "Campaign")]
)
def test_words_left_in_the_box_do_not_overrule_another_choice(visitor, choice, shown):
    back = menu(visitor).send(action="start", words="cat, dog").send(action="setup")
    assert shown in back.send(action="start", words="cat\r\ndog", **choice).text

import pytest


def hide(visitor, word):
    return visitor.open("/guess-the-word/").send(word=word)


def standing(page):
    return page.fact("board"), page.fact("attempts"), len(page.soup.select("[data-stroke]"))


def test_the_worked_example(visitor):
    page = hide(visitor, "banana")
    assert standing(page) == ("******", "8", 0)
    page = page.send(letter="A")
    assert standing(page) == ("*A*A*A", "8", 0)
    for _ in range(2):
        page = page.send(letter="Z")
        assert (*standing(page), page.fact("wrong")) == ("*A*A*A", "7", 1, "Z")
    page = page.send(letter="N").send(letter="B")
    assert (page.phase, page.fact("answer")) == ("won", "BANANA")
    assert "Player 2 wins!" in page.text


def test_the_eighth_miss_loses_and_the_roles_swap(visitor):
    page = hide(visitor, "banana")
    for count, letter in enumerate("CDEFGHIJ", 1):
        assert page.phase == "playing"
        page = page.send(letter=letter)
        assert standing(page)[1:] == (str(8 - count), count)
    assert (page.phase, page.facts("tally")) == ("lost", ["1", "0"])
    assert "Player 1 wins!" in page.text
    assert "Player 2, type a secret word" in page.text
    assert page.send(letter="B").facts("tally") == ["1", "0"]
    page = page.send(word="ox")
    assert "Player 1 is guessing" in page.text
    page = page.send(letter="O").send(letter="X")
    assert page.facts("tally") == ["2", "0"]
    assert page.send(action="reset").phase == "setup"


def test_the_word_is_nowhere_that_player_two_could_look(visitor):
    field = visitor.open("/guess-the-word/").soup.select_one("[name=word]")
    assert (field["type"], field["class"], field["autocomplete"]) == ("text", ["masked"], "off")
    page = hide(visitor, "quokka")
    seen = [page.html, page.url, *(str(step.headers) for step in page.response.history)]
    assert "quokka" not in "".join(seen).lower()
    assert page.response.headers["Cache-Control"] == "no-store"


def test_the_page_is_the_same_for_any_word_of_the_same_shape(visitor):
    def playing(word):
        visitor.close_browser(forget="guess_the_word")
        return hide(visitor, word).html

    assert playing("Straße") == playing("banana") == playing("Łódźią")


@pytest.mark.parametrize("word", ["wi-fi", "rock ’n’ roll", "Straße", "школа", "λόγος", "שלום"])
def test_a_word_in_any_alphabet_is_won_with_the_keys_on_the_page(visitor, word):
    page = hide(visitor, word)
    for key in page.keys:
        if key.casefold() in word.casefold().replace("ם", "מ") and page.phase == "playing":
            page = page.send(letter=key)
    assert page.phase == "won"


@pytest.mark.parametrize(
    ("word", "message"),
    [
        ("", "2 to 30 letters"),
        ("a", "2 to 30 letters"),
        ("a" * 31, "2 to 30 letters"),
        ("- '", "2 to 30 letters"),
        ("r2d2", "only have letters"),
        ('"><script>', "only have letters"),
        ("学校", "cannot be played letter by letter"),
    ],
)
def test_a_bad_word_is_refused_and_not_sent_back(visitor, word, message):
    page = hide(visitor, word)
    assert page.phase == "setup"
    assert message in page.fact("message")
    assert page.soup.select_one("[name=word]")["value"] == ""


def test_the_word_cannot_be_swapped_in_mid_round(visitor):
    page = hide(visitor, "banana").send(word="ox")
    assert (page.fact("board"), page.fact("message")) == ("******", "Finish this word first.")


def test_a_cancelled_round_scores_nothing_shows_nothing_and_can_be_brought_back(visitor):
    playing = hide(visitor, "ox").send(letter="O").send(letter="X").send(word="quokak")
    page = playing.send(letter="K").send(action="cancel")
    assert (page.phase, page.facts("tally")) == ("setup", ["0", "1"])
    assert "Player 2, type a secret word" in page.text
    assert "quokak" not in page.html.lower()
    assert page.send(action="undo").fact("board") == "***K*K"


def test_new_players_cannot_end_a_round_in_play(visitor):
    page = hide(visitor, "ox").send(letter="O").send(action="reset")
    assert (page.fact("board"), page.fact("message")) == ("O*", "Pick a letter first.")


def test_new_players_can_be_taken_back_until_the_next_word(visitor):
    page = hide(visitor, "ox").send(letter="O").send(letter="X").send(action="reset")
    page = page.send(action="reset").send(action="undo")
    assert page.facts("tally") == ["0", "1"]
    page = page.send(action="reset").send(word="ox").send(action="undo")
    assert (page.fact("message"), page.fact("board")) == ("There is nothing to undo.", "**")

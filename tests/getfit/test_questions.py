"""An unclear file is asked about, and needs no second upload."""

from tests.helpers.sending_steps import SOME_DAYS, TWO_PEOPLE, figures, plain, table, upload, zipped


def options(page):
    return [tag["value"] for tag in page.soup.select("[name=answer][value], #answer option")]


def test_which_person(visitor):
    page = upload(visitor, zipped(TWO_PEOPLE), goal=7500)
    assert (page.phase, page.fact("question")) == ("question", "person")
    assert options(page) == ["Ana", "Benedikt"]
    assert "7,000" in page.soup.table.text
    assert figures(page.reload().send(answer="Benedikt")) == (15000, 7500, 1)


def test_one_question_may_lead_to_another(visitor):
    page = upload(visitor, "Name,Date,Steps\nAna,03/04/2024,4000\nBen,03/04/2024,7000\n")
    second = page.send(answer="Ana")
    assert second.fact("question") == "date_order"
    assert "no longer open" in page.send(answer="Ben").fact("message")
    assert table(second.send(answer="mdy"))[0] == ("Mon 4 Mar", "4,000", "")


def test_a_bad_row_is_named_and_may_be_left_out(visitor):
    page = upload(visitor, "Mon,1000\nTue,lots\nWed,3000\n")
    assert page.fact("question") == "skip_bad_rows"
    assert page.send(answer="yes").fact("total") == "4000"


def test_many_options_make_a_list(visitor):
    rows = "".join(f"<i>{number},2024-03-04,{number}000\n" for number in range(1, 31))
    page = upload(visitor, "Name,Date,Steps\n" + rows)
    assert len(options(page)) == 31
    assert not page.soup.select("i")
    assert page.send(answer="<i>12").fact("total") == "12000"


def test_a_missing_or_forged_answer_is_asked_again(visitor):
    page = upload(visitor, TWO_PEOPLE)
    for answer in ("", "Cleo"):
        page = page.send(answer=answer)
        assert (page.phase, page.fact("message")) == ("question", "Choose one of the answers.")


def test_a_double_tap_changes_nothing(visitor):
    page = upload(visitor, TWO_PEOPLE)
    page.send(answer="Ana")
    assert figures(page.send(answer="Benedikt")) == (15000, 7500, 1)


def test_a_bad_goal_is_put_right_first(visitor):
    page = upload(visitor, TWO_PEOPLE, goal=5)
    assert page.fact("message") == "Choose a goal between 1000 and 20000"
    assert figures(page.send(goal=4000).send(answer="Ana")) == (15000, 7500, 2)


def test_a_question_can_be_dropped(visitor):
    page = upload(visitor, TWO_PEOPLE).send(action="cancel")
    assert (page.phase, page.fact("message")) == ("setup", None)
    upload(visitor, plain(SOME_DAYS))
    assert upload(visitor, TWO_PEOPLE).send(action="cancel").fact("total") == "64369"

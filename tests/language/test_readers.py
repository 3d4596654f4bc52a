"""The step readers' notes, questions and refusals, in the made-up language."""

import pytest

from tests.helpers.reading_steps import apple_export, apple_record, lines
from tests.helpers.sending_steps import upload
from tests.helpers.workbooks import zipped

from .pseudo import Foreigner

# Each file, and the answers that its questions get
FILES = [
    ("Kto,Datum,Kroki / Ada,03/04/2024,8.500 / Bo,03/04/2024,900", ["Ada", "dmy"]),
    ("Ada,2024-01-13,8500 / Bo,2024-01-13,900", ["all"]),
    ("2024-01-13,8500,2100 / 2024-01-14,x,2200 / 1970-01-01,900,900", ["Column 2", "yes"]),
    ("2024-01-13,8500 / 2024-01-13,900", ["largest"]),
    ("2024-01-13 08:00,400 / 2024-01-13 08:00,390", ["once"]),
    (apple_export(*(apple_record("2024-01-13 08:00", 9.5, name) for name in "AB")), []),
]
REFUSED = [
    b"%PDF-1.7",
    b"Datum,Kalorien\n2024-01-13,2100",
    b"Datum,Kroki\n2024-01-13,x",
    zipped(dict.fromkeys("abc", "Ada")),
]


@pytest.fixture
def foreigner(app):
    return Foreigner(app, own_words="Ada Bo Datum Kalorien Kroki x")


@pytest.mark.parametrize(("text", "answers"), FILES, ids=range(len(FILES)))
def test_questions_and_notes(foreigner, text, answers):
    page = upload(foreigner, lines(text))
    for value in answers:
        assert page.phase == "question"
        page = page.send(answer=value)
    assert page.phase == "chart"


@pytest.mark.parametrize("content", REFUSED, ids=range(len(REFUSED)))
def test_refusals(foreigner, content):
    assert upload(foreigner, content).phase == "setup"

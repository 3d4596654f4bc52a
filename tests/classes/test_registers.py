"""A register, pasted or uploaded, becomes first names."""

import io

import pytest

from app.readers.registers.reader import read_register
from tests.helpers.lending import PIN, lock
from tests.helpers.pages import Page, Visitor
from tests.helpers.school import door, make_class, names_at, teachers
from tests.helpers.workbooks import xlsx

PASSWORD = "three random words"
EXPORT = (
    "Class 4B\n\nUPN,Legal Surname,Legal Forename,Preferred Name,Parent first name,Email\n"
    "17,Quillon,Isobel,Izzy,Marge,izzy@example.org\n18,Harrowby,Sam,,Hal,\n19,Zelnik,Sam,,Jo,\n"
)
PRIVATE = ("Quillon", "Harrowby", "Zelnik", "Isobel", "Marge", "example.org")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (EXPORT, "Izzy|Sam H|Sam Z"),
        ("Forename\nIda\nSam", "Ida|Sam"),
        ("Year 4\n1. Ida\n2)Sam\n10 Lou\n• Mo\nTotal: 4", "Ida|Sam|Lou|Mo"),
        ("Quillon, Ida Rose\nvan Harrow, Sam", "Ida|Sam"),
        ("Surname, Forename\nQuillon, Ida\nHarrowby, Sam", "Ida|Sam"),
        ("Forename, Surname\nIda, Quillon\nSam, Harrowby", "Ida|Sam"),
        ('Name,Born\n"Quillon, Ida",1/2/2019\n"Harrowby, Samuel (Sam)",3/4/2019', "Ida|Sam"),
        ("Ida Quillon\nSam Harrowby\nSam Hill", "Ida|Sam Ha|Sam Hi"),
        ("Ida\nLou\nMo\nSam Li\nSam Lu", "Ida|Lou|Mo|Sam L|Sam L"),
        ("QUILLON Ida\nDE HARROW Sam", "Ida|Sam"),
        ("Nom;Prénom\nQuillon;ÉLISE\nHarrowby;Marie Lou", "Élise|Marie Lou"),
        ("Name;Vorname\nQuillon;Jan\nZelnik;Jan", "Jan Q|Jan Z"),
        ("Nombre\tApellidos\nAna\tRuiz Gil\nLuis\tSanz Paz", "Ana|Luis"),
        ("№\tПІБ\n1\tКоваль Іван Петрович\n2\tМороз Ганна Іванівна", "Іван|Ганна"),
        ("الاسم\n\u200fعبد الله حداد\nهدى نجار", "عبد الله|هدى"),
        ("1\tIda Quillon\tF\t1/2/2019\n2\tSam Harrowby\tM\t3/4/2019", "Ida|Sam"),
        ("Pupils\nSurname\tForename\nQuillon\tIda\nHarrowby\tSam.", "Ida|Sam"),
        ("Ida Quillon,Student\nSam Harrowby,Student", "Ida|Sam"),
        ("Ida Quillon F 4\nSam Harrowby M 4\nSam Zelnik sam@example.org", "Ida|Sam H|Sam Z"),
        ("Ida, Sam, Lou", "Ida|Sam|Lou"),
        ("Name\tKnown as\nIsobel Quillon\tIzzy Quillon\nSam Harrowby\t-", "Izzy|Sam"),
    ],
)
def test_a_layout_gives_its_first_names(text, names):
    register = read_register(text)
    assert (register.readings[0].names, register.is_plain) == (names.split("|"), False)


@pytest.mark.parametrize("text", ["Ida\n\nMary-Jane\nSam", "Sam H\nSam Z.\nAJ", "Pupil 1\nPupil 2"])
def test_first_names_are_plain(text):
    assert read_register(text).is_plain


def test_an_upload_is_shown_first_and_only_first_names_are_kept(visitor, database, caplog):
    upload = (io.BytesIO(EXPORT.encode("utf-16")), "4B.csv")
    preview = visitor.open("/classes/").send(title="Owls", file=upload)
    assert (preview.facts("pupil"), preview.facts("reading")) == (["Izzy", "Sam H", "Sam Z"], [])
    assert preview.fact("left-out") == "Class 4B"
    teacher = preview.send(action="save")
    assert teacher.fact("class") == "Owls"
    assert teachers(teacher, "manage").facts("pupil") == ["Izzy", "Sam H", "Sam Z"]
    stored = b"".join(path.read_bytes() for path in database.path.parent.glob("*.sqlite3*"))
    assert not any(it.encode() in stored or it in caplog.text + preview.html for it in PRIVATE)


def test_each_sheet_of_a_workbook_is_on_offer(visitor):
    sheets = {"4A": [["Forename"], ["Ida"]], "4B": [["Name"], ["Zelnik, Sam"]]}
    preview = visitor.open("/classes/").send(file=(io.BytesIO(xlsx(sheets)), "year.xlsx"))
    assert (preview.facts("pupil"), preview.send(offer=1).facts("pupil")) == (["Ida"], ["Sam"])


@pytest.mark.parametrize(
    ("data", "typed", "cause"),
    [(b"", "", "first names"), (b"Forename\n", "", "first names"), (b"Ida", "Sam", "also chose")],
)
def test_a_file_that_gives_no_class_is_refused(visitor, data, typed, cause):
    page = visitor.open("/classes/").send(names=typed, file=(io.BytesIO(data), "4B.csv"))
    assert cause in page.fact("message")


def test_an_unclear_order_is_chosen_and_a_name_corrected(app):
    preview = make_class(app, ["Quillon\tIda", "Harrowby\tSam?"])
    chosen = preview.send(offer=1)
    assert chosen.facts("pupil") == ["Ida", "Sam?"]
    refused = chosen.send(action="save")
    assert "Line 2, “Sam?”" in refused.fact("message")
    teacher = refused.send(action="save", names="Ida\nSam")
    assert teachers(teacher, "manage").facts("pupil") == ["Ida", "Sam"]


def test_pasting_again_adds_the_newcomers_and_bins_the_chosen_leavers(app):
    teacher = make_class(app, ["Ida", "Sam H", "Sam Z", "Lou"])
    again = "Quillon, Ida\nHarrowby, Sam\nPike, Mo"
    preview = teachers(teacher, "manage").send(action="add", names=again)
    assert (preview.facts("pupil"), preview.fact("known")) == (["Mo"], "2")
    _lou, sam = preview.facts("leaver")
    for _ in range(2):
        saved = preview.send(action="save", **{f"missing-{sam}": "remove"})
        assert saved.facts("pupil") == ["Ida", "Lou", "Mo", "Sam H"]
    assert saved.fact("class") == "Owls"
    assert "Sam Z" in teacher.visitor.open("/mine/bin").text


def test_plain_names_that_are_there_already_are_added_only_on_request(app):
    preview = teachers(make_class(app, ["Ida"]), "manage").send(action="add", names="Ida\nMo")
    assert preview.facts("pupil") == ["Mo"]
    assert preview.send(action="add_all").facts("pupil") == ["Ida", "Ida (2)", "Mo"]


def test_when_a_namesake_joins_the_teacher_says_who_is_who(app):
    teacher = make_class(app, ["Sam"])
    preview = teachers(teacher, "manage").send(action="add", names="Harrowby, Sam\nZelnik, Sam")
    assert "which name on the register is Sam" in preview.send(action="save").fact("message")
    sam = preview.fact("leaver")
    preview.send(action="save", **{f"missing-{sam}": "is:Sam Z"})
    names = names_at(door(app, teacher))
    assert (list(names), names["Sam Z"]) == (["Sam H", "Sam Z"], sam)


def resend_forms(visitor, monkeypatch):
    def post_as_a_browser(url, data, status):
        """After a 307, Flask's client would send an empty body."""
        while (reply := visitor.client.post(url, data=data)).status_code == 307:
            url = reply.location
        return visitor.open(reply.location) if reply.location else Page(visitor, reply)

    monkeypatch.setattr(visitor, "post", post_as_a_browser)


def test_the_password_page_keeps_a_paste(make_app, monkeypatch):
    visitor = Visitor(make_app(RECESS_HOST_PASSWORD=PASSWORD))
    resend_forms(visitor, monkeypatch)
    form = visitor.open("/classes/").send(password=PASSWORD)
    visitor.open("/admin/").send(action="sign-out")
    asking = form.send(title="Owls", names="Ida\nSam").send(password="wrong")
    assert "not the server password" in asking.fact("message")
    manage = teachers(asking.send(password=PASSWORD), "manage")
    visitor.open("/admin/").send(action="sign-out")
    added = manage.send(action="add", names="Mo").send(password=PASSWORD)
    assert (added.fact("class"), added.facts("pupil")) == ("Owls", ["Ida", "Mo", "Sam"])


@pytest.mark.parametrize(
    ("language", "names"),
    [
        ("", "Ada Émile Eva Lucy Łucja Mo Zoe"),
        ("", "Анна Ганна Євген Зоя Іван Йосип Катя Яна"),
        ("uk", "Анна Ганна Євген Зоя Іван Йосип Катя Яна"),
        ("es", "Ana Nuria Ñaki Óscar"),
        ("ar", "أحمد باسم ليلى يوسف"),
    ],
)
def test_names_sort_in_the_classs_alphabet(app, language, names):
    in_order = names.split()
    teacher = make_class(app, in_order[::-1], interface=language)
    assert list(names_at(door(app, teacher))) == in_order


@pytest.mark.parametrize(("offer", "name"), [("0", "Cleo"), ("1", "Cleo Tarn")])
def test_the_teacher_says_whether_a_second_word_is_a_surname(app, visitor, offer, name):
    names = "Al\nBo\nDi\nEd\nFay\nCleo Tarn"
    preview = visitor.open("/classes/").send(title="Owls", names=names)
    assert (preview.facts("pupil")[-1], "Cleo Tarn" in preview.text) == ("Cleo", True)
    teacher = preview.send(offer=offer).send(action="save")
    assert name in names_at(door(app, teacher))


def test_a_double_first_name_that_is_in_the_class_is_not_asked_about_again():
    assert read_register("Ida\nMary Jane\nSam", ["Mary Jane"]).is_plain


def test_the_lock_keeps_a_paste(app, monkeypatch):
    visitor = make_class(app).visitor
    resend_forms(visitor, monkeypatch)
    form = visitor.open("/classes/")
    lock(visitor)
    asking = form.send(title="Owls", names="Ida\nSam").send(pin="0000")
    teacher = asking.send(pin=PIN)
    manage = teachers(teacher, "manage")
    lock(visitor)
    manage.send(action="add", names="Mo").send(pin=PIN)
    assert list(names_at(door(app, teacher))) == ["Ida", "Mo", "Sam"]

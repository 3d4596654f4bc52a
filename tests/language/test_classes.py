"""A class's pages, in a language other than English."""

from app import limits
from app.classes.playing.beach_scene import SPOTS
from app.words.picture_names import name_of
from tests.helpers import school
from tests.helpers.at_the_desk import make_folder
from tests.helpers.grouping import ids_of, put_in_group
from tests.helpers.pages import Visitor

from .pseudo import CODE, Foreigner

OWN_WORDS = " ".join([*school.ANSWERS, *school.ANSWERS.values(), "Owls Week Ada Ben oops"])


def test_a_week_with_a_class(app):
    form = Foreigner(app, OWN_WORDS).open("/classes/")
    assert form.send(title="Owls " * 20, names="Ada, Ben", secrets="x").fact("message")
    teacher = form.send(title="Owls", names="Ada\nBen")
    ada = school.sign_in(app, teacher, "Ada", Foreigner(app, OWN_WORDS))
    for refused in ("assign", "misses", "?"):
        assert teacher.send(action=refused).fact("message")
    school.assign(teacher, school.WEEK_1)
    school.start(ada).send(guess="oops")
    school.follow(school.assign(teacher, school.WEEK_2), "#weeks a")
    for path in ("code", "cards", "manage", "delete", "delete?pupil=1", "delete?week=1"):
        school.teachers(teacher, path)
    assert not any(heading.isascii() for heading in school.rows(teacher)[0])

    door = ada.send(action="leave")
    pictures = door.send(pupil=school.names_at(door)["Ada"])
    for _ in range(limits.WRONG_SECRETS):
        assert pictures.send(picture="?").fact("message")
    school.pupil_page(teacher, "Ada").send(action="reset")
    door.visitor.open(teacher.url, 403)


def test_groups_and_a_plan(app):
    form = Foreigner(app, f"{OWN_WORDS} Top").open("/classes/")
    teacher = school.assign(form.send(title="Owls", names="Ada\nBen"), school.WEEK_1)
    assert put_in_group(teacher, "Top", "Ada").send(action="new_group").fact("message")
    own = school.assign(teacher, school.WEEK_2, pupil=ids_of(teacher, "Ben")).facts("list")
    make_folder(teacher, "Week", own)
    plan = school.teachers(teacher, "plan").send(action="plan", list=own, group="Top")
    assert plan.send(action="plan", list=own, starts="oops").fact("message")
    assert teacher.reload().fact("next")
    school.sign_in(app, teacher, "Ada", Foreigner(app, OWN_WORDS))


def test_a_register_and_a_beach(app):
    own = " ".join([OWN_WORDS, "Class Tarn Cy", *(name_of(picture, CODE) for picture in SPOTS)])
    preview = Foreigner(app, own).open("/classes/").send(title="Owls", names="Ada Tarn\nBen Tarn")
    teacher = school.assign(preview.send(action="save"), school.WEEK_1)
    assert school.teachers(teacher, "manage").send(action="add", names="Ada\nCy").fact("leaver")
    ada, _ = school.play_set(school.sign_in(app, teacher, "Ada", Foreigner(app, own)))
    assert school.follow(ada, "#beach").send(sticker="🦀").fact("message")


def test_a_class_can_fix_the_language_of_its_pupils_pages(app):
    teacher = school.assign(school.make_class(app, interface=CODE), school.WEEK_1)
    ada = Visitor(app).open(school.card_of(teacher, "Ada"))
    wheel = ada.soup.select_one("#play-wheel")["action"]
    pages = (teacher.reload(), school.door(app, teacher), ada, ada.visitor.open(wheel))
    assert [page.soup.html["lang"] for page in pages] == ["en", CODE, CODE, CODE]

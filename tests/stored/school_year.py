"""All that a site can store besides a plain lesson: for recordings, which must hold every kind."""

from app.limits import DAY
from app.store import admins, clock, laptop
from tests.helpers import school
from tests.helpers.at_the_desk import make_folder
from tests.helpers.challenging import class_in, open_school, save_grid
from tests.helpers.classroom import act, join, open_room, seat_page
from tests.helpers.grouping import put_in_group
from tests.helpers.lending import lock
from tests.helpers.on_paper import enter
from tests.helpers.pages import Visitor
from tests.helpers.sending_steps import SOME_DAYS, as_file, dated
from tests.helpers.sharing import database_of, desk_of_class, share

FRENCH = "Semaine 1\nle chien\tthe dog\nle/la dentiste\tthe dentist\nl'école\tthe school"


def school_year(app):
    """Everybody's page as it stands, by a name for it."""
    pages = {**_own_devices(app), **_a_class(app), **_more_rooms(app)}
    pages |= _a_busy_desk(app) | _a_lent_laptop(app)
    database = database_of(app)
    admins.new_link(database)
    admins.count_sign_out(database, "a browser")
    clock.follow_clock(database)
    database.rows("UPDATE clock SET seen_at = seen_at - ?", (30 * DAY,))  # As after the holidays
    clock.follow_clock(database)
    return pages


def _own_devices(app):
    draft = Visitor(app).open("/lists/").send(text=FRENCH, language="fr")
    french = draft.send(action="save", title="Français", letters="lower", clue_language="en")
    shared = Visitor(app).open(french.fact("private-link"))
    spelling = Visitor(app).open(f"/spell/?list={french.fact('list')}")
    spanish = Visitor(app).open("/wheel/?lang=es").send(action="start")
    walker = Visitor(app).open("/getfit/").send(file=as_file(dated(SOME_DAYS)), goal=9000)
    winner = Visitor(app).open(f"/wheel/?list={school.save_list(french, {'jam': 'on toast'})}")
    first_moves = {
        "match": {"word": 1},
        "wordsearch": {"action": "hint"},
        "crossword": {"action": "hint"},
    }
    puzzles = {
        game: Visitor(app).open(f"/{game}/?list=pack-animals").send(action="start").send(**move)
        for game, move in first_moves.items()
    }
    return {
        **puzzles,
        "French list": french,
        "shared list": shared,
        "spell": spelling.send(action="start", support="clue").send(guess="wrong"),
        "Spanish wheel": spanish,
        "steps put away": walker.send(action="leave"),
        "finished list": winner.send(action="start").send(action="solve", guess="jam"),
        "daily word": Visitor(app).open("/wordguesser/today/").send(action="start"),
    }


def _a_class(app):
    teacher = school.assign(school.make_class(app), school.WEEK_1)
    ada, _ = school.play_set(school.sign_in(app, teacher, "Ada"), {"friend": "frend"})
    enter(teacher, {"Ada:island": "iland", "Ben:friend": ""}, absent=["Cy"]).send(kind="left-out")
    school.follow(ada, "#beach").send(sticker="🦀")
    teacher = school.assign(teacher, school.WEEK_2)
    put_in_group(teacher, "Support", "Cy")
    school.teachers(teacher, "manage").send(action="spellings", spellings="both")
    teacher.visitor.open("/scheme/4/28").send(action="copy")
    school.set_needs(teacher, "Cy", support="look", words="2", easy_text="on")
    teacher = teacher.reload()
    ben = school.start(school.sign_in(app, teacher, "Ben"))
    at_home = Visitor(app).open(school.private_link(school.teachers(teacher, "manage")))
    tested = school.save_list(teacher, school.WEEK_1)
    fields = {"kind": "test", "class": teacher.fact("code"), "list": tested}
    test = teacher.visitor.open("/rooms/").send(**fields)
    sitter = ada.visitor.open(f"/join/{test.fact('code')}").send()
    act(test, "start")
    return {
        "teacher": teacher,
        "teacher at home": at_home,
        "pupil": ben,
        "test host": test,
        "test pupil": sitter.reload().send(guess="becos"),
    }


def _a_busy_desk(app):
    """A folder, shares, work in another game, a struck sitting and things in the bin."""
    teacher = school.assign(school.make_class(app, title="Larks"), school.WEEK_1, "Binned week")
    code, binned_list = teacher.fact("code"), teacher.fact("list")
    school.play_set(school.sign_in(app, teacher, "Ada"), {"friend": "frend"})
    school.edit_list(teacher, school.WEEK_1 | {"weird": "strange"})
    share(app, "list", binned_list, "use")
    delete_week = school.follow(teacher.reload(), "#delete")

    teacher = school.assign(teacher, school.WEEK_2, game="wheel")
    school.edit_list(teacher, school.WEEK_2 | {"friend": "a pal"})
    put_in_group(teacher, "Support", "Ben", "Cy")
    school.set_needs(teacher, "Cy", easy_text="on")
    pupils = {name: school.sign_in(app, teacher, name) for name in ("Ada", "Ben", "Cy")}
    for name, page in pupils.items():
        page.visitor.open("/getfit/").send(file=as_file(dated(SOME_DAYS)), goal=9000)
        page.visitor.open("/wheel/today/").send(action="start").send(action="quit")
        playing = page.reload().send(action="start")
        pupils[name] = playing.send(guess=school.asked(playing))
    for name in ("Ben", "Cy"):
        own = school.pupil_page(teacher, name)
        own.send(action="strike", sitting=own.fact("sitting"))

    folder = make_folder(teacher, "Spring", [teacher.fact("list")])
    delete_week.send(action="delete")
    school.follow(school.pupil_page(teacher, "Cy"), "#delete").send(action="delete")
    teacher.visitor.open(f"/lists/{binned_list}/delete").send(action="delete")
    _share, colleague = share(app, "class", code, "edit")
    return {
        "folder": folder,
        "bin": teacher.visitor.open("/mine/bin"),
        "colleague": colleague.open(f"/classes/{code}/"),
        "pupil at the Wheel": pupils["Ada"],
    }


def _a_lent_laptop(app):
    """Its class has the plan, as no page that is compared may change when the plan falls due."""
    teacher = school.make_class(app, title="Wrens")
    plan = school.teachers(teacher, "plan")
    plan = plan.send(action="holidays", holiday=plan.soup.select("[name=holiday]")[3]["value"])
    last_monday = plan.soup.select("[name=holiday]")[-1]["value"]
    plan.send(action="plan", list="pack-space", starts=last_monday)
    lock(teacher.visitor)
    # Only the laptop's own browser makes these two.
    code, database = teacher.fact("code"), database_of(app)
    laptop.note_cards(database, code, "http://192.168.1.20:8000", are_cards=True)
    laptop.note_locked(database, desk_of_class(app, code).id)
    return {"locked desk": teacher.visitor.open("/mine/lock")}


def _more_rooms(app):
    show = open_room(app, kind="show", game="wordguesser")
    act(show, "start")
    race = open_room(app, game="spell", list="pack-animals", support="tiles", names="typed")
    speller, removed = join(app, race, "Ada"), join(app, race, "Ben")
    seat_page(race, "Ben").send(action="remove")
    act(race, "start")
    rush = open_room(app, kind="rush", list="pack-animals", names="typed")
    rusher = join(app, rush, "Ada")
    act(rush, "start")
    rusher.reload().send(guess="zzz")
    act(rush, "pause")
    challenge = open_room(app, kind="steps", week="2024-03-04", weeks=2, teams="Owls, Larks")
    walkers = [Visitor(app).open(f"/join/{challenge.fact('code')}").send(team=1) for _ in "abc"]
    act(challenge, "start")
    for walker in walkers:
        walker.reload().send(file=as_file(dated(SOME_DAYS)))
    whole_school = open_school(app, weeks=2, places="School\nThe sea, 85 km", step=60)
    _teacher, grid = class_in(app, whole_school)
    save_grid(grid, dict.fromkeys(("Ada", "Ben", "Cy"), SOME_DAYS))
    return {
        "school challenge": whole_school,
        "word show": show,
        "spelling race": race,
        "speller": speller,
        "rush": rush,
        "rusher": rusher,
        "removed": removed.visitor.open("/"),
        "team challenge": challenge,
        "team walker": walkers[0],
    }

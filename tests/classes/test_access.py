"""Every route of a class, tried by everybody."""

from urllib.parse import urlsplit

import pytest

from app import limits
from app.store import classes, pupils
from tests.helpers.lesson import NAME, contents, token
from tests.helpers.pages import Visitor
from tests.helpers.school import WEEK_1, assign, follow, make_class, pupil_page, sign_in, start
from tests.web.test_access import assert_guarded, read, undone

ROLES = ("stranger", "pupil", "classmate", "removed pupil", "teacher", "other teacher")
TYPED = "fwendzz"


def everybody(status):
    return (status,) * len(ROLES)


def teacher_alone(status):
    return (403, 403, 403, 403, status, 403)


NOT_THEIR_CLASS = (403, 403, 403, 403, 403, 404)
TABLE = [
    ("GET /classes/", everybody(200)),
    ("POST /classes/ names=Di", everybody(303)),
    ("GET /classes/private/{class_key}/", everybody(303)),
    ("GET /classes/private/{code}/", everybody(404)),
    ("GET /classes/private/{card_key}/", everybody(404)),
    ("GET /classes/{code}/", teacher_alone(200)),
    ("POST /classes/{code}/ action=assign list=pack-space", teacher_alone(303)),
    ("POST /classes/{code}/ action=misses", teacher_alone(303)),
    ("GET /classes/{code}/results.csv", teacher_alone(200)),
    ("GET /classes/{code}/code", teacher_alone(200)),
    ("GET /classes/{code}/cards", teacher_alone(200)),
    ("GET /classes/{code}/manage", teacher_alone(200)),
    ("POST /classes/{code}/manage action=add names=Di", teacher_alone(303)),
    ("POST /classes/{code}/manage action=save secrets=none", teacher_alone(303)),
    ("POST /classes/{code}/manage action=new_link", teacher_alone(303)),
    ("GET /classes/{code}/pupils/{pupil}", teacher_alone(200)),
    ("POST /classes/{code}/pupils/{pupil} action=reset", teacher_alone(303)),
    ("GET /classes/{code}/delete", teacher_alone(200)),
    ("POST /classes/{code}/delete", teacher_alone(303)),
    ("POST /classes/{code}/delete pupil={pupil}", teacher_alone(303)),
    ("POST /classes/{code}/delete pupil=", teacher_alone(404)),
    ("POST /classes/{code}/delete week=", teacher_alone(404)),
    ("GET /classes/{other}/?week={week}", NOT_THEIR_CLASS),
    ("GET /classes/{other}/results.csv?week={week}", NOT_THEIR_CLASS),
    ("GET /classes/{other}/cards?pupil={pupil}", NOT_THEIR_CLASS),
    ("GET /classes/{other}/pupils/{pupil}", NOT_THEIR_CLASS),
    ("POST /classes/{other}/pupils/{pupil} action=reset", NOT_THEIR_CLASS),
    ("POST /classes/{other}/delete pupil={pupil}", NOT_THEIR_CLASS),
    ("POST /classes/{other}/delete week={week}", NOT_THEIR_CLASS),
    ("GET /c/{code}", everybody(200)),
    ("GET /c/{code}?pupil={pupil}", everybody(200)),
    ("POST /c/{code} pupil={pupil}", everybody(303)),
    ("POST /c/{code} action=start", (403, 303, 303, 403, 403, 403)),
    ("POST /c/{code} action=leave", everybody(303)),
    ("GET /c/{code}/{card_key}", everybody(303)),
    ("GET /c/{other}/{card_key}", everybody(404)),
    ("GET /c/{code}/{removed_card}", everybody(404)),
]


@pytest.fixture
def school(app, database):
    """Everybody by role, and the names in their addresses. The pupil has just missed a word."""
    teacher, other = assign(make_class(app, [NAME, "Ben", "Cy"]), WEEK_1), make_class(app, ["Zoe"])
    pupil, classmate, removed = (sign_in(app, teacher, name) for name in (NAME, "Ben", "Cy"))
    start(pupil).send(guess=TYPED)
    code = teacher.fact("code")
    _, cy, own = pupils.of_class(database, code)
    follow(pupil_page(teacher, "Cy"), "#delete").send(action="delete")
    pages = (Visitor(app).open("/"), pupil, classmate, removed, teacher, other)
    return dict(zip(ROLES, (page.visitor for page in pages), strict=True)), {
        "code": code,
        "other": other.fact("code"),
        "class_key": classes.by_code(database, code).private_key,
        "week": database.row("SELECT id FROM assignments")[0],
        "pupil": own.id,
        "secret": own.secret,
        "card_key": own.card,
        "removed_card": cy.card,
    }


def test_everybody_gets_what_is_theirs_and_no_more(school, database):
    (visitors, names), stored, wrong = school, contents(database), {}
    https = {"base_url": "https://localhost", "headers": {"Referer": "https://localhost/"}}
    for place, (role, visitor) in enumerate(visitors.items()):
        csrf_token = token(visitor)
        private = [names["class_key"], names["card_key"], names["secret"], TYPED]
        for request, expected in TABLE:
            method, url, fields = read(request, names)
            data = {**fields, "csrf_token": csrf_token} if method == "POST" else None
            with undone(database, visitor):
                response = visitor.client.open(url, method=method, data=data, **https)
                if response.status_code != expected[place]:
                    wrong[role, request] = response.status_code
                if response.status_code != 303:
                    assert contents(database) == stored, (role, request)
            assert_guarded(response, url)
            if role != "teacher" and "_key}" not in request:
                shown = [text for text in private if text in response.text]
                assert shown in ([], [TYPED] if role == "pupil" else []), (role, request)
    assert wrong == {}


def test_the_table_has_every_route_and_every_post_is_guarded(app, school, database):
    (visitors, names), stored = school, contents(database)
    routes = {
        (rule.endpoint, method)
        for rule in app.url_map.iter_rules()
        if rule.endpoint.startswith("classes.")
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    post = visitors["teacher"].client.post
    for method, url, fields in (read(request, names) for request, _ in TABLE):
        routes.discard((app.url_map.bind("").match(urlsplit(url).path, method)[0], method))
        if method == "POST":
            assert post(url, data=fields).status_code == 400, url  # It has no token.
            assert post(url, data={"names": "x" * limits.FORM_BYTES}).status_code == 413, url
    assert (routes, contents(database)) == (set(), stored)

"""What the projector and the results keep back, so that they give away no pupil's steps."""

from tests.helpers.classroom import act, has_news, join, seat_page, stage
from tests.helpers.lending import lock, unlock
from tests.helpers.pages import Visitor

from .test_pages import class_days, type_days
from .test_teams import join_team, open_challenge


def news_for(projector):
    """What the script of an open projector fetches when there is news."""
    return projector.visitor.open(projector.soup.select_one("[data-news-url]")["data-news-url"])


def test_nothing_shows_until_three_pupils_have_sent_steps(room):
    host, ada, ben, _cy = room("Ada", "Ben", "Cy", kind="steps", week="2024-03-04")
    before = host.text
    type_days(ada, day0=4321, day1=5000)
    type_days(ben, day0=100)
    assert (host.reload().text, class_days(host)[:3]) == (before, [None, None, 0])


def test_a_day_shows_once_three_have_it_and_the_total_counts_every_step(room):
    host, ada, ben, cy = room("Ada", "Ben", "Cy", kind="steps", week="2024-03-04")
    type_days(ada, day0=4321, day1=5000, day2=6789)
    type_days(ben, day0=100, day1=200)
    type_days(cy, day0=0)
    shown = host.reload()
    assert (shown.fact("total"), shown.fact("walkers")) == ("16410", "3")
    assert class_days(host) == [4421, None, None, 0, 0, 0, 0]
    assert [day for day in ("4,421", "5,200", "6,789") if day in shown.html] == ["4,421"]
    assert shown.fact("private-days")


def test_an_open_projector_only_counts_who_has_sent_steps_until_the_host_moves(room):
    host, *pupils = room("Ada", "Ben", "Cy", kind="steps", week="2024-03-04")
    ada, ben, cy = (type_days(pupil, day0=1000) for pupil in pupils)
    projector = host.reload()
    assert (projector.fact("total"), projector.fact("sent-since")) == ("3000", "0")

    type_days(type_days(ada, day0=1200), day1=30)
    type_days(ben)  # Changes nothing
    assert has_news(projector)
    held = news_for(projector)
    assert (held.fact("total"), held.fact("sent-since")) == (None, "1")
    cy = type_days(cy, day0=1004)
    assert news_for(held).fact("sent-since") == "2"

    act(host, "update")
    updated = news_for(held)
    assert (updated.fact("total"), updated.fact("sent-since")) == ("3234", "0")
    type_days(cy, day0=1005)
    act(host, "end")
    assert (stage(news_for(updated)), news_for(updated).fact("total")) == ("ended", "3235")


def folded(page):
    assert not page.soup.select("[data-fact=folded][open]")
    return [fold["data-value"] for fold in page.soup.select("[data-fact=folded]")]


def test_the_figures_stay_folded_until_three_pupils_have_changed_them(room):
    host, *pupils = room("Ada", "Ben", "Cy", kind="steps", week="2024-03-04")
    pupils = [type_days(pupil, day0=1000) for pupil in pupils]
    assert folded(host.reload()) == []
    for pupil in pupils[:2]:
        type_days(pupil, day0=2000)
        for page in (host.reload(), act(host, "update"), act(host, "end"), act(host, "undo")):
            assert folded(page) == ["all"]
            assert page.soup.select("[data-fact=folded] [data-fact=total]")
    type_days(pupils[2], day0=2000)
    assert (folded(host.reload()), host.reload().fact("total")) == ([], "6000")


def test_lending_the_laptop_does_not_unfold_one_pupils_steps(room):
    host, *pupils = room("Ada", "Ben", "Cy", kind="steps", week="2024-03-04")
    pupils = [type_days(pupil, day0=1000) for pupil in pupils]
    assert folded(host.reload()) == []
    lock(host.visitor)
    host.visitor.open("/next-child").send()
    unlock(host.visitor)
    type_days(pupils[0], day0=2000)
    assert folded(host.reload()) == ["all"]


def test_removing_a_pupil_does_not_show_what_they_had_walked(room):
    host, *pupils = room("Ada", "Ben", "Cy", "Dee", kind="steps", week="2024-03-04")
    for pupil in pupils:
        type_days(pupil, day0=1000)
    assert folded(host.reload()) == []
    seat_page(host, "Dee").send(action="remove")
    assert folded(host.reload()) == ["all"]


def test_days_or_teams_are_folded_if_the_rest_of_the_total_is_one_pupils(app):
    host = open_challenge(app, teams="Oak,Elm")
    oaks = [type_days(join_team(app, host, name, 1), day0=900) for name in ("Ada", "Ben", "Cy")]
    type_days(join_team(app, host, "Dee", 2), day0=100, day1=4321)
    assert folded(host.reload()) == ["teams", "days"]
    notes = host.reload().soup.select("#each-day .hint")
    assert [note.parent.get("data-value") for note in notes] == ["days", "days"]
    for oak in oaks:
        type_days(oak, day1=800)
    assert folded(host.reload()) == ["teams"]
    for name in ("Eve", "Fay", "Gus"):
        type_days(join_team(app, host, name, 2), day0=700)
    assert folded(host.reload()) == []


def test_the_teachers_second_browser_does_not_unfold_one_pupils_steps(app, room):
    host, *pupils = room("Ada", "Ben", "Cy", kind="steps", week="2024-03-04")
    pupils = [type_days(pupil, day0=1000) for pupil in pupils]
    second = Visitor(app)
    for cookie in host.visitor.cookies:
        second.client.set_cookie(cookie.key, cookie.value, domain=cookie.domain, path=cookie.path)
    assert folded(host.reload()) == []
    type_days(pupils[0], day0=2000)
    assert folded(second.open(host.url)) == ["all"]


def test_showing_another_challenge_does_not_unfold_one_pupils_steps(app):
    first = open_challenge(app)
    second = act(first.visitor.open("/rooms/").send(kind="steps", week="2024-03-06"), "start")
    for host in (second, first):
        pupils = [type_days(join(app, host, name), day0=1000) for name in ("Ada", "Ben", "Cy")]
    assert (folded(first.reload()), folded(second.reload())) == ([], [])
    type_days(pupils[0], day0=2000)
    assert folded(first.reload()) == ["all"]

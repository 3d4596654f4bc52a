"""The rooms' blueprint: every address but the poll's, and what its templates need."""

from flask import Blueprint, abort, render_template

from ..access import child
from ..language import reader
from ..limits import DAY
from ..middleware.language import fix_language
from ..site import site
from ..store import classes, rooms
from ..store.expiry import now
from ..web.site import game_named, games_for
from ..wording import Fact
from ..wording import gettext as _
from . import invigilator, joining, managing, managing_seats, opening
from .kinds import KINDS

blueprint = Blueprint("rooms", __name__)
BOTH = ("GET", "POST")

blueprint.before_app_request(invigilator.keep_to_the_test)
blueprint.add_url_rule("/rooms/", view_func=opening.new_room, methods=BOTH)
blueprint.add_url_rule("/rooms/private/<key>/", view_func=opening.private_link, methods=BOTH)
blueprint.add_url_rule("/rooms/<code>/", view_func=managing.projector, methods=BOTH)
blueprint.add_url_rule("/rooms/<code>/qr.svg", view_func=managing.qr)
blueprint.add_url_rule("/rooms/<code>/words", view_func=managing.words, methods=BOTH)
blueprint.add_url_rule("/rooms/<code>/manage", view_func=managing.manage, methods=BOTH)
blueprint.add_url_rule(
    "/rooms/<code>/seats/<int:seat_id>", view_func=managing_seats.seat, methods=BOTH
)
blueprint.add_url_rule("/rooms/<code>/results.csv", view_func=managing.results)
blueprint.add_url_rule("/join/", view_func=joining.ask_code)
blueprint.add_url_rule("/join/<code>", view_func=joining.player, methods=BOTH, strict_slashes=False)


@blueprint.get("/class-rooms")
def open_now() -> str:
    """The part of a pupil's page that lists their class's rooms."""
    pupil = child.pupil() or abort(403)
    class_ = classes.by_code(site().database, pupil.class_code) or abort(404)
    fix_language(class_.interface)
    return render_template("rooms/open_now.html", class_=class_)


@blueprint.app_template_filter()
def ordinal(place: int) -> str:
    """`21st`. There is a message for each of CLDR's ordinal forms: one, two, few and the rest."""
    forms = {
        "one": _("%(place)sst", place=place),
        "two": _("%(place)snd", place=place),
        "few": _("%(place)srd", place=place),
    }
    return forms.get(reader.get().locale.ordinal_form(place)) or _("%(place)sth", place=place)


@blueprint.app_template_global()
def race_scoring() -> list[Fact]:
    """Each game's sentence on what it adds to a race's points."""
    return [getattr(game.activity, "scoring", Fact()) for game in games_for("race")]


@blueprint.app_template_global()
def rooms_of_class(class_code: str, for_weeks: bool) -> list[tuple[str, Fact, str | Fact]]:
    """The code, kind and game of each. A game that was left open yesterday is not among them."""
    lingers = 7 * DAY if for_weeks else DAY // 2  # The last weekend's steps arrive afterwards.
    found = rooms.open_to_class(site().database, class_code, since=now() - lingers)
    found = [room for room in found if KINDS[room.kind].runs_for_weeks == for_weeks]
    return [(room.code, KINDS[room.kind].title, _chosen_game(room)) for room in found]


def _chosen_game(room: rooms.Room) -> str | Fact:
    """Empty for a kind with only one game, such as a test: its own name says it all."""
    return game_named(room.game).title if len(KINDS[room.kind].games()) > 1 else ""

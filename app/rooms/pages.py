"""The page of a room in play, for a seat or for the projector."""

from typing import NamedTuple

from flask import render_template, url_for

from ..access.desks import may
from ..store import set_work
from ..store.rooms import Room
from ..store.seats import Seat
from ..web.public_links import public_url
from ..wording import gettext as _
from . import access
from .kinds import Live, live_room
from .poll import poll_url


class Player(NamedTuple):
    """The fields of a seat that are safe to show."""

    id: int
    name: str
    avatar: str
    team: int
    score: int


def _player(seat: Seat) -> Player:
    return Player(seat.id, seat.name, seat.avatar, seat.team, seat.score)


def room_page(room: Room, seat: Seat | None, **extras: object) -> str:
    """The seat's page, or else the projector's."""
    live = live_room(room)
    values = about(live) | {"move": live.move_number(seat), "poll": poll_url(room, seat)}
    if seat:
        values |= {"me": _player(seat), "pin": "" if seat.pupil else seat.pin}
        values |= {"shows_pin": not seat.pin_noted}
        values |= {"private": live.private, "hosting": access.hosts(room)} | live.player_view(seat)
    else:
        players = live.players()
        values |= _invitation(live, players) | live.host_view(players)
        values["class_grid"] = _class_grid(live) if live.state.stage == "ended" else ""
        if room.class_code and set_work.may_differ(live.database, room.class_code):
            values["list_title"] = _("Your words")  # A title may tell a child's level.
    page = f"{_template_folder(live)}/{'player' if seat else 'host'}.html"
    return render_template(page, **{"form": None, "refusal": "", **values, **extras})


def _class_grid(live: Live) -> str:
    """Its address. A room can be shared without its class."""
    code = live.room.class_code
    if not (code and may("use", "class", code)):
        return ""
    return url_for("classes.page", code=code, week=live.grid_id())


def _template_folder(live: Live) -> str:
    return live.template_folder or f"rooms/{live.room.kind}"


def about(live: Live) -> dict[str, object]:
    """What anyone who has the code may know of a room."""
    room = live.room
    return {
        "code": room.code,
        "kind": room.kind,
        "kind_folder": _template_folder(live),
        "kind_title": live.title,
        "game": live.game,
        "game_scripts": live.scripts,
        "stage": live.state.stage,
        "locked": room.locked,
        "class_code": room.class_code,
        "class_door": room.class_code and url_for("classes.door", code=room.class_code),
    }


def joining_link(room: Room) -> str:
    return public_url(url_for("rooms.player", code=room.code, t=access.ticket_for(room)))


def _invitation(live: Live, players: list[Seat]) -> dict[str, object]:
    room = live.room
    return {
        "address": public_url(url_for("home.page")).removeprefix("http://").rstrip("/"),
        "link": joining_link(room) if live.state.stage == "lobby" else "",
        "seated": access.own_seat(room) is not None,
        "full": len(players) >= live.most_players,
        "players": list(map(_player, players)),
    }

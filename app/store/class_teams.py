"""Classes that walk as teams in another host's step challenge. Write inside a transaction."""

from msgspec import Struct

from . import rooms
from .database import Database


class ClassTeam(Struct, frozen=True):
    id: int
    room: str
    class_code: str  # Opens the class's door, so never show it to the organiser.
    name: str
    size: int  # How many pupils the class has now


def _find(database: Database, condition: str, *values: str) -> list[ClassTeam]:
    size = "SELECT count(*) FROM pupils WHERE pupils.class_code = class_teams.class_code"
    query = f"SELECT id, room, class_code, name, ({size}) FROM class_teams WHERE {condition}"
    return [ClassTeam(*row) for row in database.rows(f"{query} ORDER BY id", values)]


def in_room(database: Database, room: str) -> list[ClassTeam]:
    """In the order in which they joined."""
    return _find(database, "room = ?", room)


def of_class(database: Database, room: str, class_code: str) -> ClassTeam | None:
    return next(iter(_find(database, "room = ? AND class_code = ?", room, class_code)), None)


def seat_states(database: Database, room: str) -> list[tuple[str, bytes]]:
    """Each pupil's team and seat's state. Without a seat it is `{}`, which in SQL is x'7b7d'."""
    found = database.rows(
        "SELECT class_teams.name, coalesce(state, x'7b7d') FROM class_teams"
        " JOIN pupils USING (class_code)"
        " LEFT JOIN seats ON seats.pupil = pupils.id AND +seats.room = ?1"
        " WHERE class_teams.room = ?1",
        (room,),
    )
    return [(name, state) for name, state in found]


def add(database: Database, room: str, class_code: str, name: str) -> None:
    database.insert("class_teams", room=room, class_code=class_code, name=name)
    rooms.tell_host(database, room)


def remove(database: Database, team: ClassTeam) -> None:
    """Its pupils' seats stay, so that their steps count again if the class comes back."""
    database.rows("DELETE FROM class_teams WHERE id = ?", (team.id,))
    rooms.tell_everyone(database, team.room)

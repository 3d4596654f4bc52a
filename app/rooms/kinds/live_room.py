"""A stored room with its rules attached. Each kind of room is a subclass, made for each request."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, Generic, Protocol, TypeVar

import msgspec
from flask.typing import ResponseReturnValue

from ...activity import Move, Use
from ...limits import ROOM_PLAYERS
from ...moves import IllegalMove
from ...site import site
from ...store import classes, rooms, seats
from ...store.rooms import Room
from ...store.seats import Seat
from ...web.site import Game, game_named, games_for
from ...wording import Fact, Sentence
from ...wording import gettext as _
from ..forms import RoomForm
from ..rules.rounds import Stage


class Staged(Protocol):
    @property
    def stage(self) -> Stage: ...


State = TypeVar("State", bound=Staged)
Shown = dict[str, object]  # A template's values, which never include the state
Rows = Iterator[Sequence[object]]

NOT_A_HOST_ACTION = Sentence(
    "rooms.not_a_host_action", "The host can start, go to the next round, or end the room."
)()


class LiveRoom(ABC, Generic[State]):
    title: Fact
    use: Use  # Its games are those that suit this use, unless it names its own.
    most_players = ROOM_PLAYERS
    blurb: Fact  # For a kind that is plugged in: its line on the form for a new room
    form_type: type[RoomForm] = RoomForm  # What `new_state` is given
    template_folder = ""  # If it is not rooms/<kind>
    shows_words = True  # If so, its pages are closed to a pupil who is sitting a test.
    runs_for_weeks = False  # If so, a pupil's page lists it after the set work.
    can_reopen = False  # Whether the host's `undo` takes back End
    has_race_clock = False  # If so, its state is a Race, and its clock stops with the server.
    takes_late_moves = False  # Whether a player's move may count from an old page, or after End
    pupils_choose_teams = False  # At the door. Otherwise each joins the smallest.
    private = False  # Whether a player's page is hidden from whoever types the code on their device

    def __init__(self, room: Room) -> None:
        self.room = room
        self.database = site().database
        self.game = game_named(room.game)
        self.activity = self.game.activity
        self.state: State = msgspec.json.decode(room.state, type=self.state_type)

    @classmethod
    def games(cls) -> Sequence[Game]:
        """What this kind of room can play. The first is the default."""
        return games_for(cls.use)

    @classmethod
    @abstractmethod
    def new_state(cls, form: RoomForm, game: Game) -> State: ...

    @property
    @abstractmethod
    def state_type(self) -> Any: ...

    @property
    def scripts(self) -> Sequence[str]:
        """Names in static/js/."""
        return self.activity.scripts if self.activity else ()

    @abstractmethod
    def host_move(self, move: Move) -> None:
        """Plays and saves, inside a transaction. Raises IllegalMove."""

    @abstractmethod
    def player_move(self, seat: Seat, move: Move) -> None:
        """As `host_move`."""

    @abstractmethod
    def host_view(self, players: list[Seat]) -> Shown:
        """For templates/rooms/<kind>/host.html, which the whole class sees."""

    @abstractmethod
    def player_view(self, seat: Seat) -> Shown:
        """For templates/rooms/<kind>/player.html."""

    @abstractmethod
    def results(self, players: list[Seat]) -> Rows:
        """A heading row, and then the rows to download."""

    def answer_player(self, seat: Seat) -> ResponseReturnValue | None:
        """Answers a player's POST in place of the play loop. None leaves it to the loop."""
        return None

    def private_view(self) -> Shown:
        """For templates/rooms/words.html. Empty unless the room's words are said aloud."""
        return {}

    def grid_id(self) -> int | None:
        """The class's week or test that has this room's answers, if any has."""
        return None

    @property
    def teams(self) -> Sequence[str | Fact]:
        """The names of the teams or sides that newcomers are shared between."""
        return ()

    @property
    def team_choices(self) -> list[tuple[int, str | Fact, str]]:
        """For the `choice` macro. Forms count teams from 1, and seats from 0."""
        return [(number, team, "") for number, team in enumerate(self.teams, 1)]

    def team_numbered(self, number: int) -> int:
        """The team that a form names. Raises IllegalMove."""
        if not 1 <= number <= len(self.teams):
            raise IllegalMove(_("Choose one of the teams."))
        return number - 1

    @property
    def has_sides(self) -> bool:
        """Whether each team is one player."""
        return self.most_players == len(self.teams)

    @property
    def seats_are_secret(self) -> bool:
        """False in a class with no secrets, where a classmate can open anyone's page."""
        class_ = self.room.class_code and classes.by_code(self.database, self.room.class_code)
        return not class_ or class_.has_secrets

    @property
    def seconds_to_run(self) -> int:
        """For a game with a last day, which must not expire before it."""
        return 0

    def may_follow_end(self, host_action: str) -> bool:
        return self.can_reopen and host_action == "undo"

    def move_number(self, seat: Seat | None) -> str:
        """A form that carries any other number was made before the last move."""
        return str(self.room.move)

    def seat_taken(self, seat: Seat, returning: bool) -> None:
        """Called once a player has joined, or has been let back in after a removal."""
        return

    def seat_moved(self, seat: Seat) -> None:
        """Called once the host's code has moved a seat, perhaps to the host's own device."""
        return

    def seats_changed(self) -> None:
        """Called once a player has joined, or has been removed or renamed."""
        return

    def players(self, *, removed: bool = False) -> list[Seat]:
        return seats.in_room(self.database, self.room.code, removed=removed)

    def head_count(self) -> int:
        """How many of `most_players` are taken."""
        return len(self.players())

    def save(self, state: State, deadline: int = 0, *, quiet: bool = False) -> None:
        code, stored = self.room.code, msgspec.json.encode(state)
        if (state.stage == "ended") != (self.state.stage == "ended"):
            rooms.tell_door(self.database, code)
        rooms.save(self.database, code, stored, state.stage, deadline, quiet=quiet)
        self.state = state
        if self.seconds_to_run:
            rooms.renew(self.database, code, self.seconds_to_run)

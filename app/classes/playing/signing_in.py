"""How a pupil gets in, with a name and three pictures or with their card."""

import hmac
import math

from flask import abort, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from ...access import child
from ...access.classes import signed_in_pupil
from ...access.visitor import visitor_id
from ...chance import digest
from ...limits import (
    BROWSER_WRONG_SECRETS,
    BROWSER_WRONG_SECRETS_A_DAY,
    DAY,
    DEVICE_CARDS,
    MINUTE,
    WRONG_SECRET_SECONDS,
    WRONG_SECRETS,
    WRONG_SECRETS_A_DAY,
)
from ...site import site
from ...store import classes, pupils
from ...store.classes import Class
from ...store.codes import ROOM_CODE_LENGTH, read_code
from ...store.pupils import PICTURES, SECRET_PICTURES, Pupil
from ...store.tries import TryLimit
from ...wording import gettext as _
from ...wording import ngettext

# Counted for one name, wherever the guesses come from. A card is too long to guess.
_GUESSES = (
    TryLimit("secrets", WRONG_SECRETS, WRONG_SECRET_SECONDS),
    TryLimit("secrets in a day", WRONG_SECRETS_A_DAY, DAY),
)
# Less than twice a name's limit, so that one browser cannot make a whole class wait.
_BROWSERS_GUESSES = (
    TryLimit("secrets by browser", BROWSER_WRONG_SECRETS, WRONG_SECRET_SECONDS),
    TryLimit("secrets by browser in a day", BROWSER_WRONG_SECRETS_A_DAY, DAY),
)


def _limits(pupil: Pupil) -> list[tuple[TryLimit, str]]:
    """Each limit, and whom it counts. The browser's are first, so its refusals spare the name."""
    by_browser = [(limit, visitor_id()) for limit in _BROWSERS_GUESSES]
    if session.get("card_of") == pupil.id:  # Others' guesses must not shut a card out.
        return by_browser
    return by_browser + [(limit, pupil.guessed_as) for limit in _GUESSES]


def _wait_here(pupil: Pupil) -> int:
    """Seconds until this browser may try this name's pictures again."""
    return max(limit.wait(site().database, who) for limit, who in _limits(pupil))


def is_guessed_at(pupil: Pupil) -> bool:
    """Whether too many wrong pictures have been tried for this name."""
    return any(limit.wait(site().database, pupil.guessed_as) for limit in _GUESSES)


def to_door(class_: Class) -> Response:
    return redirect(url_for(".door", code=class_.code, room=asked_room() or None), 303)


def asked_room() -> str:
    """The code of the room that has sent a pupil here to sign in."""
    room = request.args.get("room", "")
    return room if room.isascii() and room.isalnum() and len(room) == ROOM_CODE_LENGTH else ""


def must_ask_who() -> bool:
    """Whether the pupil who is signed in may not be the one who has come to the door."""
    if "showed_card" not in g:
        g.showed_card = session.pop("showed_card", False)
    return child.is_arriving() and not g.showed_card


def door_page(class_: Class, refusal: str = "") -> str:
    database = site().database
    if session.get("class") != class_.code:
        session["class"] = class_.code
    pupil_id, tapped = session.get("tapped", (0, ()))
    pupil = pupils.by_id(database, class_.code, pupil_id) if class_.has_secrets else None
    return render_template(
        "classes/door.html",
        class_=class_,
        pupils=pupils.of_class(database, class_.code),
        pupil=pupil,
        tapped=len(tapped),
        refusal=refusal or (pupil and _why_waiting(pupil)),
    )


def _why_waiting(pupil: Pupil) -> str:
    if not (seconds := _wait_here(pupil)):
        return ""
    return ngettext(
        "Too many wrong pictures. Scan your card, ask your teacher, or wait %(num)s minute.",
        "Too many wrong pictures. Scan your card, ask your teacher, or wait %(num)s minutes.",
        math.ceil(seconds / MINUTE),
    )


def tap(class_: Class) -> ResponseReturnValue:
    """A name or a picture. The session keeps the taps so far, so that no page has to."""
    pupil_id, tapped = session.pop("tapped", (0, ()))
    pupil = pupils.by_id(site().database, class_.code, request.form.get("pupil", pupil_id))
    if pupil is None:
        _sign_out()
        return door_page(class_, _("Choose your name."))
    if not class_.has_secrets or pupil == signed_in_pupil(class_.code):
        return _let_in(class_, pupil)
    _sign_out()
    pictures = request.form.getlist("picture")
    if pupil.id != pupil_id or not 0 < len(pictures) < SECRET_PICTURES:
        tapped = ()  # Forget earlier taps after a new name, or when all three are sent at once.
    tapped = (*tapped, *pictures)
    session["tapped"] = (pupil.id, ())
    if _wait_here(pupil):
        return door_page(class_), 429 if pictures else 200
    if len(tapped) < SECRET_PICTURES and set(tapped) <= set(PICTURES):
        session["tapped"] = (pupil.id, tapped)
        return to_door(class_)
    if _is_secret(pupil, " ".join(tapped)):
        return _let_in(class_, pupil)
    return door_page(class_, _why_waiting(pupil) or _("Those are not your pictures. Try again."))


def _is_secret(pupil: Pupil, tapped: str) -> bool:
    """Counts the try before checking it, so that many sent at once cannot beat the limit."""
    database = site().database
    allowed = all(limit.spend(database, who) for limit, who in _limits(pupil))
    if not (allowed and hmac.compare_digest(tapped.encode(), pupil.secret.encode())):
        return False
    for limit, who in _limits(pupil):
        limit.refund(database, who)
    return True


def card(code: str, key: str) -> ResponseReturnValue:
    """Redirects at once, so that Back never returns to the card's address."""
    class_ = classes.by_code(site().database, read_code(code))
    pupil = class_ and pupils.by_card(site().database, class_.code, key)
    if not (class_ and pupil):
        abort(404, _("This card does not work any more. Ask your teacher for a new one."))
    if class_.has_secrets and _may_come_from_history(pupil):
        _sign_out()
        session.update(tapped=(pupil.id, ()), card_of=pupil.id)
        return to_door(class_)
    if _card_digest(pupil) not in _cards_seen():
        session["cards"] = " ".join([*_cards_seen(), _card_digest(pupil)][-DEVICE_CARDS:])
    reply = _let_in(class_, pupil)
    session["showed_card"] = True  # So the next page need not ask who it is.
    return reply


def _may_come_from_history(pupil: Pupil) -> bool:
    """Whether this browser has had the card's link before, and another child may have it now.

    No page can take a link out of a browser's history, or tell it from a scan.
    """
    if (
        _card_digest(pupil) not in _cards_seen()
        or pupil == child.pupil()
        or not child.is_from_outside()
    ):
        return False
    return len(_cards_seen()) > 1 or session.get("pupil_id") != pupil.id


def _cards_seen() -> list[str]:
    return str(session.get("cards", "")).split()


def _card_digest(pupil: Pupil) -> str:
    """Short, since a tablet's cookie holds many."""
    return digest(pupil.card)[:5]


def _let_in(class_: Class, pupil: Pupil) -> Response:
    session.pop("tapped", None)
    session.pop("card_of", None)
    child.sign_in(pupil)
    return to_door(class_)


def _sign_out() -> None:
    """Whoever taps another name is not the pupil who is signed in."""
    if child.pupil():
        child.let_go()

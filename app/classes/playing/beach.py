"""A pupil's own beach, where they pick a sticker for each week's work that they finish."""

from collections.abc import Iterable

from flask import redirect, request, url_for
from flask.typing import ResponseReturnValue

from ...access import child
from ...access.classes import signed_in_pupil
from ...language import listed, reader
from ...middleware.language import fix_language
from ...moves import IllegalMove
from ...site import site
from ...store import stickers
from ...store.pupils import Pupil
from ...store.stickers import Stickers
from ...web.form_page import form_page
from ...web.forms import MoveForm, TextField
from ...wording import Sentence
from ...words.picture_names import name_of
from ..access import find_class
from .beach_scene import beaches, on_offer

NONE_WAITING = Sentence("sticker.none_waiting", "Finish your words to pick a sticker.")
NOT_ON_OFFER = Sentence("sticker.not_on_offer", "Pick one of these stickers.")


class StickerForm(MoveForm):
    sticker = TextField()


def stickers_of(pupil: Pupil) -> Stickers:
    stickers.note_finished_weeks(site().database, pupil)
    return stickers.of_pupil(site().database, pupil)


def _names_of(pictures: Iterable[str]) -> str:
    return listed(name_of(picture, reader.get().code) for picture in pictures)


def beach(code: str) -> ResponseReturnValue:
    class_, database = find_class(code), site().database
    fix_language(class_.interface)
    pupil = signed_in_pupil(class_.code)
    if pupil is None or (request.method == "GET" and child.is_arriving()):
        return redirect(url_for(".door", code=class_.code), 303)
    own = stickers_of(pupil)

    def pick(form: StickerForm) -> str:
        with database.transaction():
            picked, waiting = stickers.of_pupil(database, pupil)
            if not form.is_stale(len(picked)):
                if not waiting:
                    raise IllegalMove(NONE_WAITING())
                if form.sticker.data not in on_offer(picked):
                    raise IllegalMove(NOT_ON_OFFER())
                stickers.pick(database, pupil, form.sticker.data)
        return url_for(".beach", code=class_.code, new=1)

    def show() -> dict[str, object]:
        return {
            "class_": class_,
            "pupil": pupil,
            "stickers": own,
            "beaches": beaches(own.picked),
            "offer": on_offer(own.picked) if own.waiting else [],
            "names_of": _names_of,
        }

    return form_page("classes/beach.html", StickerForm, pick, show)

"""One child's needs: the teacher sets them once, and they shape every page that the child gets."""

import sqlite3
from contextlib import suppress

from flask import g, request, url_for
from flask.typing import ResponseReturnValue
from wtforms import ValidationError

from ...access import child
from ...language import typed_count
from ...limits import TEST_WORDS
from ...middleware.language import fix_own_language
from ...site import site
from ...store import needs
from ...store.needs import Needs
from ...web.form_page import form_page
from ...web.forms import Form, TextField, valid_interface
from ...wording import gettext as _
from ..access import find_pupil, taught_class
from ..results.grid import support_names


class NeedsForm(Form):
    support = TextField()
    words = TextField()
    interface = TextField(validators=[valid_interface])
    easy_text = TextField()

    def validate_support(self, support: TextField) -> None:
        if support.data not in ("", *support_names()):
            raise ValidationError(_("Choose one of the kinds of help on this page."))

    def validate_words(self, words: TextField) -> None:
        if words.data.strip() and not 1 <= (typed_count(words.data) or 0) <= TEST_WORDS:
            raise ValidationError(
                _(
                    "Choose a number of words between %(least)s and %(most)s.",
                    least=1,
                    most=TEST_WORDS,
                )
            )

    @property
    def needs(self) -> Needs:
        most_words = typed_count(self.words.data) or 0
        return Needs(self.support.data, most_words, self.interface.data, bool(self.easy_text.data))


def set_needs(code: str, pupil_id: str) -> ResponseReturnValue:
    class_, database = taught_class(code, "edit"), site().database
    pupil = find_pupil(class_, pupil_id)

    def save(form: NeedsForm) -> str:
        with database.transaction():
            needs.save(database, pupil, form.needs)
        return url_for(".pupil", code=class_.code, pupil_id=pupil.id, done="needs")

    def show() -> dict[str, object]:
        return {"class_": class_, "pupil": pupil, "needs": needs.of_pupil(database, pupil)}

    return form_page("classes/needs.html", NeedsForm, save, show)


def meet_needs() -> None:
    """Runs before every request, and gives a signed-in pupil their language and their text."""
    if request.endpoint == "static":
        return
    with suppress(sqlite3.DatabaseError):  # The built-in words play without the store.
        if pupil := child.pupil():
            own = needs.of_pupil(site().database, pupil)
            g.has_easy_text = own.has_easy_text
            fix_own_language(own.language)

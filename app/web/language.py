"""Chooses each request's language, and lets templates speak it."""

from flask import Flask, g, request, request_started
from markupsafe import Markup, escape

from ..language import ENGLISH, languages_in, reader
from ..paths import DATA
from ..wording import written


# Jinja's own pair would trust a translation as markup. These escape it.
def gettext(message: str, /, **values: object) -> Markup:
    return escape(reader.get().catalogue.gettext(message)) % written(values)


def ngettext(one: str, many: str, num: int, /, **values: object) -> Markup:
    return escape(reader.get().catalogue.ngettext(one, many, num)) % written({"num": num, **values})


def _choose(app: Flask) -> None:
    languages = app.extensions["languages"]
    if len(languages) > 1:
        code = request.accept_languages.best_match(languages, ENGLISH.code)
        g.language_before = reader.set(languages[code])


def _forget(error: BaseException | None) -> None:
    if before := g.pop("language_before", None):
        reader.reset(before)


def init_app(app: Flask) -> None:
    folder = app.config.get("TRANSLATIONS", DATA / "translations")
    app.extensions["languages"] = languages_in(folder)
    request_started.connect(_choose, app)  # Before any hook can refuse the request
    app.teardown_request(_forget)

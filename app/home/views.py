"""The home page, with today's challenges, resume and favourites."""

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from ..site import site
from ..web import player
from ..web.cookies import can_resume
from ..web.site import all_games
from ..wording import gettext as _
from ..words.languages import LANGUAGES, find_language
from ..words.speech import speech_for

SAMPLE = ("their", "The children put on their coats.")

blueprint = Blueprint("home", __name__)


def _favourites() -> tuple[str, ...]:
    return tuple(session.get("favourites", ()))


@blueprint.get("/")
def page() -> str:
    favourites = _favourites()
    games = sorted(all_games(), key=lambda game: game.name not in favourites)
    return render_template(
        "home/page.html",
        games=games,
        favourites=favourites,
        can_resume=can_resume,
        player=player,
        dailies=[game for game in all_games() if game.daily],
        has_password=bool(site().settings.host_password),
    )


@blueprint.get("/voices")
def voices() -> str:
    """Only the browser knows its voices, so static/js/voice_picker.js lists them."""
    code = request.args.get("language") or "en"
    if not (language := find_language(code)):
        abort(404, _("Recess does not know that language."))
    word, sentence = SAMPLE if language.code == "en" else (language.name, "")
    sample = speech_for(word, code, sentence)
    return render_template(
        "home/voices.html", languages=LANGUAGES.values(), language=language, sample=sample
    )


@blueprint.post("/")
def favourite() -> ResponseReturnValue:
    # The button says which way to go, so that a double tap does not undo itself.
    name = request.form.get("star") or request.form.get("unstar")
    if not any(game.name == name for game in all_games()):
        abort(400, _("There is no such game to star."))
    others = tuple(other for other in _favourites() if other != name)
    session["favourites"] = (*others, name) if request.form.get("star") else others
    return redirect(url_for(".page"), 303)

"""The pupils' one address: the door for whoever is not signed in, and then their own page."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from flask import redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from ...access import child
from ...access.classes import signed_in_pupil
from ...middleware.language import fix_language
from ...moves import IllegalMove
from ...site import site
from ...store import classes, set_work, sittings
from ...store.classes import Class
from ...web import word_lists
from ...web.forms import MoveForm, sent_move
from ...web.play import Keeper, play_loop
from ...web.site import games_for
from ...wording import gettext as _
from ..access import find_class
from ..work.setting import catch_up
from . import signing_in
from .practice import Practice


def door(code: str) -> ResponseReturnValue:
    class_ = find_class(code)
    fix_language(class_.interface)
    catch_up(site().database, class_.code)
    if request.method == "POST":
        action = request.form.get("action")
        if action == "leave":
            child.let_go()
        if action in ("leave", "stay", "names"):
            session.pop("tapped", None)
            return signing_in.to_door(class_)
        if "pupil" in request.form or "picture" in request.form:
            return signing_in.tap(class_)
        return play_loop(_PupilKeeper(class_))
    if (pupil := signed_in_pupil(class_.code)) is None:
        return signing_in.door_page(class_)
    if signing_in.must_ask_who():
        return render_template("classes/who.html", class_=class_, pupil=pupil)
    if room := signing_in.asked_room():
        return redirect(f"{request.script_root}/join/{room}", 303)
    classes.mark_used(site().database, class_)
    return play_loop(_PupilKeeper(class_))


def lead_to_set_work() -> ResponseReturnValue | None:
    """Sends a pupil who opens the set game on the set list to their set work."""
    game_pages = [f"{game.name}.page" for game in games_for("list")]
    if request.endpoint not in game_pages:
        return None
    pupil = child.pupil()
    work = pupil and set_work.of_pupil(site().database, pupil)
    if not (pupil and work and work.game == request.blueprint):
        return None
    if work.source.id == word_lists.asked_list():
        typed = 1 if request.referrer else None  # From the page that the list's code leads to
        return redirect(url_for("classes.door", code=pupil.class_code, typed=typed), 303)
    return None


@dataclass
class _PupilKeeper(Keeper[Practice | None]):
    """Loads None if nobody is signed in, or no work is set."""

    class_: Class

    def lock(self) -> AbstractContextManager[object]:
        return site().database.transaction(flush=False)

    def load(self) -> Practice | None:
        database, pupil = site().database, signed_in_pupil(self.class_.code)
        work = pupil and set_work.of_pupil(database, pupil)
        if not (pupil and work):
            return None
        sitting = sittings.of_sign_in(session["pupil"])
        return Practice(database, pupil, work, sitting, self.class_.has_secrets)

    def is_stale(self, kept: Practice | None, form: MoveForm) -> bool:
        return kept is None or form.is_stale(kept.move)

    def play(self, kept: Practice | None, form: MoveForm) -> Practice | None:
        if kept and word_lists.is_closed(kept.work.source.id):
            raise IllegalMove(word_lists.UNDER_TEST)
        if kept:
            kept.play(sent_move())
        return kept

    def save(self, kept: Practice | None) -> Response:
        if kept:
            kept.save()
        return signing_in.to_door(self.class_)

    def page(self, kept: Practice | None, **extras: object) -> ResponseReturnValue:
        pupil = kept.pupil if kept else signed_in_pupil(self.class_.code)
        if pupil is None:
            return signing_in.door_page(self.class_, _("Choose your name.")), 403
        shown = {"class_": self.class_, "pupil": pupil, "practice": kept, **extras}
        if kept is None:
            return render_template("classes/home.html", **shown)
        if "menu" not in request.args and not word_lists.is_closed(kept.work.source.id):
            try:
                if view := kept.show():
                    return render_template("classes/set.html", view=view, **shown)
            except IllegalMove as reason:
                shown["refusal"] = str(reason)
        words = word_lists.find_list(kept.work.source.id)
        games = [game for game in games_for("list") if words and game is not kept.game]
        size = len(kept.own_words())
        return render_template("classes/home.html", words=words, games=games, size=size, **shown)

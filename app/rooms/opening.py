"""Opens a room, lists this browser's rooms, and lets another browser host one."""

import msgspec
from flask import abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..access import desks
from ..access.classes import own_classes
from ..access.hosting import require_host
from ..middleware.language import fix_language
from ..moves import IllegalMove
from ..site import site
from ..store import rooms, running_tests, set_work, shares
from ..web import content, word_lists
from ..web.form_page import form_page
from ..web.forms import sent_move
from ..wording import gettext as _
from ..words.entries import WordList
from .forms import RoomForm, asked_class, chosen_class, option_field
from .kinds import KINDS, Live, live_room
from .pages import about


def new_room() -> ResponseReturnValue:
    require_host()
    kind = KINDS.get(request.form.get("kind", ""))
    return form_page("rooms/new.html", kind.form_type if kind else RoomForm, _open, _show)


def _kinds() -> dict[str, type[Live]]:
    return {name: kind for name, kind in KINDS.items() if kind.games()}


def _open(form: RoomForm) -> str:
    if form.kind.data not in _kinds():
        raise IllegalMove(_("Choose one of the kinds of room on this page."))
    kind, database = form.kind.data, site().database
    game = form.game_among(KINDS[kind].games())
    fix_language(form.interface.data)  # Deal built-in words in the room's language.
    state = msgspec.json.encode(KINDS[kind].new_state(form, game))
    class_, asked = chosen_class(), word_lists.asked_list()
    has_own_lists = kind == "test" and form.own_lists.data
    tested_list = running_tests.OWN_LISTS if has_own_lists else asked
    settings = {
        "typed_names": form.has_typed_names and not class_,
        "interface": form.interface.data or (class_.interface if class_ else ""),
        "class_code": class_ and class_.code,
        "tested_list": tested_list if kind == "test" else None,
    }
    desk = desks.own_desk()
    with database.transaction():
        code = rooms.add(database, desk.id, kind, game.slug, state, **settings)
        if room := rooms.by_code(database, code):
            # The private page lists the words.
            if asked and not has_own_lists and live_room(room).private_view():
                word_lists.require_readable(asked)
            rooms.renew(database, code, live_room(room).seconds_to_run)
    return url_for(".projector", code=code)


def _list_choices() -> dict[str, list[WordList]]:
    """Leads with the classes' set work that the picker would lack, such as a week of the scheme."""
    choices, database = word_lists.list_choices(), site().database
    offered = {words.id for group in choices.values() for words in group}
    offered.add(word_lists.asked_list())  # The picker adds a chosen week by itself.
    works = [work for one in own_classes() for work in set_work.current(database, one.code)]
    others = dict.fromkeys(work.source.id for work in works if work.source.id not in offered)
    return {_("This week"): list(filter(None, map(content.find, others))), **choices}


def _show() -> dict[str, object]:
    classes = own_classes()
    return {
        "sent": sent_move(),
        "kinds": _kinds(),
        "picked_kind": asked if (asked := request.values.get("kind")) in KINDS else "race",
        "option_field": option_field,
        "linked": word_lists.linked_list(),
        "choices": _list_choices(),
        "chosen": word_lists.asked_list(),
        "classes": [(one.code, one.title) for one in classes],
        "with_groups": [it.code for it in classes if set_work.may_differ(site().database, it.code)],
        "chosen_class": asked_class(),
    }


def private_link(key: str) -> ResponseReturnValue:
    """Makes this browser a host, then redirects, so that the class never sees the key."""
    desks.require_not_shut()
    share = shares.by_key(site().database, key)
    room = share and share.kind == "room" and rooms.by_code(site().database, share.thing)
    if not (share and room):
        abort(404, _("That room has been deleted."))
    if request.method == "POST":
        desks.take_share(share)
    elif not desks.already_has(share):
        return render_template("rooms/private.html", **about(live_room(room)))
    return redirect(url_for(".projector", code=room.code), 303)

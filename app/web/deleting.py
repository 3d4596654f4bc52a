"""The page that asks before a list, a class, a pupil or a week is deleted."""

from collections.abc import Callable

from flask import request
from flask.typing import ResponseReturnValue

from ..site import site
from ..store import bin
from .form_page import form_page
from .forms import Form


def wants_erasing() -> bool:
    return request.form.get("action") == "erase"


def deleting_page(
    template: str,
    kind: bin.Kind,
    thing: str | int,
    owner: str,
    next_page: Callable[[str], str],
    **values: object,
) -> ResponseReturnValue:
    """`owner` is the thing's desk. `next_page` is told what was done: "delete" or "erase"."""

    def delete(_form: Form) -> str:
        if wants_erasing():
            bin.erase_at_once(site().database, kind, thing)
            return next_page("erase")
        bin.throw_away(site().database, kind, thing, owner)
        return next_page("delete")

    return form_page(template, Form, delete, lambda: values)

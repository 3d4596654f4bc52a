"""A teacher's page with a form: a POST that works leads on, and any other shows the page again."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from flask import redirect, render_template, request
from flask.typing import ResponseReturnValue

from ..moves import IllegalMove
from ..store.quota import QuotaFull
from .forms import Form

SentForm = TypeVar("SentForm", bound=Form)


def form_page(
    template: str,
    form_type: type[SentForm],
    act: Callable[[SentForm], str],
    show: Callable[[], Mapping[str, object]],
) -> ResponseReturnValue:
    """`act` takes a valid form, and gives the next address or raises IllegalMove or QuotaFull.

    `show` gives the template its values, besides `form` and `refusal`.
    """
    form, refusal = form_type() if request.method == "POST" else None, ""
    try:
        if form and form.validate():
            return redirect(act(form), 303)
    except (IllegalMove, QuotaFull) as reason:
        refusal = str(reason)
    return render_template(template, form=form, refusal=refusal, **show())

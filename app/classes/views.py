"""The classes' blueprint: every address, and what its templates need."""

from flask import Blueprint

from . import learning, managing, managing_pupils, signing_in, teaching
from .grid import outcome_names, support_names
from .pictures import pictures

blueprint = Blueprint("classes", __name__)
BOTH = ("GET", "POST")

blueprint.add_url_rule("/classes/", view_func=managing.start, methods=BOTH)
blueprint.add_url_rule("/classes/private/<key>/", view_func=managing.private_link)
blueprint.add_url_rule("/classes/<code>/", view_func=teaching.page, methods=BOTH)
blueprint.add_url_rule("/classes/<code>/results.csv", view_func=teaching.download)
blueprint.add_url_rule("/classes/<code>/code", view_func=managing.show_code)
blueprint.add_url_rule("/classes/<code>/cards", view_func=managing_pupils.cards)
blueprint.add_url_rule("/classes/<code>/manage", view_func=managing.manage, methods=BOTH)
blueprint.add_url_rule(
    "/classes/<code>/pupils/<pupil_id>", view_func=managing_pupils.pupil, methods=BOTH
)
blueprint.add_url_rule("/classes/<code>/delete", view_func=managing.delete, methods=BOTH)
blueprint.add_url_rule("/c/<code>", view_func=learning.door, methods=BOTH, strict_slashes=False)
blueprint.add_url_rule("/c/<code>/<key>", view_func=signing_in.card)


@blueprint.context_processor
def _for_templates() -> dict[str, object]:
    helpers = (outcome_names, support_names, pictures)
    return {helper.__name__: helper for helper in helpers}

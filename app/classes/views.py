"""The classes' blueprint: every address, and what its templates need."""

from functools import partial

from flask import Blueprint

from .paper import on_paper
from .people import enrolling, grouping, managing, moving, needs
from .playing import beach, learning, signing_in
from .playing.pictures import pictures
from .results import reporting
from .results.grid import outcome_names, support_names
from .results.mistakes import latest_grids, mistake_patterns
from .work import extra_practice, planning, spellings, teaching
from .work.choosing import NO_GROUP
from .work.games import game_title, is_spelling, set_game

blueprint = Blueprint("classes", __name__)
get, post = blueprint.get, blueprint.post
both = partial(blueprint.route, methods=("GET", "POST"))

both("/classes/")(enrolling.start)
get("/classes/private/<key>/")(managing.private_link)
both("/classes/<code>/")(teaching.page)
get("/classes/<code>/results.csv")(teaching.download)
both("/classes/<code>/groups")(grouping.sort_pupils)
both("/classes/<code>/plan")(planning.plan)
both("/classes/<code>/marks")(on_paper.marks)
get("/classes/<code>/slips")(on_paper.slips)
post("/classes/<code>/mistakes")(extra_practice.practise_mistake)
get("/classes/<code>/code")(managing.show_code)
get("/classes/<code>/cards")(managing.cards)
both("/classes/<code>/manage")(managing.manage)
both("/classes/<code>/pupils/<pupil_id>", endpoint="pupil")(managing.pupil_page)
both("/classes/<code>/pupils/<pupil_id>/needs")(needs.set_needs)
both("/classes/<code>/pupils/<pupil_id>/move")(moving.move_pupil)
post("/classes/<code>/spellings")(spellings.choose_spellings)
get("/classes/<code>/year")(reporting.year)
get("/classes/<code>/reports")(reporting.reports)
both("/classes/<code>/hand-over")(moving.hand_over)
both("/classes/<code>/delete")(managing.delete)
both("/c/<code>", strict_slashes=False)(learning.door)
both("/c/<code>/beach")(beach.beach)
get("/c/<code>/<key>")(signing_in.card)

blueprint.add_app_template_global(game_title)
blueprint.add_app_template_global(beach.stickers_of)
blueprint.add_app_template_global(latest_grids)
blueprint.add_app_template_global(mistake_patterns)
blueprint.add_app_template_global(reporting.number_among_alike)
blueprint.add_app_template_global(spellings.accepts_american)
blueprint.add_app_template_filter(zip)
blueprint.record_once(lambda state: state.app.jinja_env.globals.update(NO_GROUP=NO_GROUP))
blueprint.before_app_request(needs.meet_needs)
blueprint.before_app_request(learning.lead_to_set_work)
blueprint.before_app_request(teaching.keep_last_edits)


@blueprint.context_processor
def _for_templates() -> dict[str, object]:
    helpers = (is_spelling, set_game, outcome_names, support_names, pictures)
    return {helper.__name__: helper for helper in helpers}

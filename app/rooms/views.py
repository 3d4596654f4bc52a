"""Every address of a room, except the poll's."""

from flask import Blueprint

from . import joining, managing, opening

blueprint = Blueprint("rooms", __name__)
BOTH = ("GET", "POST")

blueprint.add_url_rule("/rooms/", view_func=opening.new_room, methods=BOTH)
blueprint.add_url_rule("/rooms/private/<key>/", view_func=opening.private_link, methods=BOTH)
blueprint.add_url_rule("/rooms/<code>/", view_func=managing.projector, methods=BOTH)
blueprint.add_url_rule("/rooms/<code>/manage", view_func=managing.manage, methods=BOTH)
blueprint.add_url_rule("/rooms/<code>/seats/<int:seat_id>", view_func=managing.seat, methods=BOTH)
blueprint.add_url_rule("/rooms/<code>/results.csv", view_func=managing.results)
blueprint.add_url_rule("/join/", view_func=joining.ask_code)
blueprint.add_url_rule("/join/<code>", view_func=joining.player, methods=BOTH, strict_slashes=False)

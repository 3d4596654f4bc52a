"""Puts the site together."""

import logging
import os
import sqlite3
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from flask import Flask
from flask_compress import Compress
from werkzeug.middleware.proxy_fix import ProxyFix

from .admin import views as admin
from .challenges import views as challenges
from .classes import views as classes
from .desk import bin, links, lock, lock_links
from .desk import views as desk
from .games import load_games
from .home import next_child
from .home import views as home
from .lists import views as lists
from .middleware import addresses, bodies, errors, headers, language, logs, sessions, static_files
from .middleware.redirects import following_redirects
from .paths import TEMPLATES
from .rooms import views as rooms
from .rooms.poll import with_poll
from .rooms.race_clocks import keep_race_clocks
from .rush import views as rush
from .scheme import views as scheme
from .settings import read_settings
from .sheets import views as sheets
from .site import open_site
from .store.upkeep import every_second, keep_sweeping
from .web import pages


class Recess(Flask):
    request_class = bodies.Request

    def log_exception(self, exc_info: Any) -> None:
        """Flask's own would name the address, which may be a private link."""
        logs.log.error("A fault in %s", logs.route(), exc_info=exc_info)


def build_app(config: Mapping[str, object]) -> Flask:
    site = open_site(read_settings({**os.environ, **config}))
    app = Recess("recess", root_path=str(TEMPLATES.parent), static_url_path=static_files.URL_PATH)
    app.config.update(config, COMPRESS_ALGORITHM="gzip", COMPRESS_LEVEL=1, COMPRESS_STREAMS=False)
    app.extensions.update(recess=site, games=load_games())

    logs.log_discreetly(logs.log, logging.INFO)
    Compress(app)  # First, so that it sees each response last
    sessions.init_app(app, site.keys)
    for layer in (language, headers, addresses, errors, static_files, pages):
        layer.init_app(app)

    for feature in (
        home,
        next_child,
        lists,
        sheets,
        classes,
        scheme,
        rooms,
        challenges,
        rush,
        desk,
        links,
        lock,
        lock_links,
        bin,
        admin,
    ):
        app.register_blueprint(feature.blueprint)
    for game in app.extensions["games"]:
        app.register_blueprint(game.blueprint)
    sessions.csrf.init_app(app)  # After the blueprints, whose own checks come first
    app.before_request(next_child.refuse_earlier_childs_form)

    front = with_poll(following_redirects(app.wsgi_app), site.database)
    front = headers.with_security_headers(front)
    if trusted := site.settings.proxies:
        front = ProxyFix(front, x_for=trusted, x_proto=trusted, x_host=trusted, x_prefix=trusted)
    app.wsgi_app = front  # type: ignore[assignment]
    with suppress(sqlite3.OperationalError):  # A full disk must not stop the start.
        keep_race_clocks(site.database)
    if not app.testing:
        keep_sweeping(site.database)
        every_second(site.database, keep_race_clocks)
    return app

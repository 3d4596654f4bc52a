"""Puts the site together."""

import os
from collections.abc import Mapping

from flask import Flask
from flask_wtf import CSRFProtect
from werkzeug.middleware.proxy_fix import ProxyFix

from .admin import views as admin
from .games import load_games
from .home import views as home
from .lists import views as lists
from .paths import TEMPLATES
from .rooms import views as rooms
from .rooms.poll import with_poll
from .settings import read_settings
from .store.expiry import keep_sweeping
from .web import assets, bodies, errors, headers, logs, pages, uploads, visitor
from .web.site import open_site


def build_app(config: Mapping[str, object]) -> Flask:
    site = open_site(read_settings({**os.environ, **config}), load_games())
    app = Flask("recess", root_path=str(TEMPLATES.parent), static_folder=None)
    app.config.update(config)
    app.extensions["recess"] = site

    pages.init_app(app)
    visitor.init_app(app, site.keys)
    for layer in (logs, bodies, uploads, headers, errors, assets):
        layer.init_app(app)
    CSRFProtect(app)

    for feature in (home, lists, rooms, admin):
        app.register_blueprint(feature.blueprint)
    for game in site.games:
        app.register_blueprint(game.blueprint)

    front = headers.sealed(with_poll(app.wsgi_app, site.database))
    if trusted := site.settings.proxies:
        front = ProxyFix(front, x_for=trusted, x_proto=trusted, x_host=trusted, x_prefix=trusted)
    app.wsgi_app = front  # type: ignore[assignment]
    if not app.testing:
        keep_sweeping(site.database)
    return app

"""Fixtures for every test: a fresh site, and visitors to it."""

import gc
import os
from contextlib import ExitStack
from functools import cache

import pytest
from hypothesis import HealthCheck, settings
from werkzeug.routing import Rule

from app import create_app
from tests.helpers.pages import Visitor

pytest_plugins = ["tests.helpers.browsers", "tests.helpers.scripted"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _routes_compiled_on_use(monkeypatch):
    """Compiling every route's `url_for` is half the cost of an app, and a test uses only a few."""
    compile_now = Rule._compile_builder

    def compile_later(rule, append_unknown=True):
        builder = cache(lambda: compile_now(rule, append_unknown))
        return lambda rule, /, **values: builder()(rule, **values)

    monkeypatch.setattr(Rule, "_compile_builder", compile_later)


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch, tmp_path):
    """No test sees the settings, or touches the state folder, of whoever runs it."""
    for name in [name for name in os.environ if name.startswith("RECESS_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("RECESS_STATE_DIR", str(tmp_path / "state"))


@pytest.fixture
def make_app():
    """Starts the site, or starts it again on the same state folder. Takes RECESS_ settings."""

    def make(**config):
        app = create_app({"TESTING": True, **config})
        closing.callback(app.extensions["recess"].database.close)
        return app

    with ExitStack() as closing:
        yield make


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def database(app):
    return app.extensions["recess"].database


@pytest.fixture
def visitor(app):
    return Visitor(app)


def pytest_collection_finish():
    """Parsed pages make much garbage, and each search for it would walk every loaded module."""
    gc.freeze()
    gc.set_threshold(50_000)

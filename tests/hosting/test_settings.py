import os
from types import SimpleNamespace

import ifaddr
import pytest

from app.banner import banner
from app.settings import SETTINGS, CannotStart, Settings
from app.store.database import DATABASE_FILE
from app.web.sharing import _lan_address_in, public_url
from tests.servers import recess


@pytest.fixture
def network(monkeypatch):
    def plug_in(**adapters):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in {"lo": "127.0.0.1", "six": ("fe80::1", 0, 1), **adapters}.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        _lan_address_in.cache_clear()

    yield plug_in
    _lan_address_in.cache_clear()


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *[("RECESS_PROXIES", value) for value in ("yes", "-1", "1.5", "10", " ", "²")],
        ("RECESS_PUBLIC_URL", "school.example"),
        ("RECESS_PUBLIC_URL", "ftp://school.example"),
        ("RECESS_PUBLIC_URL", "https://school.example:port"),
        ("RECESS_PUBLIC_URL", "https://[school"),
        ("RECESS_PUBLIC_URL", "https://school.example/a b"),
        ("RECESS_PUBLIC_URL", "https://school.example/?a=b"),
        ("RECESS_PUZZLES", "no such file.csv"),
    ],
)
def test_a_bad_value_is_named(make_app, name, value):
    with pytest.raises(CannotStart, match=f"^{name}[^\n]+$"):
        make_app(**{name: value})


def test_a_state_folder_that_is_a_file_is_named(make_app, tmp_path):
    (tmp_path / "state").touch()
    with pytest.raises(CannotStart, match=r"The state folder .*state cannot be used"):
        make_app()


def test_a_state_folder_that_became_read_only_is_named(app, make_app, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)  # Root could write anyway.
    with pytest.raises(CannotStart, match="cannot be used: Permission denied"):
        make_app()


def test_a_damaged_database_is_named(app, make_app, tmp_path):
    (tmp_path / "state" / DATABASE_FILE).write_text("damaged" * 100)
    with pytest.raises(CannotStart, match="not a database"):
        make_app()


def test_help_lists_every_setting():
    text = " ".join(recess("--help").stdout.split())
    assert [setting for setting in SETTINGS if f"{setting.name}: {setting.help}" not in text] == []


def test_the_banner_leads_with_the_address_that_a_phone_can_reach(network, tmp_path):
    network(docker0="172.17.0.1", eth1="169.254.3.3", wlan0="192.168.1.20")
    text = banner(Settings(tmp_path), "0.0.0.0", 8000)
    assert "Recess is at http://192.168.1.20:8000/\n" in text
    assert "also at http://localhost:8000/\n" in text
    public = Settings(tmp_path, public_url="https://school.example/recess")
    assert "Recess is at https://school.example/recess/\n" in banner(public, "0.0.0.0", 8000)
    assert "Recess is at http://[::1]:8000/\n" in banner(Settings(tmp_path), "::1", 8000)


def test_the_banner_says_when_there_is_no_network(network, tmp_path):
    network()
    assert "on no network" in banner(Settings(tmp_path), "0.0.0.0", 8000)


@pytest.mark.parametrize(
    ("host", "listening_on", "setting", "link"),
    [
        ("localhost:8000", "0.0.0.0", "", "http://192.168.1.20:8000/wheel/"),
        ("[::1]:8000", "::", "", "http://192.168.1.20:8000/wheel/"),
        ("localhost:8000", "127.0.0.1", "", "http://localhost:8000/wheel/"),
        ("class.test", "0.0.0.0", "", "http://class.test/wheel/"),
        ("not a name", "0.0.0.0", "", "http://192.168.1.20:8000/wheel/"),
        ("localhost:99999", "0.0.0.0", "", "http://192.168.1.20:8000/wheel/"),
        ("localhost", "0.0.0.0", "https://school.example/r/", "https://school.example/r/wheel/"),
    ],
)
def test_a_shared_link_works_on_another_device(
    make_app, network, host, listening_on, setting, link
):
    network(wlan0="192.168.1.20")
    environ = {"HTTP_HOST": host, "SERVER_NAME": listening_on, "SERVER_PORT": "8000"}
    with make_app(RECESS_PUBLIC_URL=setting).test_request_context(environ_overrides=environ):
        assert public_url("/wheel/") == link

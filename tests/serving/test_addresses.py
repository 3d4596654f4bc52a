from types import SimpleNamespace

import ifaddr
import pytest

from app.serving.banner import banner
from app.settings import Settings
from app.web.sharing import _lan_address_in, public_url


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

import pytest

from app.serving.banner import banner
from app.settings import Settings
from app.web.lan import lan_addresses
from app.web.public_links import public_url

HOTSPOT = "Microsoft Wi-Fi Direct Virtual Adapter #2"


@pytest.mark.parametrize("wifi", ["wlp3s0", "en0", "Intel(R) Wi-Fi 6 AX201", "eth0", "en5"])
@pytest.mark.parametrize(
    ("other", "address"),
    [
        ("Bluetooth Device (Personal Area Network)", "169.254.9.9"),
        ("Realtek PCIe GbE Family Controller", "169.254.9.9"),
        ("WireGuard Tunnel", "10.0.0.2"),
        ("TAP-Windows Adapter V9", "10.8.0.6"),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("bridge100", "192.168.2.1"),
        ("utun4", "10.0.0.2"),
        ("docker0", "172.17.0.1"),
        ("tailscale0", "100.64.0.7"),
    ],
)
def test_the_real_network_comes_first(network, wifi, other, address):
    network(**{other: address, wifi: "192.168.200.20"})
    assert list(lan_addresses()) == ["192.168.200.20", address]


def test_wifi_beats_a_cable_and_a_hotspot_beats_both_while_it_is_on(network):
    adapters = {"Bluetooth": "169.254.9.9", "Ethernet": "10.0.0.5", "Wi-Fi": "10.1.0.5"}
    network(**adapters, **{HOTSPOT: "192.168.137.1"})
    assert list(lan_addresses().values()) == [HOTSPOT, "Wi-Fi", "Ethernet", "Bluetooth"]
    network(**adapters, **{HOTSPOT: "192.168.137.1"}, off=[HOTSPOT, "Bluetooth"])
    assert list(lan_addresses().values()) == ["Wi-Fi", "Ethernet"]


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

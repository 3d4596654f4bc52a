"""The addresses at which phones can reach this machine."""

from ipaddress import IPv4Address

# Adapters that containers, virtual machines and VPNs add: a phone is never on those.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "tailscale")
_VIRTUAL_ON_WINDOWS = ("virtual", "vpn")


def lan_addresses() -> list[str]:
    """IPv4 addresses, likeliest first. Read from the interfaces: nothing is connected to."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or any(word in name for word in _VIRTUAL_ON_WINDOWS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not address.is_loopback:
                found.append((virtual, address.is_link_local, not address.is_private, str(address)))
    return [address for *_, address in sorted(found)]

"""Locking and unlocking a desk, as steps for tests."""

from .pages import Visitor

PIN = "4827"


def lock(visitor, pin=PIN):
    return visitor.open("/mine/lock").send(action="new_pin", new_pin=pin, new_pin_again=pin)


def unlock(visitor, pin=PIN):
    return visitor.open("/mine/lock").send(action="unlock", pin=pin)


def spare_code(visitor):
    return visitor.open("/mine/key").fact("spare-code")


def copy_of(visitor):
    """Another browser with this one's cookies, as they are now."""
    twin = Visitor(visitor.client.application, visitor.audit)
    twin.client._cookies = dict(visitor.client._cookies)
    return twin

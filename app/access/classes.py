"""Which classes this browser teaches, and which pupil is signed in on it."""

from ..site import site
from ..store import classes
from ..store.classes import Class
from ..store.pupils import Pupil
from . import child
from .desks import may, reachable


def own_classes() -> list[Class]:
    """Those on this browser's desks, or shared with them. Newest first."""
    return classes.by_codes(site().database, reachable("class"))


def teaches(class_: Class) -> bool:
    return may("use", "class", class_.code)


def signed_in_pupil(code: str) -> Pupil | None:
    pupil = child.pupil()
    return pupil if pupil and pupil.class_code == code else None

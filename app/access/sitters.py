"""Whether a browser could belong to a pupil who is sitting a test on another one.

Any pupil can make a desk or a class, so only one that is older than the test's room clears them.
"""

from ..site import site
from ..store import classes
from ..store.running_tests import RunningTest
from . import child, desks


def could_be_sitting(test: RunningTest) -> bool:
    return not (desks.may("use", "room", test.code) or _is_in_another_class(test))


def is_teacher(test: RunningTest) -> bool:
    return any(desk.created_at <= test.created_at for desk in desks.held_desks())


def _is_in_another_class(test: RunningTest) -> bool:
    pupil = child.pupil()
    if pupil is None or test.class_code in (None, pupil.class_code):
        return False
    class_ = classes.by_code(site().database, pupil.class_code)
    return class_ is not None and class_.created_at <= test.created_at

"""The forms in which a desk's PIN is chosen and typed."""

import math
import re

from wtforms import ValidationError

from ..access import lock
from ..language import plain_digits
from ..limits import DESK_PIN_MAX_DIGITS, DESK_PIN_MIN_DIGITS, MINUTE
from ..store.desks import Desk
from ..web.forms import Form, TextField
from ..wording import gettext as _
from ..wording import ngettext


def _digits(typed: str) -> str:
    return re.sub(r"[\s-]", "", plain_digits(typed))


class NewPinForm(Form):
    new_pin = TextField(filters=[_digits])
    new_pin_again = TextField(filters=[_digits])

    def validate_new_pin(self, pin: TextField) -> None:
        fewest, most = DESK_PIN_MIN_DIGITS, DESK_PIN_MAX_DIGITS
        if not re.fullmatch(f"[0-9]{{{fewest},{most}}}", pin.data):
            raise ValidationError(
                _("A PIN has from %(fewest)s to %(most)s digits.", fewest=fewest, most=most)
            )

    def validate_new_pin_again(self, again: TextField) -> None:
        if again.data != self.new_pin.data:
            raise ValidationError(_("The two PINs differ. Type both again."))


class PinForm(Form):
    """Takes the PIN, or the spare code from the key card."""

    pin = TextField(filters=[_digits])
    used_spare_code = False
    wait = 0  # Seconds, after too many wrong PINs

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def validate_pin(self, pin: TextField) -> None:
        has_pin = lock.has_pin(self.desk)
        if has_pin and not pin.data:
            raise ValidationError(_("Type the desk’s PIN."))
        self.used_spare_code = lock.is_spare_code(self.desk, pin.data)
        if self.used_spare_code:
            return
        if not has_pin or len(pin.data) > DESK_PIN_MAX_DIGITS:
            raise ValidationError(_("That is not the spare code on this desk’s key card."))
        if lock.is_pin(self.desk, pin.data):
            return
        self.wait = lock.must_wait(self.desk)
        if not self.wait:
            raise ValidationError(_("That is not the desk’s PIN."))
        raise ValidationError(
            ngettext(
                "Too many wrong PINs. Type the key card’s spare code, or wait %(num)s minute.",
                "Too many wrong PINs. Type the key card’s spare code, or wait %(num)s minutes.",
                math.ceil(self.wait / MINUTE),
            )
        )

    @property
    def status(self) -> int:
        return 429 if self.wait else 200


class ProvenNewPinForm(NewPinForm, PinForm):
    """While a pupil is signed in, whoever chooses the PIN must show that they are the teacher."""

"""The one way in which reading a file fails."""

from ..wording import Fact, Sentence

CUT_OFF = Sentence(
    "files.cut_off",
    "This file is cut off or damaged. Save or export it again, and send the whole of it.",
)()


class UnreadableFile(ValueError):
    """The file is refused, with a `Fact` that names the cause."""

    @property
    def reason(self) -> Fact:
        fact: Fact = self.args[0]
        return fact

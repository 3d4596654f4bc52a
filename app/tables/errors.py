"""The one way in which reading a file fails."""

CUT_OFF = "This file is cut off or damaged. Save or export it again, and send the whole of it."


class UnreadableFile(ValueError):
    """The file is refused. The message names the cause and is fit to show to its owner."""

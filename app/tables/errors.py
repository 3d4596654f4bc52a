"""The one way in which reading a file fails."""


class UnreadableFile(ValueError):
    """The file is refused. The message names the cause and is fit to show to its owner."""

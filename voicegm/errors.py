"""The exceptions that fronts turn into a message."""


class VoicegmError(Exception):
    """The user can put this right. The message names the cause."""


class Busy(VoicegmError):
    """Another program has the game open."""

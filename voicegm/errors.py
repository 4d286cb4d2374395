"""The one exception that fronts turn into a message."""


class VoicegmError(Exception):
    """Something that the user can put right. The message names the cause."""

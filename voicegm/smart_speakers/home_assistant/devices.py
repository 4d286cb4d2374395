"""Which table a turn belongs to. Each turn is a new connection, so only its context can tell."""

import time

from wyoming.event import Event

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.server.seats import Refusal
from voicegm.server.tables import Tables
from voicegm.smart_speakers import limits
from voicegm.smart_speakers.home_assistant.conversation import Conversation
from voicegm.smart_speakers.wire import Fault
from voicegm.system.printable import printable

# Not `conversation_id`, which changes whenever a room has been quiet for a while.
_KEYS = ("device_id", "satellite_id")
_LATELY = 600.0  # seconds

Context = dict[str, str]


def context_of(event: Event) -> Context:
    """Give the part of an event's context that names a device."""
    context = event.data.get("context") or {}
    if not isinstance(context, dict):
        raise Fault("malformed", "the context must be an object")
    names = {key: context[key] for key in _KEYS if context.get(key) not in (None, "")}
    if not all(isinstance(name, str | int) for name in names.values()):
        raise Fault("malformed", "a device's id must be text")
    if any(len(str(name)) > limits.DEVICE_NAME for name in names.values()):
        raise Fault("too-large", f"a device's id may have {limits.DEVICE_NAME} characters")
    return {key: printable(str(name)) for key, name in names.items()}


class Devices:
    def __init__(self, hall: Tables, book: Phrasebook) -> None:
        self._hall, self._book = hall, book
        self._known: dict[str, Conversation] = {}

    def of(self, context: Context) -> Conversation:
        """A context that names no device has a table too."""
        device = _device(context)
        if device not in self._known:
            if len(self._known) >= limits.DEVICES:
                oldest = min(self._known, key=lambda name: self._known[name].active)
                if time.monotonic() - self._known[oldest].active < limits.DEVICE_KEPT:
                    raise Refusal("hall_full")
                del self._known[oldest]
            self._known[device] = Conversation(self._hall, device, self._book)
        return self._known[device]

    def likeliest(self, context: Context) -> Conversation | None:
        """Guess the room for sound, which comes with no context: it is the last to have spoken."""
        if context:
            return self.of(context)
        return max(self._known.values(), key=lambda known: known.active, default=None)

    def is_known(self, context: Context) -> bool:
        """Tell whether `likeliest` is more than a guess: no other room has played of late."""
        lately = [one for one in self._known.values() if time.monotonic() - one.active < _LATELY]
        return bool(context) or len(lately) < 2


def _device(context: Context) -> str:
    return f"wyoming:{next(iter(context.values()), '')}"

"""Telling our own lines from players' words, when they come back through someone's microphone.

A phone or a satellite hears a loudspeaker whose signal it never had, so nothing can cancel it.
"""

from collections import deque
from typing import NamedTuple

from voicegm.hearing.heard import Heard
from voicegm.language.dictionary import Dictionary

_LAG = 0.7  # seconds: the network, both ways, and the room's own echo
_TRUST = 120.0  # seconds for which a loudspeaker that has reported is expected to do so again


class _Spoken(NamedTuple):
    start: float
    end: float
    sounds: frozenset[str]


class OwnLines:
    """Times are seconds on any one clock."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._spoken: deque[_Spoken] = deque(maxlen=32)
        self._reported = -_TRUST

    def talking(self, now: float) -> bool:
        return any(spoken.start <= now < spoken.end for spoken in self._spoken)

    def expect(self, text: str, seconds: float, now: float) -> None:
        """A guess at when a line will be heard, for loudspeakers that tell us nothing."""
        if now - self._reported >= _TRUST:
            self._add(text, max([now, *(spoken.end for spoken in self._spoken)]), seconds)

    def playing(self, text: str, seconds: float, now: float) -> None:
        """A loudspeaker has just begun this line."""
        if now - self._reported >= _TRUST:
            self._spoken.clear()  # they were guesses
        self._reported = now
        self._add(text, now, seconds)

    def hush(self, now: float) -> None:
        begun = [s._replace(end=min(s.end, now)) for s in self._spoken if s.start <= now]
        self._spoken = deque(begun, self._spoken.maxlen)

    def is_echo(self, heard: Heard, end: float) -> bool:
        """Over our voice, a sure utterance is a player's if at least half of it is not ours."""
        start = end - (heard.end - heard.start)
        during = [s for s in self._spoken if s.start < end and start < s.end + _LAG]
        if not during or heard.status == "ignored":
            return False
        ours = frozenset().union(*(spoken.sounds for spoken in during))
        words = [word for term in heard.readings[0].terms for word in self._dictionary.words(term)]
        theirs = sum(ours.isdisjoint(self._dictionary.sounds(word)) for word in words)
        if not any(start < spoken.end for spoken in during):  # it began as our voice died away
            return theirs == 0 and end < max(spoken.end for spoken in during) + _LAG
        return heard.status != "accepted" or 2 * theirs < len(words)

    def _add(self, text: str, start: float, seconds: float) -> None:
        sounds = (self._dictionary.sounds(word) for word in self._dictionary.words(text))
        self._spoken.append(_Spoken(start, start + seconds, frozenset().union(*sounds)))

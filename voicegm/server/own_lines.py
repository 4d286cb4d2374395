"""Telling our own lines from players' words, when they come back through someone's microphone.

A phone or a satellite hears a loudspeaker whose signal it never had, so nothing can cancel it.
Only what a loudspeaker is known to have played counts: a line that is only shown has no echo.
"""

from collections import deque
from typing import NamedTuple

from voicegm.hearing.heard import Heard
from voicegm.language.dictionary import Dictionary

_LAG = 0.7  # seconds: the network, both ways, and the room's own echo
_KEPT = 128  # sentences, since the computer's loudspeaker queues a whole explanation at once


class _Spoken(NamedTuple):
    start: float
    end: float
    sounds: frozenset[str]


class OwnLines:
    """It records what one loudspeaker plays. Times are seconds on any one clock."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._spoken: deque[_Spoken] = deque(maxlen=_KEPT)

    def talking(self, now: float) -> bool:
        return any(spoken.start <= now < spoken.end for spoken in self._spoken)

    def playing(self, text: str, seconds: float, now: float) -> None:
        """Note a sentence that begins now, or as soon as the one before it has ended."""
        start = max(now, self._spoken[-1].end) if self._spoken else now
        sounds = (self._dictionary.sounds(word) for word in self._dictionary.words(text))
        self._spoken.append(_Spoken(start, start + seconds, frozenset().union(*sounds)))

    def hush(self, now: float) -> None:
        begun = [s._replace(end=min(s.end, now)) for s in self._spoken if s.start <= now]
        self._spoken = deque(begun, _KEPT)

    def is_echo(self, heard: Heard, end: float) -> bool:
        """Tell whether an utterance that ended at `end` was this loudspeaker's.

        Over our voice, a sure utterance is a player's if at least half of its words are not ours.
        """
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

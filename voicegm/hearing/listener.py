"""Frames in, utterances out: the one path that files and microphones share.

Decoding starts at the first silent frames, so that it hides inside the wait for the end. Its result
also says what to do next: end now on a whole move, or drop what has proved to be talk.
"""

import time
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from voicegm.hearing.endpointer import LONGEST, SECONDS, Endpointer, Speech
from voicegm.hearing.heard import (
    SURE,
    Expected,
    Gathered,
    Heard,
    Reading,
    Recogniser,
    Samples,
    Status,
    Utterance,
)
from voicegm.hearing.vad import Detector, decibels

PAUSE = 0.29  # seconds of quiet that end an utterance
_UNHURRIED_PAUSE = 0.7
_SPELLING_PAUSE = 1.3  # people think between letters
_LONGEST_SPELLING = 20.0  # seconds
_SHORTEST = 0.1  # seconds; in a click or a scrap of a word, Whisper would find a whole one
_TALK = 1.2  # seconds; less may be a hesitation, or half a word
_TALK_PAST_A_SENTENCE = 3.0  # seconds; less may be a vote whose first name was misheard
_GUESS_SHARE = 1.5  # seconds of sound decoded ahead of time, at most, for each second that passes
_GUESS_RESERVE = 6.0  # seconds of that allowance that can be saved up
_GUESS_OVERHEAD = 1.0  # a search costs about as much as so many more seconds of sound
_SURE_ENOUGH_TO_READ_BACK = 0.45
_WORTH_ASKING = 0.25
_WORTH_OFFERING = 0.001
_ALTERNATIVES = 3
_PLAIN = 0.9  # the probability over which no second opinion is asked, be it of talk
_LONGEST_RECONSIDERED = 3.5  # seconds; a longer sound would hold up the table
_NOTHING = Reading((), 0, 0.0)


@dataclass
class _Piece:
    """The speech that may be a move: an utterance, or what follows a breath in a stream of talk."""

    expected: Expected
    utterance: Utterance
    start: float
    amid_talk: bool
    frames: list[Samples] = field(default_factory=list)
    readings: list[Reading] | None = None  # of these very frames
    spent: float = 0.0
    talk: bool = False  # so nothing more is decoded until the next breath


class Listener:
    """Runs on its caller's thread, and asks `expected` each time someone starts to speak."""

    def __init__(
        self,
        recogniser: Recogniser,
        expected: Callable[[], Expected],
        pause: float = PAUSE,
        wanted: Callable[[], bool] = lambda: True,
        pondering: Callable[[], None] = lambda: None,
    ) -> None:
        """Take `wanted`, which is asked before any decoding: another microphone may have heard it
        better. `pondering` is told before the wait for a second opinion.
        """
        self._pondering = pondering
        self._recogniser, self._ask, self._pause, self._wanted = recogniser, expected, pause, wanted
        self._detector = Detector()
        self.endpointer = Endpointer(pause)
        self._piece: _Piece | None = None
        self._breath: list[Samples] = []  # during a pause, the last frame before it
        self._allowance = _GUESS_RESERVE

    def prepare(self) -> None:
        """Get ready for the next utterance while nobody speaks."""
        if not self.endpointer.speaking:
            self._recogniser.prepare(self._ask())

    def push(self, frame: Samples) -> Heard | None:
        self._allowance = min(_GUESS_RESERVE, self._allowance + SECONDS * _GUESS_SHARE)
        return self._take(self.endpointer.push(frame, self._detector.voice(frame), decibels(frame)))

    def close(self) -> Heard | None:
        return self._take(self.endpointer.close())

    def listen(self, frames: Iterable[Samples]) -> Iterator[Heard]:
        self.prepare()
        yield from filter(None, map(self.push, frames))
        if heard := self.close():
            yield heard

    def _take(self, speech: Speech) -> Heard | None:
        began = time.perf_counter()
        frames = speech.frames
        if speech.began:
            self._begin(self.endpointer.start, amid_talk=False)
        elif frames and self._breath and self._piece and self._piece.talk:
            frames = [*self._breath, *frames]  # the detector is late on a first consonant
            self._begin(self.endpointer.now - SECONDS, amid_talk=True)
        if not (piece := self._piece):
            return None
        if frames:
            self._breath = frames[-1:] if speech.paused else []
            self._feed(piece, frames)
        ended = speech.ended or (speech.paused and self._guess(piece))
        wanted = ended and not piece.talk and self._worth_decoding(piece)
        if wanted and piece.readings is None:
            piece.readings = _read(piece)
        if wanted:
            self._reconsider(piece)
        piece.spent += time.perf_counter() - began
        return self._end(piece, piece.readings or [] if wanted else []) if ended else None

    def _begin(self, start: float, *, amid_talk: bool) -> None:
        expected, spent = self._ask(), self._piece.spent if self._piece else 0.0
        utterance = self._recogniser.begin(expected)
        self._piece = _Piece(expected, utterance, start, amid_talk, spent=spent)
        self.endpointer.pause = max(self._pause, _longest_pause(expected))

    def _feed(self, piece: _Piece, frames: list[Samples]) -> None:
        piece.readings = None
        piece.talk |= self.endpointer.end - piece.start > _longest(piece.expected)
        for frame in () if piece.talk else frames:
            piece.utterance.feed(frame)
            piece.frames.append(frame)

    def _guess(self, piece: _Piece) -> bool:
        """Decode as if the pause were the end. True if it may as well be."""
        # A streaming recogniser has done its work already, and can be read only once.
        if piece.talk or piece.expected.spelling or not isinstance(piece.utterance, Gathered):
            return False
        if self._allowance <= 0 or not self._worth_decoding(piece):
            return False
        self._allowance -= len(piece.frames) * SECONDS + _GUESS_OVERHEAD
        readings = piece.readings = _read(piece)
        if piece.amid_talk:
            piece.talk = not readings or not readings[0].terms or readings[0].unlisted > 0
        elif self.endpointer.end - piece.start >= _shortest_talk(piece.expected):
            piece.talk = bool(readings) and not readings[0].terms and readings[0].probability > 0.9
        return self.endpointer.hushed and _is_whole(readings, piece.expected)

    def _reconsider(self, piece: _Piece) -> None:
        """Get a second opinion on a short utterance that is in doubt, if one is to be had."""
        ask = piece.utterance.reconsider if isinstance(piece.utterance, Gathered) else None
        short = self.endpointer.end - piece.start <= _LONGEST_RECONSIDERED and not piece.amid_talk
        if ask and short and piece.readings and _is_doubtful(piece.readings):
            self._pondering()
            piece.readings = _pooled(ask(), piece.expected)

    def _worth_decoding(self, piece: _Piece) -> bool:
        long_enough = self.endpointer.end - piece.start >= _SHORTEST
        return long_enough and _can_be_a_move(piece) and self._wanted()

    def _end(self, piece: _Piece, readings: list[Reading]) -> Heard:
        self.endpointer.close()
        self._piece = None
        if piece.amid_talk and not _is_whole(readings, piece.expected):
            readings = []
        likely = [r for r in readings if r.terms and r.probability >= _WORTH_OFFERING]
        return Heard(
            piece.start,
            self.endpointer.end,
            status(readings, piece.expected),
            tuple(likely[: 1 + _ALTERNATIVES]),
            piece.spent * 1e3,
            samples=np.concatenate(piece.frames),
        )


def _pooled(readings: list[Reading], expected: Expected) -> list[Reading]:
    """Add up the readings that mean the same. Talk becomes one reading with no terms."""
    if expected.meaning is None:
        return readings
    pooled: dict[Hashable, Reading] = {}
    for reading in readings:
        if reading.probability < _WORTH_OFFERING:
            break
        key = expected.meaning(reading.text) if reading.terms else None
        first = pooled.get(key, replace(reading, probability=0.0) if key is not None else _NOTHING)
        pooled[key] = replace(first, probability=first.probability + reading.probability)
    return sorted(pooled.values(), key=lambda reading: -reading.probability)


def _read(piece: _Piece) -> list[Reading]:
    return _pooled(piece.utterance.readings(), piece.expected)


def _longest(expected: Expected) -> float:
    if expected.spelling:
        return _LONGEST_SPELLING
    return LONGEST if expected.sentences else min(LONGEST, 3.0 + expected.most_terms)


def _longest_pause(expected: Expected) -> float:
    if expected.spelling:
        return _SPELLING_PAUSE
    return _UNHURRIED_PAUSE if expected.unhurried else 0.0


def _shortest_talk(expected: Expected) -> float:
    """Where a move is a sentence, dropping its start loses it: what follows cannot count alone."""
    bare = (expected.complete or expected.any_word) and not expected.sentences
    return _TALK if bare else _TALK_PAST_A_SENTENCE


def _can_be_a_move(piece: _Piece) -> bool:
    """The last word of a sentence is no move, so only a whole claim counts amid talk."""
    return not piece.amid_talk or bool(piece.expected.complete and not piece.expected.any_word)


def _is_doubtful(readings: Sequence[Reading]) -> bool:
    return readings[0].probability < (_PLAIN if readings[0].terms else 0.5)


def _is_whole(readings: Sequence[Reading], expected: Expected) -> bool:
    return (
        expected.complete is not None
        and status(readings, expected) == "accepted"
        and readings[0].probability >= SURE
        and expected.complete(readings[0])
    )


def status(readings: Sequence[Reading], expected: Expected) -> Status:
    if not readings or not readings[0].terms:
        return "ignored"
    best = readings[0]
    if expected.any_word and not expected.spelling and best.unlisted <= 1 and len(best.terms) == 1:
        return "accepted" if best.probability >= _SURE_ENOUGH_TO_READ_BACK else "unsure"
    allowed = expected.sentences or best.unlisted <= (expected.any_word or expected.spelling)
    if best.probability >= SURE and allowed:
        return "accepted"
    return "unsure" if best.probability >= _WORTH_ASKING else "ignored"

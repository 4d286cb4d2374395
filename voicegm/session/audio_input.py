"""Frames to utterances, for whichever stage is running."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Expected, Heard, Recogniser, Samples
from voicegm.hearing.microphones.merge import MicrophoneMerge, Trouble


class Stage(Protocol):
    """A game, or the talk that sets one up."""

    done: bool

    @property
    def winding_down(self) -> bool: ...
    def expected(self) -> Expected: ...
    def read(self, line: str) -> None: ...
    def hear(self, heard: Heard) -> None: ...
    def tick(self, seconds: float, *, quiet: bool) -> None: ...
    def end_of_input(self) -> None: ...


class Ears:
    """Runs on its caller's thread."""

    def __init__(
        self, recogniser: Recogniser, pause: float, trouble: Trouble | None = None
    ) -> None:
        self._expected: Callable[[], Expected] = Expected
        self._crowd = MicrophoneMerge(recogniser, lambda: self._expected(), pause, trouble)
        self.identify: Callable[[Samples], str | None] | None = None  # a speaker, by their voice

    def attend(self, stage: Stage) -> None:
        self._expected = stage.expected
        self._crowd.prepare()

    def push(
        self,
        stage: Stage,
        frame: Samples,
        *,
        talking: bool = False,
        source: str = "",
        owner: str | None = None,
    ) -> None:
        """`talking`: the game master is, so the players' time to answer has not begun."""
        before, self._expected = self._crowd.now, stage.expected
        heard = self._crowd.push(source, frame, owner)
        if frames := round((self._crowd.now - before) / SECONDS):
            stage.tick(frames * SECONDS, quiet=not (talking or heard or self._crowd.speaking))
        if heard:
            self._hand_over(stage, heard)
            self._crowd.prepare()

    def flush(self, stage: Stage, source: str = "") -> None:
        self._hand_over(stage, self._crowd.close(source))

    def forget(self) -> None:
        """Sound was lost: what was being said is not to be acted on."""
        self._crowd.forget()

    def _hand_over(self, stage: Stage, utterances: list[Heard]) -> None:
        for heard in utterances:
            nameless = heard.speaker is None and heard.status != "ignored"
            if self.identify and nameless and heard.samples is not None:
                heard = replace(heard, speaker=self.identify(heard.samples))
            if not stage.done:
                stage.hear(heard)

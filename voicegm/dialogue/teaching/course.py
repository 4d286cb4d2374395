"""What a game must provide to be taught, from `lexicons/<lang>/phrases/lesson-NAME.yaml`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.host import Host
from voicegm.dialogue.understanding import Situation, Understanding
from voicegm.hearing.heard import Expected
from voicegm.language import data
from voicegm.words.judges import Judges


class Point(NamedTuple):
    """This is one rule, or one step of a lesson."""

    title: str
    text: str
    figures: Sequence[dict[str, str]]  # each has a picture, and may have a caption and a mark


class Ruling(NamedTuple):
    good: bool
    text: str


class Course(ABC):
    """A course is made from the setup of the game to come, so it teaches that very game."""

    host: ClassVar[type[Host[Any]]]
    move: ClassVar[str]  # the intent of the practice move
    words: ClassVar[int]  # how many words it takes

    def __init__(self, setup: Any, judges: Judges) -> None:
        self._setup, self._judges = setup, judges
        self._file = data.read(f"{judges.lang}/phrases/lesson-{self.host.rules.name}")
        self._values: dict[str, object] = {}  # that any line may hold

    @abstractmethod
    def rules(self) -> list[Point]:
        """List all the rules that are in force."""

    @abstractmethod
    def steps(self) -> list[Point]:
        """List what a newcomer must know to begin. The last step sets the practice move."""

    @abstractmethod
    def rule_on(self, words: Sequence[str]) -> Ruling:
        """Put a practice move before the game's own judges. They learn nothing from it."""

    @abstractmethod
    def _practice_setup(self) -> Any: ...

    def understand(self, said: Said) -> Action:
        understanding, situation, _ = self._practice
        return understanding.actions(said, situation)[0]

    def expected(self) -> Expected:
        understanding, situation, words = self._practice
        return understanding.expected(situation, words)

    @cached_property
    def _state(self) -> Any:
        return self.host.rules.start(self._practice_setup())[0]

    @cached_property
    def _referee(self) -> Host[Any]:
        return self.host(self._state.setup, self._judges)

    @cached_property
    def _practice(self) -> tuple[Understanding, Situation, Expected]:
        host, scene = self._referee, self._referee.scene(self._state, [])
        understanding = Understanding(host.rules.name, host.book, self._judges, scene)
        return understanding, Situation(scene, voices_known=True), host.expected(self._state)

    def _text(self, key: str, /, **values: object) -> str:
        line: str = self._file["lines"][key]
        return line.format(**self._values, **values)

    def _point(self, key: str, *more: str) -> Point:
        """Make the point of this name, with `more` lines after its own."""
        entry = self._file["points"][key]
        text = " ".join(self._text(name) for name in (key, *more))
        figures = [
            {name: value.format(**self._values) for name, value in figure.items()}
            for figure in entry["figures"]
        ]
        return Point(entry["title"], text, figures)

"""LINQ's rules and lesson."""

from collections.abc import Sequence

from voicegm.dialogue.linq.host import LinqHost
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.teaching.course import Course, Point, Ruling
from voicegm.games.linq.dealing import PLAYERS_FOR_HINTS
from voicegm.games.linq.state import SPARE, Setup
from voicegm.words.judges import Judges


class LinqCourse(Course):
    host, move, words = LinqHost, "clue", 1
    _setup: Setup

    def __init__(self, setup: Setup, judges: Judges) -> None:
        super().__init__(setup, judges)
        self._password: str = self._file["password"]
        target = Phrasebook(judges.lang, "linq").count("point", setup.target)
        self._values = {"password": self._password, "target": target}

    def rules(self) -> list[Point]:
        setup = self._setup
        points = [self._roles(), self._words()]
        points += [self._point("family", "dealt_again" if self._strict else "no_points")]
        points += [self._vote(), self._point("score"), self._point("win")]
        if SPARE in setup.seats:
            points.append(self._point("spare"))
        if len(setup.players) >= PLAYERS_FOR_HINTS and not setup.box:
            points.append(self._point("hint"))
        return points

    def steps(self) -> list[Point]:
        spare = [self._point("spare")] if SPARE in self._setup.seats else []
        score = self._point("score", "win")
        return [self._roles(), *spare, self._words(), self._vote(), score, self._point("practice")]

    def rule_on(self, words: Sequence[str]) -> Ruling:
        judges = self._judges
        word = judges.form.bare(" ".join(words))
        if judges.one_word(word).answer == "no":
            return Ruling(False, self._text("not_one_word"))
        family = judges.family(self._password, word).answer
        return Ruling(family == "no", self._text(f"family_{family}", word=word))

    @property
    def _strict(self) -> bool:
        return self._setup.strict_family and not self._setup.box

    def _practice_setup(self) -> Setup:
        return Setup(self._setup.players, 0, (self._password,))

    def _roles(self) -> Point:
        return self._point("roles", "on_phones" if self._setup.tells_roles else "in_booklets")

    def _words(self) -> Point:
        return self._point("words", *(["chief"] if self._setup.chiefs else []))

    def _vote(self) -> Point:
        pointing = "pointing" in self.host.variants_of(self._setup)
        return self._point("vote", *(["pointing"] if pointing else []))

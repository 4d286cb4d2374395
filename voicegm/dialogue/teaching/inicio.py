"""INICIO's rules and lesson."""

from collections.abc import Sequence
from functools import cached_property

from voicegm.dialogue.inicio.host import InicioHost
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.teaching.course import Course, Point, Ruling
from voicegm.games.base import Refused
from voicegm.games.inicio import claims, rules
from voicegm.games.inicio.moves import Claim
from voicegm.games.inicio.state import Setup, State
from voicegm.words.deck import Card, built_in
from voicegm.words.judges import Judges

_IN_PRACTICE = (
    "second-letter",
    "adjacent",
    "gentle",
)  # the variants that change what a good pair is


class InicioCourse(Course):
    host, move, words = InicioHost, "claim", 2
    _setup: Setup

    def __init__(self, setup: Setup, judges: Judges) -> None:
        super().__init__(setup, judges)
        layout = setup.layout
        groups = {"sides": layout.sides, "centre": layout.centre, "row": layout.rows}
        self._values = {kind: "".join(map(str, sum(each[:1], ()))) for kind, each in groups.items()}

    def rules(self) -> list[Point]:
        setup, plays = self._setup, self._plays
        points = [self._pair(), self._point("visible"), self._how()]
        if not plays("gentle"):
            points.append(
                self._point("once", *(["even_refused"] if setup.every_word_counts else []))
            )
        if self._game.has_specials:
            points += [self._point("sides"), self._point("centre")]
        if self._triples:
            limit = [] if setup.any_word_in_triples else ["no_colours"]
            points.append(self._point("triple", *self._triples, *limit))
        if any(card.opaque for card in setup.cards):
            points.append(self._point("opaque"))
        if not plays("box"):
            points.append(self._point("stuck"))
        return [*points, self._end()]

    def steps(self) -> list[Point]:
        specials = [self._specials()] if self._game.has_specials else []
        practice = self._point("practice", "practice_second" if self._second else "practice_first")
        visible = self._point("visible", *([] if self._plays("gentle") else ["once"]))
        return [self._pair(), visible, self._how(), *specials, self._end(), practice]

    def rule_on(self, words: Sequence[str]) -> Ruling:
        state, referee = self._state, Referee(self._state.setup, self._judges)
        words = referee.best_spelling(state, Claim(None, ()), words[:3])
        piles = claims.rule_on(state, referee.claim(state, Claim(None, ()), words, doubts=True))
        if isinstance(piles, Refused):
            return Ruling(False, self._referee.announce(piles, state)[0].text)
        return Ruling(True, self._text("good_pair", words=", ".join(words)))

    def _plays(self, variant: str) -> bool:
        return variant in self._setup.variants

    @property
    def _second(self) -> bool:
        return self._plays("second-letter")

    def _practice_setup(self) -> Setup:
        shown = [figure["picture"] for figure in self._file["points"]["practice"]["figures"]]
        faces = tuple(face for face in built_in(self._judges.lang).faces if face.id in shown)
        variants = tuple(filter(self._plays, _IN_PRACTICE))
        return Setup(self._setup.players, tuple(map(Card, shown)), faces, variants)

    def _pair(self) -> Point:
        limits = filter(self._plays, ("gentle", "adjacent", "chiper"))
        return self._point("second_letter" if self._second else "pair", *limits)

    def _how(self) -> Point:
        more = filter(self._plays, ("hidden", "box", "printed"))
        return self._point("turns" if self._plays("turns") else "race", *more)

    def _specials(self) -> Point:
        if not self._triples:
            return self._point("specials")
        point = self._point("specials", "triple", *self._triples)
        return point._replace(figures=[*point.figures, *self._point("triple").figures])

    @cached_property
    def _game(self) -> State:
        return rules.start(self._setup)[0]

    @property
    def _triples(self) -> list[str]:
        """Name the line that says what a triple does, if it does anything."""
        return [] if self._game.triple == "none" else [f"triple_{self._game.triple}"]

    def _end(self) -> Point:
        if self._plays("coop"):
            return self._point("coop", *([] if self._plays("turns") else ["clock"]))
        return self._point("win", *filter(self._plays, ("teams",)))

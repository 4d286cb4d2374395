"""A LINQ player. As an innocent it plays the spy of a password that it makes up."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

from voicegm.bots.associations import Associations
from voicegm.bots.bot import Bot, Speed
from voicegm.bots.clues import Clues
from voicegm.dialogue.actions import Action
from voicegm.dialogue.linq.chiefs import Chief, chiefs
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.games.linq.state import SPARE, Setup
from voicegm.words.judges import Judges

_SECONDS: dict[Speed, float] = {"slow": 5.0, "normal": 3.0, "fast": 1.5}
# The odds that an innocent notices how close two words are. One that missed nothing would know
# the spies' own list by heart, and unmask them in nearly every round.
_ATTENTION: dict[Speed, float] = {"slow": 0.05, "normal": 0.1, "fast": 0.4}
_FOLLOWING = 0.6  # how often an innocent builds its bluff on someone else's word
_PARTNER = 0.6  # two words that come to less than this closeness are not a partner's
_PAIR = 0.3  # likewise for what is noticed between two players' words


class LinqBot(Bot):
    def __init__(
        self,
        name: str,
        seed: int,
        speed: Speed,
        seats: Sequence[str],
        clues: Clues,
        chiefs: Mapping[str, Chief],
    ) -> None:
        super().__init__(name, seed)
        self._seconds, self._attention, self._seats = _SECONDS[speed], _ATTENTION[speed], seats
        self._clues, self._chiefs = clues, chiefs
        self._chief: Chief | None = None
        self._password: str | None = None
        self._cleared: str | None = None  # by the Indice
        self._pretext: str | None = None
        self._words: list[tuple[str, str]] = []  # player and word
        self._tried: set[str] = set()  # its own this round, whatever became of them
        self._again: list[str] = []  # undone with another's word: new ones would tell more
        self._voting = False

    def tell(self, line: Line) -> None:
        fields, player = line.fields, line.fields.get("player")
        match line.event:
            case "round":  # also said on resuming, so it does not clear the words
                self._chief = self._chiefs.get(fields["chief"] or "")
            case "role":
                self._password, self._cleared = fields["password"], fields["hint"]
            case "turn":
                self._turn_of(player)
            case "refused" if fields["reason"] in ("theme", "not_one_word"):
                self._turn_of(player)
            case "word":
                self._take_back(player)
                self._words.append((fields["player"], fields["word"]))
                self._rest()
            case "word_withdrawn":
                own = [i for i, (by, _) in enumerate(self._words) if by == player]
                self._words = [word for i, word in enumerate(self._words) if i not in own[-1:]]
            case "taken_back" if count := fields["events"].count("word"):
                undone, self._words = self._words[-count:], self._words[:-count]
                self._again[:0] = [word for by, word in undone[1:] if by == self.name]
            case "voting":
                self._words = [(p, word) for p, words in fields["words"].items() for word in words]
                self._call_to_vote()
            case "vote_awaited" if player == self.name:
                self._call_to_vote()
            case "voted" if player == self.name:
                self._rest()
            case "reveal" | "round_scored" | "reseated" if fields.get("now", True):
                self._words, self._tried, self._pretext, self._again = [], set(), None, []
                self._rest()

    def _turn_of(self, player: str | None) -> None:
        self._take_back(player)
        self._voting = False
        self._think(self._seconds) if player == self.name else self._rest()

    def _take_back(self, player: str | None) -> None:
        """Nobody speaks twice running: their last word was undone, corrected or challenged."""
        if self._words and self._words[-1][0] == player:
            self._words.pop()

    def _call_to_vote(self) -> None:
        if not (self._voting and self._spoke):
            self._voting, self._spoke, self.due = True, False, 0.0

    def _decide(self) -> Action | None:
        return self._vote() if self._voting else self._word()

    def _word(self) -> Action | None:
        # A spy makes a bluff up too, so that both roles take as long.
        self._pretext = self._pretext or self._bluff()
        password, said = self._password or self._pretext, {word for _, word in self._words}
        for taken in (said | self._tried, self._tried - said, ()):  # words may repeat, at a pinch
            again = self._again.pop(0) if self._again else None
            if word := again or self._clues.choose(password, self._chief, taken, self._chance):
                self._tried.add(word)
                return Action("clue", (word,))
        self._think(self._seconds)
        return None

    def _bluff(self) -> str:
        others = [word for player, word in self._words if player != self.name]
        follows = others and self._chance.random() < _FOLLOWING
        suggested = self._clues.suggested_by(self._chance.choice(others)) if follows else []
        return self._chance.choice(suggested or self._clues.passwords)

    def _vote(self) -> Action:
        suspects = [s for s in self._seats if s not in (self.name, self._cleared, SPARE)]
        self._chance.shuffle(suspects)
        given = {seat: [word for by, word in self._words if by == seat] for seat in suspects}
        pair = self._closest(given)  # by a spy too, again for the time that it takes
        if self._password:
            pair = (self.name, self._partner(self._password, given))
        # In seat order: a spy who always named itself first would be heard doing so.
        return Action("vote", players=tuple(seat for seat in self._seats if seat in pair))

    def _partner(self, password: str, given: Mapping[str, list[str]]) -> str:
        def evidence(seat: str) -> float:
            if any(self._clues.is_forbidden(password, word) for word in given[seat]):
                return -1.0  # no spy would have said that
            return sum(self._clues.closeness(password, word) for word in given[seat])

        best = max(given, key=evidence)
        return SPARE if SPARE in self._seats and evidence(best) < _PARTNER else best

    def _closest(self, given: Mapping[str, list[str]]) -> tuple[str, str]:
        evidence = {
            (first, second): sum(
                self._clues.closeness(one, other)
                for one, other in product(given[first], given[second])
                if self._chance.random() < self._attention
            )
            for first, second in combinations(given, 2)
        }
        best = max(evidence, key=evidence.__getitem__)
        return (best[0], SPARE) if SPARE in self._seats and evidence[best] < _PAIR else best


def seat(setup: Setup, names: Sequence[str], speed: Speed, judges: Judges, seed: int) -> list[Bot]:
    if setup.box:
        raise VoicegmError("bots cannot read the publisher's booklets")
    lists, known = Associations(judges.lang, judges.meaning), chiefs(judges.lang, setup.pack.themes)
    return [LinqBot(name, seed, speed, setup.seats, Clues(judges, lists), known) for name in names]

"""A LINQ player. As an innocent it plays the spy of a password that the others' words suggest."""

from collections.abc import Mapping, Sequence
from itertools import combinations, product

from voicegm.bots.associations import Associations
from voicegm.bots.bot import Bot, Speed
from voicegm.bots.characters import Character, character
from voicegm.bots.clues import Aim, Clues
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
_LIKELY = 0.5  # the closeness to its password at which a word is worth answering
_WHIM = 0.7  # the closeness that luck may add to a pretext
_PARTNER = 0.6  # two words that come to less than this closeness are not a partner's
_PAIR = 0.45  # and a fainter link between two players' words goes unnoticed


class LinqBot(Bot):
    def __init__(
        self,
        name: str,
        seed: int,
        speed: Speed,
        seats: Sequence[str],
        clues: Clues,
        chiefs: Mapping[str, Chief],
        manner: Character,
    ) -> None:
        super().__init__(name, seed)
        self._character, self._seats = manner, seats
        self._seconds = _SECONDS[speed] * manner.slowness
        self._attention = _ATTENTION[speed] * manner.watchfulness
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
                self._clues.prepare(self._chief)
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
        self._pretext = self._bluff()
        password, said = self._password or self._pretext, {word for _, word in self._words}
        aim = self._aim(password)
        for taken in (said | self._tried, self._tried - said, ()):  # words may repeat, at a pinch
            again = self._again.pop(0) if self._again else None
            if word := again or self._clues.choose(password, self._chief, taken, self._chance, aim):
                self._tried.add(word)
                return Action("clue", (word,))
        self._think(self._seconds)
        return None

    def _aim(self, password: str) -> Aim:
        """Start obliquely, answer a likely partner once, and speak plainer if none has shown."""
        place = next((i for i, (by, _) in enumerate(self._words) if by == self.name), None)
        partner = self._likely_partner(password, self._words)
        if place is None:
            return Aim(answering=partner)
        own = self._words[place][1]
        if self._likely_partner(password, self._words[:place]):
            return Aim(own=own)
        return Aim(not partner or self._chance.random() < self._character.daring, partner, own)

    def _likely_partner(self, password: str, words: Sequence[tuple[str, str]]) -> str:
        """Give the word of another player that most seems to hint at this password, or ""."""
        rated = (
            (self._clues.closeness(password, word), word)
            for player, word in words
            if player != self.name and not self._clues.is_forbidden(password, word)
        )
        closeness, word = max(rated, default=(0.0, ""))
        return word if closeness >= _LIKELY else ""

    def _bluff(self) -> str:
        """Make up a password, as a rule one that would explain the words said so far."""
        others = [word for player, word in self._words if player != self.name]
        follows = self._chance.random() < self._character.following
        suggested = {p: None for word in others if follows for p in self._clues.suggested_by(word)}

        def explains(password: str) -> float:
            links = (self._clues.closeness(password, word) for _, word in self._words)
            return sum(link for link in links if link >= _PAIR) + self._chance.random() * _WHIM

        fallback = self._pretext or self._chance.choice(self._clues.passwords)
        return max(suggested, key=explains, default=fallback)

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
        """Pick the players whose words it links, or failing that those with the oddest words."""

        def noticed(pair: tuple[str, str]) -> float:
            links = (
                self._clues.closeness(*words)
                for words in product(given[pair[0]], given[pair[1]])
                if self._chance.random() < self._attention
            )
            return sum(link for link in links if link >= _PAIR)

        evidence = {pair: noticed(pair) for pair in combinations(given, 2)}
        oddity = {seat: sum(map(self._clues.oddity, words)) for seat, words in given.items()}
        best = max(evidence, key=lambda pair: (evidence[pair], oddity[pair[0]] + oddity[pair[1]]))
        alone = SPARE in self._seats and not evidence[best]
        return (max(best, key=oddity.__getitem__), SPARE) if alone else best


def seat(setup: Setup, names: Sequence[str], speed: Speed, judges: Judges, seed: int) -> list[Bot]:
    if setup.box:
        raise VoicegmError("bots cannot read the publisher's booklets")
    lang = judges.lang
    clues, known = (
        Clues(judges, Associations(lang, judges.meaning)),
        chiefs(lang, setup.pack.themes),
    )
    return [
        LinqBot(name, seed, speed, setup.seats, clues, known, character(name, lang))
        for name in names
    ]

"""An INICIO player, who thinks of everyday words first and does not remember everything."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from voicegm.bots.bot import Bot, Speed
from voicegm.bots.pairs import Pairs, Words
from voicegm.dialogue.actions import Action
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.games.inicio.state import PILES, Setup, Source
from voicegm.words.judges import Judges


class Skill(NamedTuple):
    seconds: float  # for one look at the table
    words: int  # that each look adds, for each card
    memory: float  # the odds of still knowing an opaque card after each change of the table


SKILLS: dict[Speed, Skill] = {
    "slow": Skill(24.0, 3, 0.6),
    "normal": Skill(13.0, 4, 0.75),
    "fast": Skill(7.0, 6, 0.9),
}
_TRIPLE = 0.005  # the odds of seeing one: many tables have one, and it ends the game
_LOOKS_IN_A_TURN = 2
_TURN = 0.3  # of a look's seconds: with no race, waiting for a bot is no fun
_CHOOSING = 1.5  # seconds, for a bonus
_RECALLED = 4  # words of an opaque card


class InicioBot(Bot):
    def __init__(self, name: str, seed: int, speed: Speed, setup: Setup, pairs: Pairs) -> None:
        """The bot's `setup` holds the rules, and tells of the cards only which are opaque."""
        super().__init__(name, seed)
        self._skill, self._setup, self._pairs = SKILLS[speed], setup, pairs
        self._opaque = {card.front for card in setup.cards if card.opaque}
        self._by_turns = "turns" in setup.variants
        self._team = setup.players if "coop" in setup.variants else (name,)
        self._tops: dict[Source, str] = {}  # what it can see or remembers
        self._sizes: dict[Source, int] = {}
        self._remembered: set[str] = set()
        self._claims: list[Mapping[str, Any]] = []
        self._won: Counter[str] = Counter()  # roughly: only to choose whom to rob
        self._spent: set[str] = set()  # lemmas that it will not try, beside those of the claims
        self._looks = 0
        self._my_turn = self._over = False
        self._bonus: str | None = None  # the player who has one to choose
        self._asked_for: set[Source] = set()

    @property
    def awaited(self) -> bool:
        return self._bonus == self.name if self._bonus else self._my_turn

    def tell(self, line: Line) -> None:
        fields, player = line.fields, line.fields.get("player")
        match line.event:
            case "board":
                self._see(fields)
            case "teams":
                self._team = next(team for team in fields["teams"] if self.name in team)
            case "turn":
                self._my_turn = player == self.name
            case "claim":
                self._claims.append(fields)
                self._won[fields["player"]] += len(fields["words"])
                self._my_turn, self._bonus, self._asked_for = False, None, set()
            case "question" if fields["about"] == "bonus":
                self._bonus = player
            case "bonus":
                self._won[fields["player"]] += 1
                self._bonus = None
            case "score":
                self._won = Counter(fields["scores"])
                return
            case "undone":
                own = [i for i, claim in enumerate(self._claims) if claim["player"] == player]
                if fields["move"] == "claim" and own:
                    del self._claims[own[-1]]
                self._over, self._bonus, self._asked_for = False, None, set()
            case "refused":
                if player == self.name or self._setup.every_word_counts:
                    self._spend(fields["words"])
                if fields["reason"] == "challenged":
                    self._over, self._bonus = False, None
                elif player != self.name:
                    return
            case "game_over":
                self._over = True
            case _:
                return
        self._start_looking()

    def _see(self, board: Mapping[str, Any]) -> None:
        tops: dict[Source, str] = dict(zip(PILES, board["tops"], strict=True))
        self._sizes = dict(zip(PILES, board["sizes"], strict=True))
        # The line names every opaque card, but players are shown one only while it is fresh.
        glimpsed = {tops[pile] for pile in board["opaque"] if pile in board["fresh"]}
        kept = (f for f in sorted(self._remembered) if self._chance.random() < self._skill.memory)
        self._remembered = {*kept, *glimpsed}
        tops |= {p: face for p, face in board["score_tops"].items() if p not in self._team}
        hidden = self._opaque - self._remembered
        self._tops = {pile: face for pile, face in tops.items() if face and face not in hidden}
        if board["unnamed"]:  # the game master is waiting to be told of a printed card
            self._tops = {}

    def _start_looking(self) -> None:
        self._looks = 0
        if self._over or ((self._bonus or self._by_turns) and not self.awaited):
            self._rest()
        elif self._bonus:
            self._think(_CHOOSING)
        elif self._by_turns:
            self._think(_TURN * self._skill.seconds)
        else:
            self._think(self._skill.seconds)

    def _decide(self) -> Action | None:
        if self._bonus:
            return self._choose_bonus()
        self._looks += _LOOKS_IN_A_TURN if self._by_turns else 1
        if claim := self._claim():
            return claim
        if self._by_turns:
            return Action("pass")
        self._think(self._skill.seconds / 2)
        return None

    def _claim(self) -> Action | None:
        claimed = (word for claim in self._claims for word in claim["words"])
        used = self._spent.union(*map(self._pairs.lemmas, claimed))
        count = self._looks * self._skill.words
        ideas = {
            pile: self._pairs.ideas(face, _RECALLED if face in self._opaque else count, used)
            for pile, face in self._tops.items()
        }
        pairs = self._pairs.pairs(ideas)
        self._chance.shuffle(pairs)
        triples = self._pairs.triples(ideas) if self._chance.random() < _TRIPLE else []
        words = next(iter([*triples, *pairs]), None)
        if words is None:
            return None
        self._spend(words)  # if the table takes them back, it will not insist
        return Action("triple" if len(words) == 3 else "claim", words)

    def _choose_bonus(self) -> Action | None:
        claim = self._claims[-1] if self._claims else {}
        worth: dict[Source, int]
        if claim.get("special") == "sides":
            worth = {p: size for p, size in self._sizes.items() if size and p not in claim["piles"]}
        else:
            worth = {p: self._won[p] for p in self._setup.players if p not in self._team}
        left = [source for source in worth if source not in self._asked_for]
        if not left:  # the game master will choose
            self._rest()
            return None
        self._asked_for.add(source := max(left, key=worth.__getitem__))
        if isinstance(source, str):
            return Action("pick_player", players=(source,))
        return Action("pick_pile", piles=(source,))

    def _spend(self, words: Words) -> None:
        self._spent.update(*map(self._pairs.lemmas, words))


def seat(setup: Setup, names: Sequence[str], speed: Speed, judges: Judges, seed: int) -> list[Bot]:
    if "box" in setup.variants:
        raise VoicegmError("bots cannot see the publisher's cards")
    # The deck as anyone may know it: sorted, so that nothing is left of the deal.
    public = replace(
        setup,
        cards=tuple(sorted((c for c in setup.cards if c.opaque), key=lambda card: card.front)),
        faces=tuple(sorted(setup.faces, key=lambda face: face.id)),
    )
    pairs = Pairs(public, judges)
    return [InicioBot(name, seed, speed, public, pairs) for name in names]

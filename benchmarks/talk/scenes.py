"""Brings a new game, or a new evening, to the moment at which a case's line is said."""

from dataclasses import replace
from functools import cached_property
from pathlib import Path

import yaml

from voicegm.api import Game
from voicegm.config import Config
from voicegm.dialogue.host import Choice
from voicegm.session import equipment
from voicegm.session.evening import Evening
from voicegm.table import opening
from voicegm.table.table import Table
from voicegm.words.memory import Memory

PLAYERS = ("Lola", "Pedro", "Jack", "Zoé")
LINQ = ("clue", "given", "vote", "voted")
INICIO = ("table", "won", "refused", "sides", "centre", "paused")
IN_GAME = (*LINQ, *INICIO, "yes_no")
SET_UP = ("game", "names", "more", "variants", "playing", "over")

_SEED, _PASSWORD = 1, "gorille"
_UNDERNEATH = ["igloo iceberg kiwi koala"] * 20  # cards, so that no pile runs out


class OpenGame(Game):
    """This is the public `Game`, with its table in view."""

    @property
    def table(self) -> Table:
        return self._table


class _SameEvening(Evening):
    """This evening deals alike on every run."""

    def choose(self, game: str, variants: tuple[str, ...]) -> Choice:
        return replace(super().choose(game, variants), seed=_SEED, shuffle=False)


class Scenes:
    """All its games share one set of judges, so only one may be in play at a time."""

    def __init__(self, lang: str, folder: Path) -> None:
        """Write the decks and the password into `folder`."""
        text = Path(__file__).with_name("scenes.yaml").read_text(encoding="utf-8")
        written = yaml.safe_load(text)[lang]
        self.scripts: dict[str, list[str]] = written["scripts"]
        self.steps: dict[str, str] = written["steps"]
        self.agree, self.disagree = written["agree"], written["disagree"]
        self.challenge = written["challenge"]
        self._judges = equipment.judges(lang, Memory())
        self._long = _settings(lang, folder / "long", [*written["cards"], *_UNDERNEATH])
        self._short = _settings(lang, folder / "short", written["cards"])

    def seats(self, scene: str) -> dict[str, str]:
        """Tell who {me}, {A}, {B} and {C} are: the players, in the order of their turns."""
        order = self._linq_order if scene in LINQ else PLAYERS
        return dict(zip(("me", "A", "B", "C"), order, strict=True))

    def game(self, scene: str) -> OpenGame:
        seats = self.seats(scene)
        game = self._deal("linq" if scene in LINQ else "inicio")
        for line in self.scripts[scene]:
            game.say(line.format_map(seats))
        return game

    def evening(self) -> Evening:
        """Open an evening whose deck has one card a pile, so that one pair ends an INICIO."""
        self._judges.memory = Memory()
        evening = _SameEvening(self._judges, self._short, lambda _: None)
        evening.greet()
        return evening

    @cached_property
    def _linq_order(self) -> tuple[str, ...]:
        with self._deal("linq") as game:
            return game.table.game.state.round.order

    def _deal(self, name: str) -> OpenGame:
        self._judges.memory = Memory()  # or a case would inherit the rulings of the one before
        choice = Choice(name, PLAYERS, _SEED, seeded=True, shuffle=False)
        saved = opening.new_game(choice, self._judges, self._long)
        return OpenGame(saved, self._judges, self._long, resumed=False)


def _settings(lang: str, folder: Path, cards: list[str]) -> Config:
    folder.mkdir()
    rows = [f"{number},{words}" for number, words in enumerate(cards, 1)]
    (folder / "deck.csv").write_text("\n".join(["card,words", *rows]), encoding="utf-8")
    (folder / "passwords.txt").write_text(_PASSWORD, encoding="utf-8")
    words = {"deck": "deck.csv", "passwords": "passwords.txt"}
    return Config.model_validate({"lang": lang, "words": words}, context=folder)

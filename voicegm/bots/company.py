"""The bots of one game, and the only place that sees what they must not."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voicegm.bots.associations import Associations
from voicegm.bots.bot import Bot, Speed
from voicegm.bots.clues import Clues
from voicegm.bots.inicio import InicioBot
from voicegm.bots.linq import LinqBot
from voicegm.bots.pairs import Pairs
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.linq.chiefs import chiefs
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.games.inicio.state import Setup as InicioSetup
from voicegm.games.linq.state import Setup as LinqSetup
from voicegm.words.judges import Judges

_ANSWERING = 8.0  # seconds left to people after a question: a bot's move would settle it


class Company:
    def __init__(
        self, game: str, setup: Any, names: Sequence[str], speed: Speed, judges: Judges, seed: int
    ) -> None:
        self._bots: list[Bot] = []
        self._paused, self._held = False, 0.0
        self._racing = game == "inicio"
        if not names:
            return
        if stranger := next((name for name in names if name not in setup.players), None):
            raise VoicegmError(f"the bot {stranger} has no seat in this game")
        book = HOSTS[game](setup, judges).book
        seat = _inicio_bots if game == "inicio" else _linq_bots
        self._bots = seat(setup, names, speed, judges, book, seed)

    def tell(self, line: Line) -> None:
        """Every line of the game, secret or not, as it comes."""
        if line.event == "pause":
            self._paused = bool(line.fields["paused"])
        elif line.event == "question":
            for_a_bot = any(line.fields.get("player") == bot.name for bot in self._bots)
            self._held = 0.0 if for_a_bot else _ANSWERING
        elif line.event in ("turn", "board", "voting", "vote_awaited"):  # the game has gone on
            self._held = 0.0
        for bot in self._bots:
            if line.to in (None, bot.name):
                bot.tell(line)

    def tick(self, seconds: float) -> list[str]:
        """The lines that bots now say. With `math.inf`, only those whose turn it is, at once."""
        if self._paused:
            return []
        if self._held > 0 and not math.isinf(seconds):
            self._held -= seconds
            return []
        ready = [bot for bot in self._bots if bot.is_ready(seconds)]
        lines = []
        for bot in sorted(ready, key=lambda bot: bot.due or 0.0):
            if line := bot.speak():
                lines.append(line)
                if self._racing:  # a second claim would be for cards that are gone
                    break
        return lines


def _linq_bots(
    setup: LinqSetup,
    names: Sequence[str],
    speed: Speed,
    judges: Judges,
    book: Phrasebook,
    seed: int,
) -> list[Bot]:
    if setup.box:
        raise VoicegmError("bots cannot read the publisher's booklets")
    lists, known = Associations(judges.lang, judges.meaning), chiefs(judges.lang, setup.pack.themes)
    return [
        LinqBot(name, book, seed, speed, setup.seats, Clues(judges, lists), known) for name in names
    ]


def _inicio_bots(
    setup: InicioSetup,
    names: Sequence[str],
    speed: Speed,
    judges: Judges,
    book: Phrasebook,
    seed: int,
) -> list[Bot]:
    if "box" in setup.variants:
        raise VoicegmError("bots cannot see the publisher's cards")
    # The deck as anyone may know it: sorted, so that nothing is left of the deal.
    public = replace(
        setup,
        cards=tuple(sorted((c for c in setup.cards if c.opaque), key=lambda card: card.front)),
        faces=tuple(sorted(setup.faces, key=lambda face: face.id)),
    )
    pairs = Pairs(public, judges, book)
    return [InicioBot(name, book, seed, speed, public, pairs) for name in names]

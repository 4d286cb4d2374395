"""The one way to begin a game, for every front."""

from dataclasses import replace
from pathlib import Path

from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.table import journal
from voicegm.table.journal import Bots, Saved
from voicegm.words.judges import Judges


def new_game(
    choice: Choice,
    judges: Judges,
    config: Config,
    bots: Bots | None = None,
    folder: Path | None = None,
) -> Saved:
    """Deal a game and save it, ready for a `Table`. Raise `Unplayable` if it cannot be played."""
    bots = replace(bots or Bots(), seed=choice.seed)
    setup = hosts.set_up(choice, judges, config, bots.names)
    saved = journal.create(choice.game, judges.lang, setup, folder, bots)
    judges.memory.seat(tuple(player for player in choice.players if player not in bots.names))
    return saved

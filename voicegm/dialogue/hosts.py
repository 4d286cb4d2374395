"""The games that can be played, and the checks that come before any of them."""

import logging
from collections.abc import Collection, Iterable
from typing import Any

from voicegm.config import Config
from voicegm.dialogue.host import Choice, Host, Unplayable
from voicegm.dialogue.inicio.host import InicioHost
from voicegm.dialogue.linq.host import LinqHost
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import Busy, VoicegmError
from voicegm.games.base import check_players
from voicegm.language.spelling import fold, split
from voicegm.system.printable import printable
from voicegm.words.judges import Judges

HOSTS: dict[str, type[Host[Any]]] = {host.rules.name: host for host in (LinqHost, InicioHost)}

_LONGEST_NAME = 40


def seat(names: Iterable[str]) -> tuple[str, ...]:
    """Tidy these names, and raise unless each is a name that can be told from the others."""
    seated: dict[str, str] = {}
    for name in (" ".join(printable(name).split()) for name in names):
        key = fold(" ".join(split(name)))
        if not key or set(name) & set(":()") or len(name) > _LONGEST_NAME:
            raise VoicegmError(
                f"'{name}' cannot be a name: it needs a letter, no colon or brackets, "
                f"and {_LONGEST_NAME} characters at most"
            )
        if key in seated:
            raise VoicegmError(f"two players have the same name: {seated[key]} and {name}")
        seated[key] = name
    return tuple(seated.values())


def set_up_book(lang: str, manner: Manner | None = None) -> Phrasebook:
    """Open the phrases of the talk between games, to which each game adds its own."""
    return Phrasebook(lang, "set-up", manner=manner, games=HOSTS)


def explain(error: VoicegmError, book: Phrasebook) -> str:
    """Word a fault for the table. One that we can only word in English goes to the log."""
    if isinstance(error, Unplayable):
        return error.told
    if isinstance(error, Busy):
        return book.text("game_elsewhere")
    logging.getLogger("voicegm").warning("%s", error)
    return book.text("fault")


def set_up(choice: Choice, judges: Judges, config: Config, bots: Collection[str] = ()) -> Any:
    """Deal the game that was asked for, or raise `Unplayable`."""
    host, title = HOSTS[choice.game], choice.game.upper()
    book, seats = Phrasebook(judges.lang, choice.game), host.rules.seats
    if bots and (reason := host.bars_bots(choice.variants)):
        raise Unplayable(book.text(reason))
    if unknown := [variant for variant in choice.variants if variant not in host.variants]:
        raise Unplayable(
            book.text("no_such_variant", game=title),
            f"{title} has no variant '{unknown[0]}': choose from {', '.join(host.variants)}",
        )
    try:
        check_players(title, choice.players, seats)
    except VoicegmError as error:
        told = book.text("how_many", game=title, fewest=seats[0], most=seats[-1])
        raise Unplayable(told, str(error)) from error
    return host.set_up(choice, judges, config)

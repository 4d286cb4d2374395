"""The games that can be played, and the checks that come before any of them."""

from collections.abc import Collection, Iterable
from typing import Any

from voicegm.config import Config
from voicegm.dialogue.host import Choice, Host
from voicegm.dialogue.inicio.host import InicioHost
from voicegm.dialogue.linq.host import LinqHost
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold, split
from voicegm.system.printable import printable
from voicegm.words.judges import Judges

HOSTS: dict[str, type[Host[Any]]] = {host.rules.name: host for host in (LinqHost, InicioHost)}

_LONGEST_NAME = 40


def seat(names: Iterable[str]) -> tuple[str, ...]:
    """The names, tidied, once they are known to be names that can be told apart."""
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


def set_up(choice: Choice, judges: Judges, config: Config) -> Any:
    host = HOSTS[choice.game]
    if unknown := [variant for variant in choice.variants if variant not in host.variants]:
        raise VoicegmError(
            f"{choice.game.upper()} has no variant '{unknown[0]}': "
            f"choose from {', '.join(host.variants)}"
        )
    setup = host.set_up(choice, judges, config)
    host.rules.start(setup)  # refuses a wrong number of players
    return setup


def check_bots(choice: Choice, bots: Collection[str], lang: str) -> None:
    """A bot can read neither the publisher's booklets nor their cards."""
    if bots and "box" in choice.variants:
        raise VoicegmError(Phrasebook(lang, choice.game).text("no_bots_with_the_box"))

"""The commands and their options."""

from argparse import SUPPRESS, ArgumentParser
from pathlib import Path
from typing import Any, NoReturn

from voicegm.errors import VoicegmError

JUDGES = {
    "one-word": "TEXT",
    "family": "PASSWORD WORD",
    "theme": "THEME WORD",
    "letter": "WORD WORD",
    "repeat": "WORD WORD",
    "visible": "CARD WORD",
}


class _Parser(ArgumentParser):
    def __init__(self, **options: Any) -> None:
        # No abbreviations: one that worked would have to go on working as options are added.
        super().__init__(allow_abbrev=False, argument_default=SUPPRESS, **options)

    def error(self, message: str) -> NoReturn:
        raise VoicegmError(f"{message} (see {self.prog} --help)")


def parser() -> ArgumentParser:
    root = _Parser(
        prog="voicegm",
        description="An offline game master for LINQ and INICIO. "
        "With no command, it sets a game up by conversation.",
    )
    _common(root)
    _at_table(root)
    unset: tuple[str, ...] = (
        "lang",
        "config",
        "audio",
        "voice_out",
        "engine",
        "model",
        "words",
        "seed",
    )
    unset += ("deck", "passwords", "theme")
    off = ("json", "typed", "mute", "no_shuffle")
    root.set_defaults(run="play:converse", **dict.fromkeys(unset), **dict.fromkeys(off, False))
    commands = root.add_subparsers(metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        _common(added)
        return added

    play = command("play", "play:play", "referee a game")
    play.add_argument("game", type=str.lower, choices=("linq", "inicio"))
    play.add_argument("--players", required=True, metavar="A,B,C", help="names, in seat order")
    play.add_argument(
        "--variant",
        action="append",
        default=[],
        type=str.lower,
        metavar="NAME",
        help="LINQ: chef, box. INICIO: coop, chiper, adjacent, second-letter, teams, box, printed",
    )
    play.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same game")
    _own_words(play)
    play.add_argument("--no-shuffle", action="store_true", help="deal the deck in its order")
    _at_table(play)
    _at_table(command("resume", "play:resume", "go on with the last unfinished game"))

    history = command("history", "history:run", "list past games, or replay one")
    history.add_argument("game", nargs="?", default=None, help="its number in the list, or its id")

    demo = command("demo", "demo:run", "play both games with synthetic players")
    _recogniser(demo)
    _voice(demo)

    hear = command("hear", "hear:run", "show what is heard in audio files")
    hear.add_argument("files", nargs="+", metavar="FILE")
    hear.add_argument("--words", type=Path, metavar="LIST", help="expected words, one a line")
    _recogniser(hear)

    check = command("check", "check:run", "ask one judge")
    check.epilog = "; ".join(f"{judge} {takes}" for judge, takes in JUDGES.items())
    check.add_argument("judge", choices=JUDGES)
    check.add_argument("words", nargs="+", metavar="ARG", help="or -, for cases on standard input")

    _own_words(check)
    check.add_argument(
        "--second", action="store_true", default=False, help="for letter: the second"
    )
    check.add_argument(
        "--spoken", action="store_true", default=False, help="for family: said aloud"
    )

    deck = command("deck", "deck:run", "print an INICIO deck, or check how it plays")
    deck.add_argument("action", choices=("print", "check"))
    deck.add_argument("--deck", type=Path, metavar="FILE", help="your own, in place of ours")
    deck.add_argument("--out", type=Path, default=Path("deck.pdf"), metavar="FILE.pdf")

    models = command("models", "models:run", "list, fetch or remove models")
    models.add_argument("action", nargs="?", default="list", choices=("list", "fetch", "remove"))
    models.add_argument("names", nargs="*", default=[], metavar="NAME")
    models.add_argument(
        "--from", dest="source", default=None, type=Path, metavar="FOLDER", help="do not download"
    )

    voices = command("voices", "voices:run", "list, learn or erase the players' voice profiles")
    voices.add_argument("action", nargs="?", default="list", choices=("list", "learn", "erase"))
    voices.add_argument("names", nargs="*", default=[], metavar="NAME", help="for erase: or all")
    voices.add_argument("--audio", type=Path, metavar="FILE", help="learn from a recording")

    doctor = command("doctor", "doctor:run", "check the microphone, the voice and the models")
    doctor.add_argument("--audio", type=Path, metavar="FILE", help="in place of the microphone")
    doctor.add_argument(
        "--save", action="store_true", default=False, help="keep the model that fits this machine"
    )
    return root


def _common(options: ArgumentParser) -> None:
    options.add_argument("--lang", type=str.lower, choices=("fr", "en"), help="default: fr")
    options.add_argument("--config", type=Path, metavar="FILE", help="settings, as in config.yaml")
    options.add_argument("--json", action="store_true", help="JSON Lines, secrets included")


def _own_words(options: ArgumentParser) -> None:
    file: dict[str, Any] = {"type": Path, "metavar": "FILE"}
    options.add_argument("--deck", **file, help="your own INICIO deck")
    options.add_argument("--passwords", **file, action="append", help="your own LINQ passwords")
    options.add_argument("--theme", **file, action="append", help="your own Chef de mission")


def _at_table(options: ArgumentParser) -> None:
    source = options.add_mutually_exclusive_group()
    source.add_argument("--audio", type=Path, metavar="FILE", help="hear a recording")
    source.add_argument("--typed", action="store_true", help="read lines such as 'Lola: pied'")
    _recogniser(options)
    _voice(options)


def _recogniser(options: ArgumentParser) -> None:
    options.add_argument("--engine", choices=("whisper", "vosk"), help="default: whisper")
    options.add_argument("--model", metavar="NAME_OR_FOLDER", help="see voicegm models")


def _voice(options: ArgumentParser) -> None:
    output = options.add_mutually_exclusive_group()
    output.add_argument("--voice-out", type=Path, metavar="FILE.wav", help="write the voice there")
    output.add_argument("--mute", action="store_true", help="only show the lines")

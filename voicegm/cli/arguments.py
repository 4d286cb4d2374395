"""The commands and their options."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any, NoReturn

from voicegm import __version__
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

    def format_help(self) -> str:
        if epilog := self.get_default("epilog"):  # it is too slow to make for every command
            self.epilog = epilog()
        return super().format_help()

    def error(self, message: str) -> NoReturn:
        raise VoicegmError(f"{message} (see {self.prog} --help)")


def parser() -> ArgumentParser:
    root = _Parser(
        prog="voicegm",
        description="An offline game master for LINQ and INICIO. "
        "With no command, it sets a game up by conversation.",
    )
    root.add_argument("--version", action="version", version=f"voicegm {__version__}")
    _common(root)
    _at_table(root)
    unset = ["lang", "config", "audio", "voice_out", "engine", "model"]
    unset += ["words", "seed", "deck", "passwords", "theme"]
    off = ("json", "typed", "mute", "no_shuffle", "plain")
    root.set_defaults(run="play:converse", **dict.fromkeys(unset), **dict.fromkeys(off, False))
    commands = root.add_subparsers(metavar="COMMAND")

    def command(name: str, run: str, summary: str) -> ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        _common(added)
        return added

    play = command("play", "play:play", "referee a game")
    play.add_argument("game", type=_game, help="one of those listed below")
    play.set_defaults(epilog=_games)
    play.add_argument("--players", required=True, metavar="A,B,C", help="names, in seat order")
    play.add_argument(
        "--variant",
        action="append",
        default=[],
        type=str.lower,
        metavar="NAME",
        help="one of the game's own, listed below",
    )
    play.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same game")
    play.add_argument(
        "--bots", type=int, choices=range(8), default=0, metavar="N", help="more seats"
    )
    play.add_argument(
        "--bot-speed", choices=("slow", "normal", "fast"), default="normal", help="in INICIO"
    )
    play.add_argument(
        "--booklets", type=int, default=None, metavar="SERIES", help="as printed on them"
    )
    _own_words(play)
    play.add_argument("--no-shuffle", action="store_true", help="deal the deck in its order")
    _at_table(play)
    _at_table(command("resume", "play:resume", "go on with the last unfinished game"))

    serve = command("serve", "serve:serve", "run the table for a shared screen and phones")
    _server(serve)
    serve.add_argument(
        "--no-browser", action="store_true", default=False, help="do not open the table's page"
    )
    serve.add_argument(
        "--wyoming", type=_port, default=None, metavar="PORT", help="for Home Assistant"
    )
    serve.add_argument(
        "--wyoming-host",
        default="127.0.0.1",
        metavar="ADDRESS",
        help="0.0.0.0 opens it to the network",
    )
    serve.add_argument(
        "--allow",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="who may use Wyoming; or a range",
    )
    party = command("party", "party:party", "play through smart speakers, with no wake word")
    party.add_argument(
        "--esphome",
        action="append",
        default=[],
        metavar="HOST[:PORT]",
        help="a Voice PE or linux-voice-assistant. With no device named, one is looked for",
    )
    party.add_argument(
        "--satellite", action="append", default=[], metavar="HOST:PORT", help="a Wyoming satellite"
    )
    _server(party)

    history = command("history", "history:run", "list past games, or replay one")
    history.add_argument("game", nargs="?", default=None, help="its number in the list, or its id")
    history.add_argument(
        "--csv", type=Path, default=None, metavar="FILE", help="write the scores, for a spreadsheet"
    )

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

    booklets = command("booklets", "booklets:run", "print LINQ's roles, to play with no screen")
    booklets.add_argument("--players", default="4", metavar="N", help="how many, or their names")
    booklets.add_argument("--seed", type=int, metavar="N", help="the series; by default a new one")
    booklets.add_argument(
        "--passwords", type=Path, metavar="FILE", action="append", help="your own"
    )
    booklets.add_argument("--out", type=Path, default=Path("booklets.pdf"), metavar="FILE.pdf")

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


def _server(options: ArgumentParser) -> None:
    options.add_argument("--port", type=_port, default=None, metavar="N", help="default: 8765")
    options.add_argument(
        "--host",
        default="0.0.0.0",
        metavar="ADDRESS",
        help="127.0.0.1 keeps the pages to this machine",
    )
    options.add_argument(
        "--no-https", action="store_true", default=False, help="phones then have no microphone"
    )
    options.add_argument(
        "--mute", action="store_true", help="never use this computer's loudspeaker"
    )
    _own_words(options)
    _recogniser(options)


def _games() -> str:
    from voicegm.dialogue.hosts import HOSTS

    each = (f"{name}: {', '.join(host.variants) or 'none'}." for name, host in HOSTS.items())
    return " ".join(["Games and their variants.", *each])


def _game(text: str) -> str:
    from voicegm.dialogue.hosts import HOSTS  # slow to import, and --help must be instant

    if text.lower() not in HOSTS:
        raise ArgumentTypeError(f"invalid choice: '{text}' (choose from {', '.join(HOSTS)})")
    return text.lower()


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 65536):
        raise ArgumentTypeError(f"'{text}' is not a port, from 0 to 65535")
    return int(text)


def _own_words(options: ArgumentParser) -> None:
    file: dict[str, Any] = {"type": Path, "metavar": "FILE"}
    options.add_argument("--deck", **file, help="your own INICIO deck")
    options.add_argument("--passwords", **file, action="append", help="your own LINQ passwords")
    options.add_argument("--theme", **file, action="append", help="your own Chef de mission")


def _at_table(options: ArgumentParser) -> None:
    source = options.add_mutually_exclusive_group()
    source.add_argument("--audio", type=Path, metavar="FILE", help="hear a recording")
    source.add_argument("--typed", action="store_true", help="read lines such as 'Lola: pied'")
    options.add_argument("--plain", action="store_true", help="line by line, for a screen reader")
    _recogniser(options)
    _voice(options)


def _recogniser(options: ArgumentParser) -> None:
    options.add_argument("--engine", choices=("whisper", "vosk"), help="default: whisper")
    options.add_argument("--model", metavar="NAME_OR_FOLDER", help="see voicegm models")


def _voice(options: ArgumentParser) -> None:
    output = options.add_mutually_exclusive_group()
    output.add_argument("--voice-out", type=Path, metavar="FILE.wav", help="write the voice there")
    output.add_argument("--mute", action="store_true", help="only show the lines")

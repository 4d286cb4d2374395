"""`voicegm`, `voicegm play` and `voicegm resume`."""

import secrets
import sys
from argparse import Namespace
from dataclasses import replace

from voicegm.cli.common import settings
from voicegm.cli.room import Room
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.table import equipment, journal
from voicegm.table.briefing import PrivateChannel
from voicegm.table.inputs import Input
from voicegm.table.journal import Saved
from voicegm.table.set_up import SetUp
from voicegm.table.table import Table
from voicegm.table.timeline import Timeline
from voicegm.words.judges import Judges


def play(args: Namespace) -> None:
    config = settings(args)
    unused = {"linq": ("deck", "no_shuffle"), "inicio": ("passwords", "theme")}[args.game]
    if option := next((name for name in unused if getattr(args, name)), None):
        raise VoicegmError(f"--{option.replace('_', '-')} is not for {args.game.upper()}")
    choice = Choice(
        args.game,
        hosts.seat(name for name in args.players.replace(";", ",").split(",") if name.strip()),
        secrets.randbits(63) if args.seed is None else args.seed,
        (
            *(name.strip() for given in args.variant for name in given.split(",")),
            *["chef"] * bool(args.theme),
        ),
        seeded=args.seed is not None,
        shuffle=not args.no_shuffle,
    )
    setup = hosts.set_up(choice, equipment.judges(config.lang), config)
    with Room(args, config) as room:
        source = room.open_input(Phrasebook(config.lang, choice.game).fixed_lines())
        private = room.private()
        judges = equipment.judges(config.lang)  # again: a first run has just fetched the vectors
        judges.memory.seat(choice.players)
        _referee(room, source, private, journal.create(choice.game, config.lang, setup), judges)


def resume(args: Namespace) -> None:
    games = map(journal.read, journal.saved_games())
    saved = next((game for game in games if not Timeline(game).over), None)
    if saved is None:
        raise VoicegmError("there is no unfinished game to resume")
    config = settings(args).model_copy(update={"lang": saved.lang})
    with Room(args, config) as room:
        source = room.open_input(Phrasebook(saved.lang, saved.game).fixed_lines())
        _referee(room, source, room.private(), saved, equipment.judges(saved.lang), resumed=True)


def converse(args: Namespace) -> None:
    config = settings(args)
    judges = equipment.judges(config.lang)
    for game in hosts.HOSTS:  # a fault in the user's own words is told now, not mid-conversation
        hosts.set_up(Choice(game, tuple("ABCD"), seed=0), judges, config)
    with Room(args, config) as room:
        topics = ("set-up", *hosts.HOSTS)
        source = room.open_input(
            line for topic in topics for line in Phrasebook(config.lang, topic).fixed_lines()
        )
        private, judges = room.private(), equipment.judges(config.lang)
        talk = SetUp(judges, config, room.emit)
        source.run(talk)
        choice = talk.choice
        while choice:
            judges.memory.seat(choice.players)
            saved = journal.create(choice.game, config.lang, hosts.set_up(choice, judges, config))
            again = _referee(room, source, private, saved, judges, rematch=True)
            choice = replace(choice, seed=secrets.randbits(63)) if again else None


def _referee(
    room: Room,
    source: Input,
    private: PrivateChannel | None,
    saved: Saved,
    judges: Judges,
    *,
    resumed: bool = False,
    rematch: bool = False,
) -> bool:
    """Returns whether the players want another game."""
    table = Table(saved, judges, room.emit, private, rematch=rematch)
    try:
        table.game.open(resumed=resumed)
        source.run(table)
    finally:
        table.close()
        if not table.game.timeline.over:
            print(table.book.text("saved"), file=sys.stderr)
    return table.wants_rematch

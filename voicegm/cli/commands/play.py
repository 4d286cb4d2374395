"""`voicegm`, `voicegm play` and `voicegm resume`."""

import secrets
import sys
from argparse import Namespace
from functools import partial

from voicegm.cli.common import names, settings, warn
from voicegm.cli.terminal.devices import Room
from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.session import equipment
from voicegm.session.evening import Evening, check_own_words
from voicegm.session.input_loops import Input
from voicegm.session.roster import Roster
from voicegm.table import opening, saved_games
from voicegm.table.journal import Saved
from voicegm.table.role_handout import PrivateChannel
from voicegm.table.table import Table
from voicegm.words.judges import Judges


def play(args: Namespace) -> None:
    config = settings(args)
    own = hosts.HOSTS[args.game].options
    unused = (name for host in hosts.HOSTS.values() for name in host.options if name not in own)
    if option := next((name for name in unused if getattr(args, name)), None):
        raise VoicegmError(f"--{option.replace('_', '-')} is not for {args.game.upper()}")
    roster = Roster(hosts.seat(names(args.players)), speed=args.bot_speed)
    if args.bots:
        roster.add_bots(args.bots, Phrasebook(config.lang, args.game))
    if roster.bots and not roster.people:
        raise VoicegmError("bots need at least one person to play with")
    variants = [name.strip() for given in args.variant for name in given.split(",")]
    if args.theme:
        variants.append("chef")
    if args.booklets is not None:
        variants.append("booklets")
    choice = Choice(
        args.game,
        roster.players,
        secrets.randbits(63) if args.seed is None else args.seed,
        tuple(variants),
        seeded=args.seed is not None,
        shuffle=not args.no_shuffle,
        booklets=args.booklets,
    )
    hosts.set_up(choice, equipment.judges(config.lang), config, roster.bots)  # fails early
    with Room(args, config) as room:
        source = room.open_input(Phrasebook(config.lang, choice.game).fixed_lines())
        private = room.private()
        judges = equipment.judges(config.lang)  # again: a first run has just fetched the vectors
        room.learn_voices(source, roster.people)
        saved = opening.new_game(choice, judges, config, roster.company)
        _referee(room, source, config, saved, judges, private)


def resume(args: Namespace) -> None:
    saved = saved_games.last_unfinished(warn)
    config = settings(args).model_copy(update={"lang": saved.lang})
    with Room(args, config) as room:
        source = room.open_input(Phrasebook(saved.lang, saved.game).fixed_lines())
        judges = equipment.judges(saved.lang)
        room.learn_voices(source, [p for p in saved.setup.players if p not in saved.bots.names])
        _referee(room, source, config, saved, judges, room.private(), resumed=True)


def converse(args: Namespace) -> None:
    config = settings(args)
    check_own_words(equipment.judges(config.lang), config)
    with Room(args, config) as room:
        topics = ("set-up", *hosts.HOSTS)
        source = room.open_input(
            line for topic in topics for line in Phrasebook(config.lang, topic).fixed_lines()
        )
        judges, learn = equipment.judges(config.lang), partial(room.learn_voices, source)
        evening = Evening(judges, config, room.emit, room.private(), before_game=learn)
        evening.manner.in_view = room.shows_cards
        room.foresight = evening.foresight
        try:
            evening.greet()
            evening.offer_the_unfinished_game()
            source.run(evening)
        finally:
            table = evening.table
            evening.close()
            if table:
                _take_leave(table)


def _referee(
    room: Room,
    source: Input,
    config: Config,
    saved: Saved,
    judges: Judges,
    private: PrivateChannel | None,
    *,
    resumed: bool = False,
) -> None:
    manner = Manner(config.voice.rate, config.voice.volume, in_view=room.shows_cards)
    table = Table(saved, judges, room.emit, private, manner=manner)
    room.foresight = table.foresight
    try:
        table.open(resumed=resumed)
        source.run(table)
    finally:
        table.close()
        _take_leave(table)


def _take_leave(table: Table) -> None:
    if not table.is_saved:
        raise VoicegmError(table.book.text("never_saved"))
    if not table.over:
        print(table.book.text("saved"), file=sys.stderr)

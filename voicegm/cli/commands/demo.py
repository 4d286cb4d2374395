"""`voicegm demo`: synthetic players speak, and the real recogniser hears what it can."""

import tempfile
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from voicegm.cli.common import settings, warn
from voicegm.cli.terminal.devices import Room
from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.hearing.capture.frames import Framer
from voicegm.language import data
from voicegm.session import demo_players, equipment
from voicegm.session.audio_input import AudioInput
from voicegm.session.demo_players import Cue, Voices
from voicegm.system import paths
from voicegm.table import journal
from voicegm.table.table import Table
from voicegm.voice.outputs import Loudspeaker, WavFile
from voicegm.voice.speech import RATE
from voicegm.words.memory import Memory

_CARDS = 18
_WAIT = 2.5  # seconds that a player leaves for an answer


def run(args: Namespace) -> None:
    config = settings(args)
    script = data.read(f"{config.lang}/demo")
    players = tuple(script["players"].split())
    with tempfile.TemporaryDirectory() as scratch, Room(args, config) as room:
        voices = _voices(room, config, players)
        audio = room.audio_input() if voices else None
        _open_voice(room, args, config)
        judges = equipment.judges(config.lang, Memory())

        def seat(game: str, setup: Any) -> Table:
            table = Table(journal.create(game, config.lang, setup, Path(scratch)), judges, emit)
            room.callback(table.close)
            table.open(resumed=False)
            return table

        def emit(line: Line) -> None:
            if line.event == "heard" and not (args.json or line.fields["words"]):
                room.emit(replace(line, fields={**line.fields, "words": ["…"]}))  # show the miss
            elif args.json or line.to is None:
                room.emit(replace(line, fleeting=False))

        setup = hosts.set_up(Choice("linq", players, seed=1), judges, Config())
        table = seat("linq", replace(setup, passwords=(script["password"],), target=2))
        _perform(room, table, demo_players.play_linq(table, script), voices, audio)

        setup = hosts.set_up(Choice("inicio", players[:2], seed=1), judges, Config())
        cards = tuple(card for card in setup.cards if not card.opaque)[:_CARDS]
        table = seat("inicio", replace(setup, cards=cards))
        _perform(room, table, demo_players.play_inicio(table, judges), voices, audio)


def _voices(room: Room, config: Config, players: tuple[str, ...]) -> Voices | None:
    try:
        return room.enter_context(closing(Voices(config, players, warn)))
    except VoicegmError as error:
        warn(f"{error}. Until then the demo's players type, and nothing is heard.")
        return None


def _open_voice(room: Room, args: Namespace, config: Config) -> None:
    if args.mute or args.voice_out:
        room.open_voice()
        return
    try:
        room.speak_to(Loudspeaker(config.voice.loudspeaker))
    except VoicegmError as error:
        path = paths.home() / "demo.wav"
        with suppress(OSError):  # the file then says why it cannot be written
            path.parent.mkdir(parents=True, exist_ok=True)
        warn(f"{error}. The demo is written to {path} instead.")
        room.speak_to(WavFile(path))


def _perform(
    room: Room,
    table: Table,
    cues: Iterator[Cue],
    voices: Voices | None,
    audio: AudioInput | None,
) -> None:
    for cue in cues:
        if room.voice:
            room.voice.wait()
        typed = cue.typed or audio is None
        text = f"{cue.player}, {cue.text}" if cue.with_name and not typed else cue.text
        room.emit(Line("cue", fields={"player": cue.player, "says": text, "typed": typed}))
        if typed or not (audio and voices):
            table.read(f"{cue.player}: {text}")
            continue
        sound = np.pad(voices.render(cue.player, f"{text}."), RATE // 3)
        if room.voice:
            room.voice.play(sound)
            room.voice.wait()
        heard = np.pad(sound, (0, int(_WAIT * RATE)))
        audio.play(Framer(RATE).push(heard[:, None], last=True), table)

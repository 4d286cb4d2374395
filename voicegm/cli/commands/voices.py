"""`voicegm voices`."""

from argparse import Namespace
from collections.abc import Iterable, Sequence
from itertools import groupby, islice
from pathlib import Path

import numpy as np

from voicegm.cli.common import report, settings
from voicegm.cli.terminal.devices import Room
from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.errors import VoicegmError
from voicegm.hearing.capture import frames as audio
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Samples
from voicegm.hearing.speaker_id import matching
from voicegm.hearing.speaker_id.encoder import seconds_of_speech
from voicegm.hearing.vad import Detector
from voicegm.session import microphones, voice_profiles
from voicegm.session.enrolment import Enrolment

_LONGEST = 120.0  # seconds of a recording that are listened to
_SPEECH = 0.3  # the voice detector's probability


def run(args: Namespace) -> None:
    config = settings(args)
    if args.audio and (args.action != "learn" or len(args.names) != 1):
        raise VoicegmError("--audio goes with learn and one name")
    if (args.action == "list") == bool(args.names):
        raise VoicegmError("list takes no name" if args.names else f"name whom to {args.action}")
    if args.action == "list":
        names = voice_profiles.Profiles().names
        _report(args, names, "known")
        if not names and not args.json:
            print("No voice is known: voicegm voices learn NAME")
    elif args.action == "learn":
        names, profiles = list(hosts.seat(args.names)), voice_profiles.Profiles()
        recorded = {names[0]: _from_file(args.audio)} if args.audio else _aloud(args, config, names)
        profiles.learn(recorded)
        _report(args, recorded, "learnt")
    elif [name.lower() for name in args.names] == ["all"]:
        _report(args, voice_profiles.erase_all(), "erased")
    else:
        voice_profiles.Profiles().erase(args.names)
        _report(args, args.names, "erased")


def _report(args: Namespace, names: Iterable[str], state: str) -> None:
    for name in names:
        report(args, {"player": name, "voice": state}, f"{name}: {state}")


def _from_file(path: Path) -> list[Samples]:
    frames, detector = islice(audio.file_frames(path), round(_LONGEST / SECONDS)), Detector()
    runs = groupby(frames, lambda frame: detector.voice(frame) >= _SPEECH)
    utterances = [np.concatenate(list(run)) for speech, run in runs if speech]
    if (seconds := sum(map(seconds_of_speech, utterances))) < matching.ENOUGH:
        raise VoicegmError(
            f"{path} holds {seconds:.1f} s of speech, and a voice takes {matching.ENOUGH:.0f} s"
        )
    return utterances


def _aloud(args: Namespace, config: Config, names: Sequence[str]) -> dict[str, list[Samples]]:
    errors: list[VoicegmError] = []
    if not microphones.wanted(config.hearing, errors.append):
        raise VoicegmError(f"{errors[0]}. Without one, use --audio FILE")
    voice_profiles.encoder()  # nobody is asked to talk if the model cannot be had
    with Room(args, config) as room:
        source = room.open_input(())
        lesson = Enrolment(config.lang, names, room.emit)
        source.run(lesson)
    return lesson.recorded

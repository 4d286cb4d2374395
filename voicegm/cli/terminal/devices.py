"""The screen, voice and input that a command's options ask for, or what there is of them."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, closing
from functools import partial

from voicegm.cli.common import warn
from voicegm.cli.terminal import keys
from voicegm.cli.terminal.earlier import Earlier
from voicegm.cli.terminal.screen import Screen, show_json
from voicegm.config import Config
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.hearing.capture import frames
from voicegm.hearing.capture.microphone import Microphone
from voicegm.session import equipment, microphones, voice_profiles
from voicegm.session.audio_input import AudioInput, room_line
from voicegm.session.earphone import Earphone
from voicegm.session.enrolment import Enrolment
from voicegm.session.evening import Evening
from voicegm.session.input_loops import Input, Live, Recording, standard_input
from voicegm.table.role_handout import PrivateChannel
from voicegm.table.table import Table
from voicegm.voice.outputs import Loudspeaker, Output, WavFile
from voicegm.voice.renderer import Foresight, Renderer
from voicegm.voice.voice import Voice

notice = warn.__wrapped__  # each time: a device can go and come back more than once


class Room(ExitStack):
    def __init__(self, args: Namespace, config: Config) -> None:
        super().__init__()
        self._args, self._config = args, config
        self._screen = Screen(plain=args.plain)
        self.callback(self._screen.hide)
        self.voice: Voice | None = None
        self.foresight: Callable[[], Foresight] | None = None  # of whatever is being played
        self._audio: AudioInput | None = None
        self._live: Live | None = None
        self._book = Phrasebook(config.lang, "room")
        self._earlier = Earlier(self._book)

    @property
    def shows_cards(self) -> bool:
        return self._screen.is_terminal and not (self._args.plain or self._args.json)

    def open_voice(self, ahead: Iterable[str] = ()) -> None:
        args, wanted = self._args, self._config.voice
        if args.voice_out:
            if args.audio and args.voice_out.resolve() == args.audio.resolve():
                raise VoicegmError("--voice-out would overwrite the recording")
            self.speak_to(WavFile(args.voice_out))
        elif not args.mute:
            try:
                self.speak_to(Loudspeaker(wanted.loudspeaker, wanted.echo, notice), ahead)
            except VoicegmError as error:
                warn(f"{error}. Lines are only shown.")

    def speak_to(self, output: Output, ahead: Iterable[str] = ()) -> None:
        speech = equipment.speech(self._config, warn, patient=not output.keeps_time)
        renderer = self.enter_context(closing(Renderer(lambda: speech, ahead)))
        voice = self.voice = Voice(renderer, output, warn)
        voice.adjust(self._config.voice.rate, self._config.voice.volume)

        @self.push
        def _finish(interrupted: object, *_: object) -> None:
            try:
                if not interrupted:
                    voice.wait()
            finally:
                voice.close()

    def emit(self, line: Line) -> None:
        self._earlier.keep(line)
        if self.voice and line.event == "hush":
            self.voice.make_way()
        elif self.voice:
            self.voice.tell([line])
            if self.foresight:
                self.voice.foresee(self.foresight())
        if self._args.json:
            show_json(line)
        elif line.to:
            warn("roles are only shown on a terminal or in an earphone; --json shows them all")
        else:
            self._screen(line)

    def private(self) -> PrivateChannel | None:
        if self._args.json or self._args.audio:
            return None
        if name := self._config.voice.earphone:
            earphone = Loudspeaker(name, warn=notice)
            if self.voice and getattr(self.voice.output, "name", None) == earphone.name:
                earphone.close()
                raise VoicegmError(f"the earphone '{name}' is the loudspeaker: all would hear it")
            speech = equipment.speech(self._config, warn, private=True)
            return self.enter_context(closing(Earphone(speech, earphone, notice)))
        return self._screen if self._screen.is_terminal and os.isatty(0) else None

    def audio_input(self) -> AudioInput:
        recogniser = equipment.recogniser(self._config, warn)
        self._audio = AudioInput(lambda: recogniser, self._config.hearing.pause, notice, self._tell)
        return self._audio

    def open_input(self, ahead: Iterable[str]) -> Input:
        """Open the input, and then the voice, once the input is known to be good."""
        if self._args.audio:
            frames.check_readable(self._args.audio)
            recording = Recording(frames.file_frames(self._args.audio), self.audio_input())
            self.open_voice(ahead)
            return recording
        opened = [] if self._args.typed else self._microphones()
        audio = self.audio_input() if opened else None
        self.open_voice(ahead)
        live = Live(self._lines(), self.voice, notice, person=os.isatty(0), tell=self._tell)
        self._live = live
        output = self.voice.output if self.voice else None
        for microphone, wanted in opened:
            assert audio
            guard = microphones.guard(self._config, microphone, output, warn)
            live.listen(microphone, audio, wanted.owners, guard)
        return live

    def learn_voices(self, source: Input, players: Sequence[str]) -> None:
        """Ask for the voices that are missing and tell them apart, if the settings want it."""
        if not (self._config.hearing.voices and self._audio):
            return
        self._audio.identify = None
        try:
            profiles = voice_profiles.Profiles()
            lesson = Enrolment(self._config.lang, profiles.to_learn(players), self.emit)
            if not lesson.done:
                source.run(lesson)
            profiles.learn(lesson.recorded)
            self._audio.identify = profiles.identifier(players)
        except VoicegmError as error:
            warn(f"{error}. Voices are not told apart: say your name first.")

    def _lines(self) -> Iterable[str]:
        if self._args.json or not keys.available():
            return standard_input()
        wording_of, about_pile, step = self._book.wording_of, self._about_pile, self._step
        lines_of = partial(keys.lines, wording_of=wording_of, about_pile=about_pile, step=step)
        return self.enter_context(keys.keyboard(lines_of))

    def _about_pile(self, pile: int, again: bool) -> str | None:
        """Word the request of a digit's key, unless there are no piles or one is asked for."""
        stage = self._live and self._live.stage
        table = stage.table if isinstance(stage, Evening) else stage
        if not (isinstance(table, Table) and table.knows("read_pile")) or table.over:
            return None
        if (question := table.game.question) and question.takes("pick_pile"):
            return None
        wanted = ("describe" if again else "read_pile", pile)
        return next(text for text, command in table.book.commands.items() if command == wanted)

    def _step(self, by: int) -> None:
        """Tell an earlier line again. This runs on the keyboard's thread."""
        line = self._earlier.step(by)
        if self.voice:
            self.voice.make_way()
            self.voice.tell([line])
        self._screen(line)

    def _microphones(self) -> list[tuple[Microphone, microphones.Wanted]]:
        errors: list[VoicegmError] = []
        opened = microphones.open_all(self._config.hearing, self, errors.append)
        if not opened and not _can_type():
            raise VoicegmError(f"{errors[0]}. Without one, use --typed or --audio FILE")
        for missing in errors:
            warn(f"{missing}. {'The others are heard' if opened else 'Type what you would say'}.")
        return opened

    def _tell(self, key: str) -> None:
        self.emit(room_line(self._config.lang, key))


def _can_type() -> bool:
    return sys.stdin is not None and (os.isatty(0) or not stat.S_ISCHR(os.fstat(0).st_mode))

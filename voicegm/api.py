"""The front for Python programs. `voicegm` re-exports it, and docs/python.md promises it."""

import logging
import os
import secrets
import threading
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Self

from voicegm.config import LANGUAGES, Config, load
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.manner import Manner
from voicegm.errors import VoicegmError
from voicegm.hearing.capture import frames
from voicegm.hearing.heard import Recogniser
from voicegm.language import dictionary
from voicegm.session import equipment, file_hearing, json_events
from voicegm.session.audio_input import AudioInput
from voicegm.table import journal, opening, saved_games
from voicegm.table.table import Table
from voicegm.words.court import Court
from voicegm.words.form import Form
from voicegm.words.judges import Judges

_File = str | os.PathLike[str]
_warn = logging.getLogger("voicegm").warning
_recognisers: dict[tuple[object, ...], Recogniser] = {}  # by the settings that choose one
_hearing = threading.Lock()  # games on several threads share them


class Game:
    """A game comes from `start` or `resume`, and is used by one thread at a time."""

    def __init__(
        self, saved: journal.Saved, judges: Judges, config: Config, *, resumed: bool
    ) -> None:
        self.events: list[dict[str, Any]] = []  # all so far, secrets included
        self._closed = False
        settings = config.model_copy(update={"lang": saved.lang})
        self._audio = AudioInput(lambda: _recogniser(settings), settings.hearing.pause, _warn)
        self._table = Table(
            saved,
            judges,
            lambda line: self.events.append(json_events.event(line)),
            manner=Manner(config.voice.rate, config.voice.volume),
        )
        try:
            self._table.open(resumed=resumed)
        except BaseException:
            self._table.close()
            raise

    @property
    def over(self) -> bool:
        """Tell whether the game has been played to its end."""
        return self._table.over

    def say(self, line: str) -> list[dict[str, Any]]:
        """Take one typed line, such as "Lola: pied", and return the events that it caused."""
        if self._closed:
            raise VoicegmError("this game is closed")
        known = len(self.events)
        self._table.read(line)
        if self._table.done:
            self._leave()
        return self.events[known:]

    def hear(self, file: _File) -> list[dict[str, Any]]:
        """Play a recording to the game as one spoken turn, and return the events that it caused."""
        if self._closed:
            raise VoicegmError("this game is closed")
        deque(frames.file_frames(Path(file)), maxlen=0)  # a damaged file must play no move
        known = len(self.events)
        with _hearing:
            self._audio.play(frames.file_frames(Path(file)), self._table)
        if not self._table.done:
            self._table.end_of_turn()
        if self._table.done:
            self._leave()
        return self.events[known:]

    def close(self) -> list[dict[str, Any]]:
        """End the input, so an open question takes its default, and return those last events."""
        known = len(self.events)
        if not self._closed:
            try:
                self._table.end_of_input()
            finally:
                self._leave()
        return self.events[known:]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _leave(self) -> None:
        self._closed = True
        self._table.close()
        if not self._table.is_saved:
            raise VoicegmError(self._table.book.text("never_saved"))


def start(
    game: str,
    players: Iterable[str],
    *,
    variants: Iterable[str] = (),
    seed: int | None = None,
    lang: str | None = None,
    config: _File | None = None,
) -> Game:
    """Start a game as `voicegm play --typed` does."""
    if game not in hosts.HOSTS:
        raise VoicegmError(f"there is no game '{game}': choose from {', '.join(hosts.HOSTS)}")
    settings = _settings(lang, config)
    choice = Choice(
        game,
        hosts.seat(_several(players, "players")),
        secrets.randbits(63) if seed is None else seed,
        _several(variants, "variants"),
        seeded=seed is not None,
    )
    judges = equipment.judges(settings.lang)
    return Game(opening.new_game(choice, judges, settings), judges, settings, resumed=False)


def resume(*, config: _File | None = None) -> Game:
    """Go on with the last unfinished game, as `voicegm resume --typed` does."""
    settings, saved = _settings(None, config), saved_games.last_unfinished(_warn)
    return Game(saved, equipment.judges(saved.lang), settings, resumed=True)


def check(
    judge: str, *arguments: str, lang: str | None = None, config: _File | None = None
) -> dict[str, str]:
    """Ask one judge, as `voicegm check` does."""
    settings = _settings(lang, config)
    court = Court.with_own_words(equipment.judges(settings.lang), settings.words)
    return court.answer(judge, arguments)


def hear(
    file: _File,
    words: Iterable[str] | None = None,
    *,
    lang: str | None = None,
    config: _File | None = None,
) -> list[dict[str, Any]]:
    """Transcribe a recording as `voicegm hear` does. The first call ever downloads a model."""
    settings = _settings(lang, config)
    frames.check_readable(Path(file))
    form = Form(dictionary.load(settings.lang))
    if words is None:
        expected = file_hearing.any_word(form)
    elif listed := file_hearing.tidy(_several(words, "words"), form):
        expected = file_hearing.listed(listed)
    else:
        raise VoicegmError("the list holds no words")
    with _hearing:
        recogniser = _recogniser(settings)
        return [*file_hearing.hear(os.fspath(file), recogniser, expected, settings.hearing.pause)]


def _recogniser(settings: Config) -> Recogniser:
    hearing = settings.hearing
    model = (hearing.engine, hearing.model, hearing.second_opinion)
    key = (settings.lang, *model, hearing.threads, hearing.server)
    if key not in _recognisers:
        _recognisers[key] = equipment.recogniser(settings, _warn)
    return _recognisers[key]


def _settings(lang: str | None, config: _File | None) -> Config:
    if lang not in (None, *LANGUAGES):
        raise VoicegmError(f"there is no language '{lang}': choose from {', '.join(LANGUAGES)}")
    loaded = load(None if config is None else Path(config))
    return loaded.model_copy(update={"lang": lang or loaded.lang})


def _several(texts: Iterable[str], name: str) -> tuple[str, ...]:
    if isinstance(texts, str):  # "Lola" would seat L, o, l and a
        raise TypeError(f"{name} must be a list of strings, not a string")
    return tuple(texts)

"""The demo's players. They decide what to say; whether it is heard is up to the recogniser."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import combinations, cycle, product
from pathlib import Path
from typing import Any, NamedTuple

from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.games.inicio import claims
from voicegm.games.inicio.state import State as Inicio
from voicegm.games.inicio.state import Word
from voicegm.games.linq.state import State as Linq
from voicegm.language.spelling import letter
from voicegm.models import catalogue, installed
from voicegm.session import voice_choice
from voicegm.table.table import Table
from voicegm.voice import piper
from voicegm.voice.speech import Sound, Speech
from voicegm.voice.synthesiser import Synthesiser
from voicegm.words.judges import Judges

_TRIES = 3  # after so many that came to nothing, the player types
# Words a minute, one for each player. The system's voice is hard to understand at its usual pace.
_PIPER_RATES, _SYSTEM_RATES = (165, 150, 158, 172), (135, 145, 140, 150)


class Cue(NamedTuple):
    player: str
    text: str
    with_name: bool = False
    typed: bool = False


class Voices:
    """The players speak with the most natural voice that works here. Nothing is downloaded."""

    def __init__(self, config: Config, players: Sequence[str], warn: Callable[[str], None]) -> None:
        """Raise VoicegmError if no voice works."""
        self._players = players
        for file in _piper_voices(config):
            try:
                self._use(piper.Piper(file), _PIPER_RATES)
                return
            except VoicegmError as error:
                warn(f"{error}. The demo's players take another voice.")
        name = config.voice.name if voice_choice.engine(config) == "system" else None
        self._use(Synthesiser(config.lang, name), _SYSTEM_RATES)

    def render(self, player: str, text: str) -> Sound:
        self._speech.rate = self._rates[self._players.index(player)]
        return self._speech.render(text)

    def close(self) -> None:
        self._speech.close()

    def _use(self, speech: Speech, rates: Sequence[int]) -> None:
        self._speech, self._rates = speech, rates
        try:
            self.render(self._players[0], self._players[0])
        except VoicegmError:
            speech.close()
            raise


def _piper_voices(config: Config) -> list[Path]:
    """List the language's Piper voices that are on this machine, the one in the settings first."""
    name = config.voice.name if voice_choice.engine(config) == "piper" else None
    models = sorted(catalogue.models(), key=lambda model: model.name != name)
    places = [m.folder for m in models if m.engine == "piper" and installed.is_ready(m.folder)]
    if name:
        places.insert(0, Path(os.path.expanduser(name)))
    found = []
    for place in places:
        with suppress(VoicegmError):
            piper.check_installed()
            found.append(piper.find(place, config.lang))
    return found


def play_linq(table: Table, script: Mapping[str, Any]) -> Iterator[Cue]:
    """Play a round in which the spies find each other and the innocents miss, so it is enough."""
    words = {True: cycle(script["spies"]), False: cycle(script["innocents"])}
    book, failures = table.book, 0
    while not table.game.timeline.over:
        before: Linq = table.game.state
        current, typed = before.round, failures >= _TRIES
        if player := current.speaker:
            clue = next(words[player in current.spies])
            word = clue.split()[-1]
            yield Cue(player, clue, typed=typed)
            if (question := table.game.question) and word in question.text:
                yield Cue(player, book.wordings("yes")[0])
            for attempt in range(_TRIES):
                given = table.game.state.round.clues[len(current.clues) :]
                if given and given[0].word.lower() != word:
                    yield Cue(player, book.wordings("no")[0], typed=attempt == _TRIES - 1)
        else:
            player = next(iter(current.voters), current.order[0])
            seats = current.spies if player in current.spies else set(current.order) - current.spies
            vote = f"{book.wordings('vote')[0]} {book.listing(sorted(seats))}"
            yield Cue(player, vote, typed=typed)
        failures = failures + 1 if table.game.state is before else 0


def play_inicio(table: Table, judges: Judges) -> Iterator[Cue]:
    """Have the players claim in turn. The first claim is wrong on purpose, to be refused."""
    book, failures = table.book, 0
    state: Inicio = table.game.state
    faces = {face.id: face for face in state.setup.faces}
    first, second = state.setup.players[:2]
    mistake = (faces[state.tops[1]].absent[0], faces[state.tops[2]].words[0])
    yield Cue(second, ", ".join(mistake), with_name=True)
    players = cycle([first, second, first])
    while not table.game.timeline.over:
        state, player, typed = table.game.state, next(players), failures >= _TRIES
        pairs = _pairs(state, judges)
        text = ", ".join(pairs[failures % len(pairs)]) if pairs else book.wording_of("stuck")
        yield Cue(player, text, with_name=bool(pairs), typed=typed)
        question = table.game.question
        if question and question.about in ("heard", "who"):
            yield Cue(player, player if question.about == "who" else book.wordings("yes")[0])
        if bonus := table.game.state.bonus:
            source = bonus.choices[0]
            pile = f"{book.wordings('pile')[0]} {source}"
            yield Cue(bonus.player, source if isinstance(source, str) else pile)
        failures = failures + 1 if table.game.state is state else 0


def _pairs(state: Inicio, judges: Judges) -> list[tuple[str, str]]:
    """List the pairs on the table, the longest everyday words first: they are heard best."""
    faces, dictionary = {face.id: face for face in state.setup.faces}, judges.dictionary

    def free(face: str) -> list[str]:
        words = (Word(w, "", tuple(dictionary.lemmas(w))) for w in faces[face].words)
        return [
            word.text
            for word in words
            if dictionary.per_million(word.text) > 5 and not claims.repeats(state, [word])
        ]

    pairs = {
        (one, other)
        for left, right in combinations(state.tops.values(), 2)
        for one, other in product(free(left), free(right))
        if letter(one) == letter(other) and judges.repeat(one, other).answer == "no"
    }
    return sorted(pairs, key=lambda pair: (-min(map(len, pair)), pair))

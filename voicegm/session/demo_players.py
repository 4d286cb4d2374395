"""The demo's players. They decide what to say; whether it is heard is up to the recogniser."""

from collections.abc import Iterator, Mapping
from itertools import combinations, cycle, product
from typing import Any, NamedTuple

from voicegm.games.inicio import claims
from voicegm.games.inicio.state import State as Inicio
from voicegm.games.inicio.state import Word
from voicegm.games.linq.state import State as Linq
from voicegm.language.spelling import letter
from voicegm.table.table import Table
from voicegm.words.judges import Judges

_TRIES = 3  # after so many that came to nothing, the player types


class Cue(NamedTuple):
    player: str
    text: str
    with_name: bool = False
    typed: bool = False


def play_linq(table: Table, script: Mapping[str, Any]) -> Iterator[Cue]:
    """The spies find each other and the innocents miss, so that one round is enough."""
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
    """The players take turns. The first claim is wrong on purpose, to be refused."""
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
    """The longest everyday words first: a synthetic voice says those best."""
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

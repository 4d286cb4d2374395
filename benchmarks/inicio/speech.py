"""The seconds of sound that follow each claim of a simulated race, at the real table."""

import statistics
import tempfile
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path

from benchmarks.inicio.races import Race
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line
from voicegm.games.inicio.moves import Claim
from voicegm.table import journal
from voicegm.table.table import Table
from voicegm.voice import clips
from voicegm.voice.speech import RATE, Speech
from voicegm.voice.voice import BREATH
from voicegm.words.judges import Judges


def measure(games: list[Race], judges: Judges, speech: Speech) -> Iterator[str]:
    samples = cache(lambda text: len(speech.render(text)) + len(BREATH))
    for label, in_view in (("cards in view", True), ("full telling", False)):
        claims = [each for game in games for each in _claims(game, judges, in_view, samples)]
        plain = sorted(seconds for seconds, asks in claims if not asks)
        asking = [seconds for seconds, asks in claims if asks]
        yield (
            f"{label:14} {len(plain)} claims: median {statistics.median(plain):.2f} s, longest "
            f"{plain[-1]:.2f} s; {len(asking)} with a bonus to ask for: median "
            f"{statistics.median(asking):.2f} s, longest {max(asking):.2f} s"
        )


def _claims(
    race: Race, judges: Judges, in_view: bool, samples: Callable[[str], int]
) -> Iterator[tuple[float, bool]]:
    """Yield each claim's seconds, but the last's, and whether a question was part of them."""
    lines: list[Line] = []
    with tempfile.TemporaryDirectory() as folder:
        saved = journal.create("inicio", judges.lang, race.setup, Path(folder))
        table = Table(saved, judges, lines.append, manner=Manner(in_view=in_view))
        for move in race.played:
            lines.clear()
            table.game.drop_question()
            table.tell(move)
            if isinstance(move, Claim) and not table.over:
                yield _seconds(lines, samples), table.game.question is not None
        table.close()


def _seconds(lines: Iterable[Line], samples: Callable[[str], int]) -> float:
    parts = (clip for line in lines for clip in clips.of_line(line.spoken, line.sound))
    return sum(samples(clip.text) if clip.text else len(clip.sound) for clip in parts) / RATE

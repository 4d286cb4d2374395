"""Does an evening wear the program out, and does ten times the data cost ten times as much?

python -m benchmarks.endurance SPEECH [--hours 4]

SPEECH is a folder of recordings with a `clips.tsv`, as for the hearing benchmark.
"""

import argparse
import gc
import os
import statistics
import subprocess
import tempfile
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import combinations, count
from pathlib import Path

import numpy as np
import soundfile

import voicegm
from benchmarks import acoustics
from benchmarks.hearing.voices import catalogue
from voicegm import config
from voicegm.dialogue.host import Choice
from voicegm.dialogue.talk import Line
from voicegm.hearing.heard import FRAME, RATE
from voicegm.language import dictionary
from voicegm.language.spelling import letter
from voicegm.session import equipment
from voicegm.session.audio_input import AudioInput
from voicegm.session.evening import Evening
from voicegm.words.deck import built_in

_PERIODS = 4
_CLAIM_EVERY, _CHATTER_EVERY = 75.0, 75.0  # seconds, on average
_HISS = 10 ** (-60 / 20)
_USUAL_MOVES = 100  # in a journal
_TRIES = 2


@dataclass
class Period:
    delays: list[float] = field(default_factory=list)  # seconds of work, from a claim to its ruling
    samples: list[float] = field(default_factory=list)  # likewise, for one frame in a hundred
    events: Counter[str] = field(default_factory=Counter)
    megabytes: float = 0.0


class Party:
    """One player who claims from recordings, amid other talk, and always wants a rematch."""

    def __init__(self, speech: Path, folder: Path) -> None:
        rows = [row for row in catalogue(speech) if row["language"] == "fr"]
        self._words = {r["word"]: speech / r["file"] for r in rows if r["kind"] == "word"}
        self._chatter = [speech / r["file"] for r in rows if r["kind"] == "chatter"]
        self._chance = np.random.default_rng(0)
        self._seeds = count()
        # Few first letters, so that there is nearly always a pair on the table.
        common = dict(Counter(map(letter, self._words)).most_common(3))
        cards = "".join(f"{word},{word}\n" for word in self._words if letter(word) in common)
        (folder / "deck.csv").write_text(f"card,words\n{cards}", encoding="utf-8")
        (folder / "evening.yaml").write_text("words: {deck: deck.csv}", encoding="utf-8")
        settings = config.load(folder / "evening.yaml")
        self.period = Period()
        self._claimed_at: float | None = None
        recogniser = equipment.recogniser(settings, print)
        self.audio = AudioInput(lambda: recogniser, settings.hearing.pause, print)
        self.evening = Evening(equipment.judges("fr"), settings, self._note)
        self.evening.roster.add("Lola")
        self._deal()
        self.audio.expect(self.evening.expected)

    def frames(self) -> Iterator[np.ndarray]:
        """Made as they are needed: a claim depends on the cards, and hours would fill memory."""
        chance, rate = self._chance, 1 / _CLAIM_EVERY + 1 / _CHATTER_EVERY
        while True:
            for _ in range(int((3 + chance.exponential(1 / rate - 6)) * RATE / FRAME)):
                yield chance.normal(0, _HISS, FRAME).astype(np.float32)
            if not self.evening.table or self.evening.table.game.timeline.over:
                self._deal()
            claims = chance.random() < 1 / _CLAIM_EVERY / rate
            clips = self._claim() if claims else [chance.choice(self._chatter)]
            sounds = [acoustics.trim(soundfile.read(clip)[0]) for clip in clips]
            sound = acoustics.level(np.concatenate(sounds), -26 if claims else -32)
            hiss = chance.normal(0, _HISS, len(sound)).astype(np.float32)
            yield from acoustics.frames(sound + hiss)
            self._claimed_at = time.perf_counter() if claims else None

    def _claim(self) -> list[Path]:
        showing = list(self.evening.table.game.state.tops.values())
        pairs = [pair for pair in combinations(showing, 2) if letter(pair[0]) == letter(pair[1])]
        pair = pairs[self._chance.integers(len(pairs))] if pairs else showing[:2]
        return [self._words[word] for word in pair]

    def _deal(self) -> None:
        self.evening.start(Choice("inicio", self.evening.roster.players, next(self._seeds)))

    def _note(self, line: Line) -> None:
        self.period.events[line.event] += 1
        if self._claimed_at and line.event in ("claim", "refused"):
            self.period.delays.append(time.perf_counter() - self._claimed_at)
            self._claimed_at = None


def evening(speech: Path, hours: float, folder: Path) -> None:
    party, periods = Party(speech, folder), []
    frames, began = party.frames(), time.perf_counter()
    print("until  memory MB  ratio  delay ms  ratio  frame µs  ratio  utterances  claims  games")
    for number in range(1, _PERIODS + 1):
        period = party.period = Period()
        for index in range(int(hours * 3600 / _PERIODS * RATE / FRAME)):
            frame, start = next(frames), time.perf_counter()
            party.audio.put("", [frame])
            party.audio.feed(party.evening)
            if index % 100 == 0:  # keeping them all would itself make memory grow
                period.samples.append(time.perf_counter() - start)
        period.megabytes = _resident()
        periods.append(period)
        now, first = _figures(period), _figures(periods[0])
        cells = "".join(f"{x:10.0f} {x / y:6.2f}" for x, y in zip(now, first, strict=True))
        counts = "{heard:12} {claim:7} {game_over:6}".format_map(period.events)
        print(f"{hours * number / _PERIODS:4.2f}h{cells}{counts}", flush=True)
    party.evening.close()
    print(f"{hours * 3600 / (time.perf_counter() - began):.0f} times faster than real time\n")


def _figures(period: Period) -> tuple[float, float, float]:
    delay = statistics.median(period.delays or [float("nan")])
    return period.megabytes, delay * 1e3, statistics.median(period.samples) * 1e6


def _resident() -> float:
    """Now, not at its peak, which loading the model has set."""
    kilobytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(kilobytes) / 1024


def scaling(folder: Path) -> None:
    words = dictionary.load("fr")
    nouns = [w for w in words.commonest(60_000) if w.isalpha() and not words.is_offensive(w)]
    print("ten times the       size    ms  ratio  peak MB  ratio")
    usual = {_deck: len(built_in("fr").faces), _passwords: 1000, _journal: _USUAL_MOVES}
    for prepare, size in usual.items():
        costs = [_cost(prepare(folder, nouns, size * times)) for times in (1, 10)]
        for times, (seconds, peak) in zip((1, 10), costs, strict=True):
            ratios = seconds / costs[0][0], peak / costs[0][1]
            print(
                f"{prepare.__name__[1:]:16}{size * times:8}{seconds * 1e3:6.0f}{ratios[0]:7.1f}"
                f"{peak / 1e6:9.1f}{ratios[1]:7.1f}",
                flush=True,
            )


def _deck(folder: Path, nouns: list[str], size: int) -> Callable[[], None]:
    chance = np.random.default_rng(0)
    rows = (" ".join(nouns[i] for i in chance.integers(len(nouns), size=25)) for _ in range(size))
    return _game(folder, "inicio", "deck", [f"{n}: {row}" for n, row in enumerate(rows)])


def _passwords(folder: Path, nouns: list[str], size: int) -> Callable[[], None]:
    rows = [f"{nouns[3 * n]}: {nouns[3 * n + 1]} {nouns[3 * n + 2]}" for n in range(size)]
    return _game(folder, "linq", "passwords", rows)


def _game(folder: Path, game: str, setting: str, rows: list[str]) -> Callable[[], None]:
    (folder / "own.txt").write_text("\n".join(rows), encoding="utf-8")
    (folder / "own.yaml").write_text(f"words: {{{setting}: own.txt}}", encoding="utf-8")

    def play() -> None:
        with voicegm.start(game, [*"ABCD"], seed=1, config=folder / "own.yaml") as table:
            for player in "ABCD":
                table.say(f"{player}: pomme porte" if game == "inicio" else f"{player}: pomme")

    return play


def _journal(folder: Path, nouns: list[str], size: int) -> Callable[[], None]:
    """With the publisher's cards a game has no end, and every claim adds to the words used."""
    fresh, used = {}, set()
    with voicegm.start("inicio", ["A", "B"], variants=["box"]) as table:
        for word in nouns[2000:]:
            lemmas = dictionary.load("fr").lemmas(word)
            if size and used.isdisjoint(lemmas):
                used |= lemmas
                if other := fresh.pop(letter(word), None):
                    size -= any(e["event"] == "claim" for e in table.say(f"A: {other} {word}"))
                else:
                    fresh[letter(word)] = word
    assert size == 0, "the dictionary has too few words"
    return lambda: voicegm.resume().close()


def _cost(work: Callable[[], None]) -> tuple[float, int]:
    """The best of a few times, then the peak of Python's allocations, whose tracing is slow."""
    times = []
    for _ in range(_TRIES):
        gc.collect()
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path)
    parser.add_argument("--hours", type=float, default=4.0, help="0 leaves the evening out")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOICEGM_HOME"] = folder
        if args.hours:
            evening(args.speech, args.hours, Path(folder))
        scaling(Path(folder))


if __name__ == "__main__":
    main()

"""Accuracy in a simulated room: the game master's echo, several microphones, and voices."""

import argparse
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks import speakers as corpus
from benchmarks.acoustics import (
    echo,
    far,
    frames,
    in_bursts,
    level,
    near,
    pick_up,
    place,
    response,
    through,
    trim,
)
from benchmarks.hearing.voices import catalogue
from voicegm.cli.commands.hear import listed
from voicegm.config import Config, Hearing
from voicegm.hearing.echo.canceller import Canceller
from voicegm.hearing.echo.guard import EchoGuard
from voicegm.hearing.heard import RATE, Gathered, Reading
from voicegm.hearing.listener import Listener
from voicegm.hearing.microphones.merge import MicrophoneMerge
from voicegm.hearing.speaker_id import matching
from voicegm.hearing.speaker_id.encoder import seconds_of_speech
from voicegm.session import equipment, voice_profiles
from voicegm.voice import synthesiser

ROOMS = {
    "plain": {},
    "loud, clipping": {"decibels": 6, "clip": 0.4},
    "reverberant": {"direct": -5, "delay": 0.25},
    "0.7 s late": {"delay": 0.7},
}
OWNERS = {"a": "Lola", "b": "Pedro", "table": None}
LAGS = ({}, {"a": 0.3}, {"b": 0.3, "table": 0.1})
WORDS = 20  # said in each condition that is really decoded


class Bench:
    def __init__(self, speech: Path, model: str) -> None:
        rows = [row for row in catalogue(speech) if "word-fr" in row["file"]]
        self.expected = listed(tuple(row["word"] for row in rows))
        # The thresholds were set on the even-numbered clips. The tests use some of both kinds.
        self.clips = [
            (row["word"], level(trim(soundfile.read(speech / row["file"])[0])))
            for row in rows[1::2]
        ]
        self.said = self.clips[:: len(self.clips) // WORDS][:WORDS]
        config = Config(hearing=Hearing(model=model, threads=1))
        self.recogniser = equipment.recogniser(config, print)
        self.chance = np.random.default_rng(1)
        voice = synthesiser.Synthesiser("fr")
        words = [word for word, _ in self.clips if word not in dict(self.said)]
        texts = [f"Lola gagne avec {a} et {b}." for a, b in zip(words[:8], words[8:], strict=False)]
        self.lines = [soxr.resample(voice.render(text), synthesiser.RATE, RATE) for text in texts]
        voice.close()

    def hear(self, track):
        listener = Listener(self.recogniser, lambda: self.expected)
        return [heard for heard in listener.listen(frames(track)) if heard.status != "ignored"]

    def right(self, track, starts):
        accepted = [heard for heard in self.hear(track) if heard.status == "accepted"]
        found = [
            [
                term
                for h in accepted
                if start - 0.5 < h.start < start + 2
                for term in h.readings[0].terms
            ]
            for start in starts
        ]
        good = sum(terms == [word] for terms, (word, _) in zip(found, self.said, strict=True))
        wrong = sum(bool(set(t) - {word}) for t, (word, _) in zip(found, self.said, strict=True))
        return f"{share(good, len(starts))} | {wrong}"

    def player(self, seconds, starts):
        track = place(seconds, *zip(starts, (sound for _, sound in self.said), strict=True))
        return track, 0, response(self.chance, direct=9)


def share(count, total):
    return f"{count / total:.0%} ({count}/{total})" if total else "-"


def in_turn(sounds, gap):
    starts = np.cumsum([0.5, *(len(sound) / RATE + gap for sound in sounds)])
    return place(starts[-1] + 1.5, *zip(starts, sounds, strict=False))


def guarded(played, heard, *, cancel=True):
    return through(EchoGuard(Canceller() if cancel else None), played, heard)


def own_lines(bench):
    """Its lines are listed words: half in its synthetic voice, half in the clearest real one."""
    real = [sound * 3 for _, sound in bench.said[:12]]
    played = in_turn([*bench.lines[:4], *real, *bench.lines[4:]], 0.7)
    count = len(real) + len(bench.lines)
    tracks = {
        name: pick_up(bench.chance, echo(bench.chance, played, **room))
        for name, room in ROOMS.items()
    }
    switch = (np.arange(len(played)) // (7 * RATE)) % 2 == 1
    for name, other in {
        "loudspeaker moved every 7 s": echo(bench.chance, played, 4, delay=0.122),
        "delay jumps by 130 ms every 7 s": echo(bench.chance, played, delay=0.25),
        "headphones in and out every 7 s": echo(bench.chance, played, -90),
    }.items():
        tracks[name] = np.where(switch, tracks["plain"], pick_up(bench.chance, other))
    print(f"| echo of {count} lines, nobody speaking | acted on | asked about |\n|---|---|---|")
    rows = {"plain, with no guard": tracks["plain"]}
    for name, track in (rows | {name: guarded(played, t) for name, t in tracks.items()}).items():
        statuses = Counter(heard.status for heard in bench.hear(track))
        print(f"| {name} | {statuses['accepted']} | {statuses['unsure']} |", flush=True)


def over_the_voice(bench):
    print("\n| a listed word, said | right and accepted | wrong and accepted |\n|---|---|---|")
    chance, starts = bench.chance, [6 + 3 * n for n in range(WORDS)]
    seconds = starts[-1] + 4
    player = bench.player(seconds, starts)
    print(f"| in silence | {bench.right(pick_up(chance, player), starts)} |")
    played = in_turn(bench.lines * 5, 0.18)[: len(player[0])]
    for name, decibels in {"10 dB quieter than the player": -10, "as loud": 0}.items():
        heard = pick_up(chance, player, echo(chance, played, decibels, clip=0.8))
        print(
            f"| over an echo {name} | {bench.right(guarded(played, heard), starts)} |", flush=True
        )
    # Each line's echo ends 0.1 s before the word.
    starts = [10 + 5 * n for n in range(WORDS)]
    lines = [(0.5, bench.lines[0]), (3.5, bench.lines[1])]
    lines += [(start - 0.22 - 2, bench.lines[2][-2 * RATE :]) for start in starts]
    played, player = place(starts[-1] + 4, *lines), bench.player(starts[-1] + 4, starts)
    heard = pick_up(chance, player, echo(chance, played, clip=0.8))
    for name, cancel in {"": True, ", with no canceller": False}.items():
        figures = bench.right(guarded(played, heard, cancel=cancel), starts)
        print(f"| 0.1 s after a line{name} | {figures} |", flush=True)


class Tally:
    """Stands for the recogniser where only the choice of a microphone is measured."""

    def __init__(self):
        self.decoded = set()

    def prepare(self, expected):
        pass

    def begin(self, expected):
        utterance = Gathered(lambda _: self.decoded.add(utterance) or [Reading(("mot",), 0, 1.0)])
        return utterance


def crowd_hears(recogniser, expected, tracks, lags):
    crowd = MicrophoneMerge(recogniser, lambda: expected)
    heard = [h for name, f in in_bursts(tracks, lags) for h in crowd.push(name, f, OWNERS[name])]
    return [h for h in (*heard, *(h for name in tracks for h in crowd.close(name))) if h.readings]


def several_microphones(bench):
    chance, counts = bench.chance, Counter()
    for index, (_, sound) in enumerate(bench.clips):
        track = place(len(sound) / RATE + 1.5, (0.4, sound))
        paths = {"a": near(chance, track), "b": far(chance, track), "table": far(chance, track, -6)}
        tracks = {name: pick_up(chance, path) for name, path in paths.items()}
        heard = crowd_hears(tally := Tally(), bench.expected, tracks, LAGS[index % len(LAGS)])
        counts["one word in three microphones: once, for its speaker"] += [
            h.speaker for h in heard
        ] == ["Lola"]
        counts["the same: also given to another player"] += any(h.speaker == "Pedro" for h in heard)
        counts["the same: only one microphone decoded"] += len(tally.decoded) == 1
    print("\n| several microphones | share |\n|---|---|")
    for label, count in counts.items():
        print(f"| {label} | {share(count, len(bench.clips))} |", flush=True)
    pairs, counts = list(zip(bench.said[::2], bench.said[1::2], strict=True)), Counter()
    for (first, one), (second, other) in pairs:
        lola, pedro = place(3.5, (0.4, one)), place(3.5, (0.7, other))
        tracks = {
            "a": pick_up(chance, near(chance, lola), far(chance, pedro, -15)),
            "b": pick_up(chance, near(chance, pedro), far(chance, lola, -15)),
        }
        heard = crowd_hears(bench.recogniser, bench.expected, tracks, {})
        counts["two players at once: both, in order"] += [h.speaker for h in heard] == [
            "Lola",
            "Pedro",
        ]
        counts["the same: and both words right"] += [
            (h.speaker, h.readings[0].terms) for h in heard if h.status == "accepted"
        ] == [("Lola", (first,)), ("Pedro", (second,))]
    for label, count in counts.items():
        print(f"| {label} | {share(count, len(pairs))} |", flush=True)


def by_voice(folder, patterns):
    """Every clip has its own reverberation, so that a seat cannot stand in for a voice."""
    timbre, chance = voice_profiles.encoder(), np.random.default_rng(1)
    profiles, words, pairs = {}, {}, {}
    for pattern in patterns:
        clips = [
            pick_up(chance, (np.pad(clip, 2400), 0, response(chance, direct=6)), noise=-56)
            for clip in corpus.clips(folder, pattern, 32)
        ]
        if len(clips) < 32:
            raise SystemExit(f"{folder} lacks the clips of {pattern}")
        spoken = np.cumsum([seconds_of_speech(clip) for clip in clips])
        profiles[pattern] = matching.profile(timbre, clips[: (spoken < matching.ENOUGH).sum() + 1])
        words[pattern] = [timbre.of(clip) for clip in clips[8:]]
        pairs[pattern] = [timbre.of(np.concatenate(clips[n : n + 2])) for n in range(8, 32, 2)]
    print(f"\n| {len(patterns)} voices | right | in doubt | wrong | right when it names someone |")
    print("|---|---|---|---|---|")
    for label, trials in {"one word": words, "two words": pairs}.items():
        for size in (4, 8):
            counts = Counter()
            for table in combinations(patterns, size):
                seated = {name: profiles[name] for name in table}
                for name in table:
                    named = (matching.nearest(voice, seated) for voice in trials[name])
                    counts.update(None if one is None else one == name for one in named)
            shares = " | ".join(
                f"{counts[key] / counts.total():.1%}" for key in (True, None, False)
            )
            precision = counts[True] / (counts[True] + counts[False])
            print(f"| {label}, tables of {size} | {shares} | {precision:.1%} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder with clips.tsv")
    parser.add_argument("--speakers", type=Path, metavar="FOLDER", help="see docs/room.md")
    parser.add_argument("--tuning", action="store_true", help="only voices, on the tuning speakers")
    parser.add_argument("--model", default="small")
    args = parser.parse_args()
    if not args.tuning:
        bench = Bench(args.speech, args.model)
        own_lines(bench)
        over_the_voice(bench)
        several_microphones(bench)
    if args.speakers:
        by_voice(args.speakers, corpus.TUNING if args.tuning else corpus.REPORTED)


if __name__ == "__main__":
    main()

"""How often held-out voices are heard right, by condition and by speaker."""

import numpy as np

from benchmarks.hearing.systems import Case, System, Trial, run
from benchmarks.hearing.voices import Voices
from voicegm.language import dictionary

# Each row's set, and whether it counts the right trials or the wrong ones.
_ROWS = {
    "across a table, listed": ("table listed", "right"),
    "across a table, open": ("table open", "right"),
    "clean, listed": ("clean listed", "right"),
    "clean, open": ("clean open", "right"),
    "raised voice, listed": ("raised listed", "right"),
    "narrow band, listed": ("narrow listed", "right"),
    "across a table, listed word taken for another": ("table listed", "wrong"),
    "clean, the same": ("clean listed", "wrong"),
    "raised voice, the same": ("raised listed", "wrong"),
    "across a table, open word taken for another": ("table open", "wrong"),
    "across a table, unlisted word taken for a listed one": ("table unlisted", "wrong"),
    "clean, the same ": ("clean unlisted", "wrong"),
    "phrase or sentence taken for an open word": ("phrases", "wrong"),
    "cough, laugh or scream taken for an open word": ("outbursts", "wrong"),
    "English, clean, listed": ("English clean", "right"),
    "English, across a table, listed": ("English table", "right"),
}


def sets(voices: Voices, every: int) -> dict[str, list[Case]]:
    clips, sounds = voices.clips(), dictionary.load("fr").sounds
    vocabulary = tuple(dict.fromkeys(clip.words[0] for clip in clips))
    clips, found = clips[::every], {}
    for condition in ("table", "clean", "raised", "narrow"):
        heard = voices.heard(clips, condition)
        found[f"{condition} listed"] = [
            (c, vocabulary) for c in heard[:: 1 + (condition == "narrow")]
        ]
        if condition in ("table", "clean"):
            found[f"{condition} open"] = [(clip, None) for clip in heard]
            found[f"{condition} unlisted"] = []
            for part in (heard[0::8], heard[2::8], heard[4::8], heard[6::8]):
                said = frozenset().union(*(sounds(clip.words[0]) for clip in part))
                others = tuple(word for word in vocabulary if said.isdisjoint(sounds(word)))
                found[f"{condition} unlisted"] += [(clip, others) for clip in part]
    phrases = [*voices.clips("phrase"), *voices.clips("talk")][::every]
    for name, some in (("phrases", phrases), ("outbursts", voices.outbursts())):
        both = [*voices.heard(some, "clean"), *voices.heard(some, "table")]
        found[name] = [(clip._replace(words=()), None) for clip in both]
    return found


def measure(system: System, voices: Voices, every: int, only: tuple[str, ...] = ()) -> dict:
    wanted = {
        name: cases for name, cases in sets(voices, every).items() if not only or name in only
    }
    trials, memory = run(system, wanted)
    if not only:
        clips = voices.clips(lang="en")
        words = tuple(clip.words[0] for clip in clips)
        english = {
            f"English {condition}": [
                (c, words) for c in voices.heard(clips[:: 2 * every], condition)
            ]
            for condition in ("clean", "table")
        }
        trials |= run(system, english, "en")[0]
    return trials | {"memory": memory}


def report(results: dict[str, dict]) -> str:
    rows = [["% of clips", "clips", *results]]
    for title, (name, count) in _ROWS.items():
        each = [result.get(name) for result in results.values()]
        rows.append(
            [title.strip(), str(max(len(t or ()) for t in each)), *(_share(t, count) for t in each)]
        )
    rows.append(["peak memory, MB", "", *(f"{r['memory']:.0f}" for r in results.values())])
    speakers = [["across a table, listed; open", "clips", *results]]
    listed = next(iter(results.values()))["table listed"]
    for speaker in dict.fromkeys(trial.clip.speaker for trial in listed):
        cells = [
            "; ".join(
                _share([t for t in result[name] if t.clip.speaker == speaker], "right")
                for name in ("table listed", "table open")
            )
            for result in results.values()
        ]
        speakers.append([speaker, str(sum(t.clip.speaker == speaker for t in listed)), *cells])
    return f"{table(rows)}\n{table(speakers)}"


def table(rows: list[list[str]]) -> str:
    header, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return "".join([header, "|---" * len(rows[0]) + "|\n", *body])


def _share(trials: list[Trial] | None, count: str) -> str:
    return f"{100 * np.mean([getattr(trial, count) for trial in trials]):.1f}" if trials else ""

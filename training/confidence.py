"""Fits `models/confidence.yaml`, in two steps.

    python -m training.confidence hear VOICES WORK MODEL [--larger MODEL] [--lang en] [--every N]
    python -m training.confidence fit WORK

The tuning voices are heard in several conditions, through the game's own detector. The weights are
those under which the true words are likeliest, counting the times when no transcript was right.
"""

import argparse
import pickle
from pathlib import Path

import numpy as np
import yaml
from scipy.optimize import minimize
from scipy.special import logsumexp

from benchmarks import acoustics
from benchmarks.hearing.voices import Clip, Voices, frames_of
from voicegm.hearing import confidence
from voicegm.hearing.biasing import Biasing, Weights
from voicegm.hearing.engines.whisper.recogniser import WhisperRecogniser
from voicegm.hearing.heard import Expected, Gathered, Reading
from voicegm.hearing.listener import Listener
from voicegm.language import dictionary
from voicegm.session.file_hearing import any_word, listed
from voicegm.system import paths
from voicegm.words.form import Form

_START = {"decoder": 0.8, "phonemes": 0.4, "second": 0.5, "bonus": 0.8, "none": -4.0}
_PULL = 1.5  # towards those, against the evidence of some thousand utterances
_UNLISTED = 0.3  # the share of words that are left off the list
_HARDER = {"clean": 1, "table": 2, "raised": 1}  # draws of each condition


class Recorder:
    """It stands in for the recogniser, and keeps the sound of each utterance."""

    def prepare(self, expected: Expected) -> None:
        """It has nothing to get ready."""

    def begin(self, expected: Expected) -> Gathered:
        return Gathered(lambda _: [Reading((), 0, 0.0)])


def utterances(voices: Voices, lang: str) -> list[Clip]:
    """Give words, claims, phrases and outbursts, each as the endpointer cuts it."""
    words = [
        clip._replace(samples=acoustics.trim(clip.samples)) for clip in voices.clips("word", lang)
    ]
    pairs = [
        Clip(np.concatenate([one.samples, other.samples]), one.words + other.words)
        for one, other in zip(words[::8], words[4::8], strict=False)
    ]
    others = [*voices.clips("phrase", lang), *voices.clips("talk", lang)[::4], *voices.outbursts()]
    clips = words + pairs + [clip._replace(words=()) for clip in others]
    cut = []
    for condition, draws in _HARDER.items():
        for seed in range(draws):
            chosen = clips if condition == "table" else clips[len(condition) % 2 :: 2]
            for clip in voices.heard(chosen, condition, seed):
                heard = list(Listener(Recorder(), Expected).listen(frames_of(clip.samples)))
                if heard:
                    cut.append(clip._replace(samples=max((h.samples for h in heard), key=len)))
    return cut


def gather(recogniser: WhisperRecogniser, clips: list[Clip], lang: str) -> list[tuple]:
    """Give each utterance's evidence, with a list that holds most of the words, and with none."""
    vocabulary = sorted({word for clip in clips for word in clip.words})
    chance, rows = np.random.default_rng(0), []
    lists = [tuple(w for w in vocabulary if chance.random() > _UNLISTED) for _ in range(2)]
    for i, clip in enumerate(clips):
        words = lists[i * 2 // len(clips)] if i % 2 or len(clip.words) > 1 else None
        expected = listed(words) if words else any_word(Form(dictionary.load(lang)))
        first = recogniser.evidence(expected, clip.samples)
        second = first.second_opinion() if first.second_opinion else None
        found = [each._replace(second_opinion=None) for each in (first, second) if each]
        rows += [(lang, words, clip.words, evidence) for evidence in found]
    return rows


def cases(rows: list[tuple], kind: str, *, open_: bool) -> list[tuple[list[dict], list[bool]]]:
    """Give each utterance's candidates, the last being "none of them", and which are right."""
    biasings, found = {}, []
    for lang, words, said, evidence in rows:
        if not _serves(evidence.kind, kind) or (words is None) != open_:
            continue
        known = dictionary.load(lang)
        if (lang, words) not in biasings:
            expected = listed(words) if words else any_word(Form(known))
            biasings[lang, words] = Biasing(expected, known, Weights())
        candidates = confidence.candidates(biasings[lang, words], evidence.transcripts)
        right = [_is_right(candidate, said, known) for candidate in candidates]
        features = [candidate.features for candidate in candidates]
        features.append(confidence.none_of_them(evidence.transcripts, evidence.murk))
        if not kind.startswith("phonemes"):
            features = [
                {k: v for k, v in f.items() if "phonemes" not in k and "murk" not in k}
                for f in features
            ]
        found.append((features, [*right, not any(right)]))
    return found


def fit(found: list[tuple[list[dict], list[bool]]]) -> dict[str, float]:
    names = sorted(
        {name for features, _ in found for each in features for name in each if each[name]}
    )
    widest = max(len(features) for features, _ in found)
    table = np.zeros((len(found), widest, len(names)))
    present, right = np.full((2, len(found), widest), -np.inf)
    for i, (features, flags) in enumerate(found):
        table[i, : len(features)] = [[each.get(name, 0) for name in names] for each in features]
        present[i, : len(features)] = 0
        right[i, np.flatnonzero(flags)] = 0
    start = np.array([_START.get(name, 0.0) for name in names])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = table @ weights
        every, true = (logsumexp(scores + mask, axis=1, keepdims=True) for mask in (present, right))
        shares = np.exp(scores + present - every) - np.exp(scores + right - true)
        pull = weights - start
        value = (every - true).sum() + _PULL * pull @ pull
        return value, np.einsum("nc,ncf->f", shares, table) + 2 * _PULL * pull

    # A better score must never count against a transcript.
    scores = ("decoder", "phonemes", "second", "bonus")
    bounds = [(0.05, None) if name.startswith(scores) else (None, None) for name in names]
    weights = minimize(loss, start, jac=True, method="L-BFGS-B", bounds=bounds).x
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True)}


def _serves(heard: str, fitted: str) -> bool:
    """English has few clips, so it also learns from the French ones, less their phonemes."""
    return heard == fitted or heard.replace("phonemes", "adapted") == fitted


def _is_right(candidate: confidence.Candidate, said: tuple[str, ...], known) -> bool:
    terms = [term.text for term in candidate.parse.terms]
    if not said:
        return not terms or len(terms) > 1
    heard = known.sounds(" ".join(terms)) if terms else frozenset()
    # The endpointer may have cut a claim in two, and only its longer part is kept.
    parts = (said, said[:1], said[1:]) if len(terms) == 1 else (said,) if len(said) > 1 else ()
    return any(heard & known.sounds(" ".join(part)) for part in parts if part)


def write(work: Path) -> None:
    rows = [
        row for file in sorted(work.glob("*.pickle")) for row in pickle.loads(file.read_bytes())
    ]
    kinds = {evidence.kind for *_, evidence in rows}
    kinds |= {kind.replace("phonemes", "adapted") for kind in kinds}
    fits = {
        kind: {name: fit(cases(rows, kind, open_=name == "open")) for name in ("listed", "open")}
        for kind in sorted(kinds)
    }
    header = "# The weights of hearing/confidence.py. Do not edit: see docs/training.md.\n"
    text = yaml.safe_dump(
        {"version": 1, **fits}, default_flow_style=None, width=100, sort_keys=False
    )
    (paths.shipped("models") / "confidence.yaml").write_text(header + text, encoding="utf-8")


def hear(options: argparse.Namespace) -> None:
    recogniser = WhisperRecogniser(options.model, dictionary.load(options.lang), threads=1)
    if options.larger:
        recogniser.consult(options.larger)
    clips = utterances(Voices(options.voices, held_out=False), options.lang)[:: options.every]
    name = f"{options.model.parent.name}-{options.model.name}-{options.lang}-{options.every}.pickle"
    (options.work / name).write_bytes(pickle.dumps(gather(recogniser, clips, options.lang)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    first = steps.add_parser("hear")
    for argument in ("voices", "work", "model", "--larger"):
        first.add_argument(argument, type=Path)
    first.add_argument("--lang", default="fr")
    first.add_argument("--every", type=int, default=1)
    steps.add_parser("fit").add_argument("work", type=Path)
    given = parser.parse_args()
    if given.step == "hear":
        hear(given)
    else:
        write(given.work)

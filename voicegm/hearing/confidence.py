"""From a recogniser's transcripts and their scores to readings, with the probability of each.

Each transcript gets a weighted sum of its features, and so does the chance that none of them is
right. `training/confidence.py` fitted the weights, on many voices and conditions.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

import yaml

from voicegm.hearing.biasing import Biasing, Parse
from voicegm.hearing.heard import Reading
from voicegm.system import paths

Features = dict[str, float]
Fit = Mapping[str, float]

# For a recogniser that gives one transcript, or scores that need no correction.
AS_GIVEN: Fit = {"decoder": 1.0, "bonus": 1.0, "none": -4.0}
_WORST = -30.0  # a lower score says no more than this one


class Transcript(NamedTuple):
    words: tuple[str, ...]
    decoder: float  # its log-probability
    phonemes: float = 0.0  # how far the phoneme head puts it under the best that it can hear
    second: float = 0.0  # its log-probability for the larger model


class Candidate(NamedTuple):
    parse: Parse
    text: str
    sounds: tuple[str, ...]  # of its terms: candidates that share them are one reading
    features: Features


@cache
def fitted(evidence: str, *, any_word: bool) -> Fit:
    """Give the weights for this kind of evidence, as `models/confidence.yaml` names it."""
    text = (paths.shipped("models") / "confidence.yaml").read_text(encoding="utf-8")
    return dict(yaml.safe_load(text)[evidence]["open" if any_word else "listed"])


def candidates(biasing: Biasing, transcripts: Iterable[Transcript]) -> list[Candidate]:
    found = []
    for transcript in transcripts:
        for words in biasing.unlinked(transcript.words):
            parse = biasing.verdict(words)
            sounds = tuple(biasing.sound(term.text) for term in parse.terms)
            features = _features(biasing, transcript, parse)
            found.append(Candidate(parse, biasing.text(words), sounds, features))
    return found


def none_of_them(transcripts: Sequence[Transcript], murk: float = 0.0) -> Features:
    """Describe the chance that no transcript is right. `murk` is the phoneme head's own doubt."""
    best = max(transcripts, key=lambda each: each.decoder, default=Transcript((), 0.0))
    return {"none": 1.0, "none_murk": murk, "none_words": max(0, len(best.words) - 2)}


def readings(
    biasing: Biasing, transcripts: Sequence[Transcript], fit: Fit = AS_GIVEN, murk: float = 0.0
) -> list[Reading]:
    """Pool the transcripts that sound alike, the likeliest first."""

    def weight(features: Features) -> float:
        return math.exp(min(200.0, sum(fit.get(name, 0) * x for name, x in features.items())))

    pools: dict[tuple[str, ...], list[tuple[float, Candidate]]] = defaultdict(list)
    for candidate in candidates(biasing, transcripts):
        pools[candidate.sounds].append((weight(candidate.features), candidate))
    total = weight(none_of_them(transcripts, murk)) + 1e-300
    total += sum(part for pool in pools.values() for part, _ in pool)
    found = []
    for pool in pools.values():
        _, best = max(pool, key=lambda entry: entry[0])
        terms, share = tuple(t.text for t in best.parse.terms), sum(p for p, _ in pool) / total
        found.append(Reading(terms, best.parse.unlisted, share, best.text if terms else ""))
    return sorted(found, key=lambda reading: -reading.probability)


def _features(biasing: Biasing, transcript: Transcript, parse: Parse) -> Features:
    features = {"bonus": parse.bonus}
    for name in ("decoder", "phonemes", "second"):
        score = max(_WORST, min(0.0, getattr(transcript, name)))
        features |= {name: score, f"{name}_root": -math.sqrt(-score)}
    if not transcript.words:
        return features | {"noise": 1.0}
    if parse.sentence or not parse.terms:
        return features | {"sentence": 1.0, "sentence_words": min(4, len(transcript.words))}
    unlisted = [term.text for term in parse.terms if not term.listed]
    known = [word for word in unlisted if word in biasing.dictionary]
    return features | {
        "listed": len(parse.terms) - len(unlisted),
        "known": len(known),
        "unknown": len(unlisted) - len(known),
        "several": float(len(parse.terms) > 1),
        "common": sum(math.log(biasing.dictionary.per_million(word) + 0.1) for word in known),
        "length": math.log(sum(len(biasing.sound(term.text)) for term in parse.terms) + 1),
    }

"""Trains the network on a language's example lines."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice
from random import Random
from typing import NamedTuple

import numpy as np
from thinc import api as thinc
from tqdm import tqdm

from voicegm.dialogue.actions import TALK
from voicegm.dialogue.understanding.learnt.examples import Example, Filled, Filler, examples
from voicegm.dialogue.understanding.learnt.features import WORDED, features
from voicegm.dialogue.understanding.learnt.network import Array, Labels, Network
from voicegm.dialogue.understanding.marks import Marker

NONE, MORE = "", "more"  # the tags of a token in no slot, and of one that goes on with a slot
_FILLINGS = 5  # of each line, drawn once and used in turn
_PASSES, _BATCH, _RATE = 15, 128, 3e-3
_FORGOTTEN = 0.1  # the share of words hidden in training, since players will use unknown ones
_SMOOTHING = 0.04


class _Line(NamedTuple):
    intent: str
    situation: str
    rows: list[list[str]]
    tags: list[str]
    drawn: list[bool]  # the token filled a slot, and so says nothing of how people talk


def train(marker: Marker, stamp: str, lines: list[Example] | None = None) -> Network:
    thinc.fix_random_seed(0)
    lines = lines or examples(marker.dictionary.lang)
    filler, chance = Filler(marker, Random(0), lines), np.random.default_rng(0)

    def filled() -> list[_Line]:
        return [line for each in lines if (line := _line(filler.fill(each), marker)).rows]

    first = filled()
    network = Network(_labels(stamp, lines, first))
    sets = [_encoded(network, first), *(_encoded(network, filled()) for _ in range(_FILLINGS - 1))]
    for node in network.model.walk():
        node.ops = thinc.NumpyOps(use_blis=False)  # which is the slower on whole batches
        if node.param_names:
            node.initialize()
    steps = _PASSES * (len(first) // _BATCH + 1)
    rates = list(islice(thinc.warmup_linear(_RATE, steps // 20 + 1, steps + 1), steps + 2))
    optimiser = thinc.Adam(rates, L2=1e-2, grad_clip=0, use_averages=False)
    for done in tqdm(range(_PASSES), "Learning the example lines", leave=False, disable=None):
        cases = sets[done % _FILLINGS]
        for batch in np.array_split(chance.permutation(len(cases)), len(first) // _BATCH + 1):
            _step(network, [cases[i] for i in batch], chance)
            network.model.finish_update(optimiser)
            optimiser.step_schedules()
    return network


def _line(filled: Filled, marker: Marker) -> _Line:
    tokens = marker.mark(filled.text, filled.in_play)
    tags, drawn = [NONE] * len(tokens), [False] * len(tokens)
    for start, end, tag, ours in filled.slots:
        inside = [i for i, token in enumerate(tokens) if token.start < end and token.end > start]
        for i in inside:
            goes_on = i != inside[0] and tag in ("word", "new")
            tags[i], drawn[i] = MORE if goes_on else tag, ours and not tokens[i].only_a_name
    rows = features(tokens, filled.situation, marker)
    return _Line(filled.intent, filled.situation, rows, tags, drawn)


def _labels(stamp: str, written: list[Example], lines: Iterable[_Line]) -> Labels:
    """Keep the features that the lines' own words have shown twice."""
    counts, tags, allowed = Counter[str](), {NONE, MORE}, defaultdict(set)
    for line in lines:
        tags.update(line.tags)
        allowed[line.situation].add(line.intent)
        for row, drawn, follows in zip(line.rows, line.drawn, [False, *line.drawn], strict=False):
            counts.update(row[WORDED if drawn else 0 : WORDED - 2 * follows] + row[WORDED:])
    for example in written:
        for situation in example.situations:
            allowed[situation].add(example.intent)
    kept = sorted(feature for feature, count in counts.items() if count >= 2 + (feature[0] in "bs"))
    intents = sorted({example.intent for example in written})
    return Labels(stamp, kept, intents, sorted(tags), {s: sorted(i) for s, i in allowed.items()})


def _encoded(network: Network, lines: list[_Line]) -> list[tuple[Array, int, Array, list[int]]]:
    intents = {intent: i for i, intent in enumerate(network.labels.intents)}
    tags = {tag: i for i, tag in enumerate(network.labels.tags)}
    return [
        (
            network.encode(line.rows),
            intents[line.intent],
            network.barred[line.situation],
            # Talk teaches no tags: they must tell what the move would be, if there is one.
            [-1 if line.intent == TALK else tags.get(tag, -1) for tag in line.tags],
        )
        for line in lines
    ]


def _step(
    network: Network, batch: list[tuple[Array, int, Array, list[int]]], chance: np.random.Generator
) -> None:
    rows, intents, barred, tags = zip(*batch, strict=True)
    ids, wanted = np.concatenate(rows), np.concatenate(tags)
    luck = chance.random((len(ids), WORDED))
    ids[:, :WORDED][(luck < _FORGOTTEN) | (luck[:, :1] > 1 - _FORGOTTEN)] = 0
    lengths = np.array([len(each) for each in rows], np.int32)
    (intent_scores, tag_scores), backward = network.model.begin_update(thinc.Ragged(ids, lengths))  # type: ignore
    softmax, allowed = network.model.ops.softmax, np.array(barred) == 0
    allowed[np.arange(len(batch)), intents] = True
    intent_errors = softmax(np.where(allowed, intent_scores, -1e4))
    intent_errors -= _SMOOTHING * allowed / allowed.sum(axis=1, keepdims=True)
    intent_errors[np.arange(len(batch)), intents] -= 1 - _SMOOTHING
    tag_errors = softmax(tag_scores)
    tag_errors[np.arange(len(ids)), wanted] -= 1
    tag_errors[wanted < 0] = 0
    backward((intent_errors / len(batch), tag_errors / len(batch)))

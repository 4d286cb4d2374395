"""Reads a line with the network: what it may be for, and which of its words fill the slots."""

import threading
from functools import cache, lru_cache

from voicegm.dialogue.understanding.learnt import store
from voicegm.dialogue.understanding.learnt.features import features
from voicegm.dialogue.understanding.learnt.network import Network
from voicegm.dialogue.understanding.learnt.slots import Slots
from voicegm.dialogue.understanding.marks import marker
from voicegm.dialogue.understanding.situation import InPlay

_LOCK = threading.Lock()  # hearing reads on its own thread, and spaCy's vocabulary grows as it does
_MOST_TOKENS = 60


@lru_cache(maxsize=64)
def read(text: str, lang: str, situation: str, in_play: InPlay) -> tuple[dict[str, float], Slots]:
    """Give the probability of each intent, the likeliest first, and the slots."""
    with _LOCK:
        network, marks = _network(lang), marker(lang)
        tokens = marks.mark(text, in_play)[-_MOST_TOKENS:]
        if not tokens:
            return {}, Slots(text, [], {}, marks)
        intents, tags = network.predict(features(tokens, situation, marks), situation)
    labels = network.labels
    chances = sorted(zip(labels.intents, intents.tolist(), strict=True), key=lambda pair: -pair[1])
    by_tag = dict(zip(labels.tags, tags.T.tolist(), strict=True))
    return dict(chances), Slots(text, tokens, by_tag, marks)


def load(lang: str) -> None:
    with _LOCK:
        _network(lang)


@cache
def _network(lang: str) -> Network:
    return store.network(marker(lang))

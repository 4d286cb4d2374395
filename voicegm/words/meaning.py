"""How close words are in meaning, from spaCy's vectors. The judges work without it."""

import json
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicegm.errors import VoicegmError

Vectors = NDArray[np.float32]

# spaCy numbers its grammar's labels instead of hashing them, and some are words: agent, root.
_FIRST_LABEL = 398
_LABELS = """
    acomp advcl advmod agent amod appos attr aux auxpass cc ccomp complm conj cop csubj csubjpass
    dep det dobj expl hmod hyph infmod intj iobj mark meta neg nmod nn npadvmod nsubj nsubjpass
    num number oprd obj obl parataxis partmod pcomp pobj poss possessive preconj prep prt punct
    quantmod relcl rcmod root xcomp acl
"""


def prepare(source: Path, target: Path) -> None:
    """Keep the vectors of plain words. The files are read as they are: spaCy is not needed."""
    import msgpack

    found = next(source.glob("**/vocab/key2row"), None)
    if found is None:
        raise VoicegmError(f"{source} holds no spaCy model with vectors")
    strings = json.loads(found.with_name("strings.json").read_text(encoding="utf-8"))
    plain = {_key(w): w for w in strings if w.islower() and w.replace("-", "").isalpha()}
    plain |= dict(enumerate(_LABELS.split(), _FIRST_LABEL))
    keyed = msgpack.unpackb(found.read_bytes(), strict_map_key=False)
    rows = {plain[key]: row for key, row in keyed.items() if key in plain}
    if not (words := list(rows)):
        raise VoicegmError(f"{source} holds no spaCy model with vectors")
    table = np.asarray(np.load(found.with_name("vectors")), np.float32)
    table /= np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1e-6)
    np.save(target / "vectors.npy", table)
    np.save(target / "rows.npy", np.array([rows[word] for word in words], np.int32))
    (target / "words.txt").write_text("\n".join(words), encoding="utf-8")


def _key(word: str) -> int:
    """Compute spaCy's key for a string, which is MurmurHash64A of its UTF-8 with seed 1."""
    text, factor, mask = word.encode(), 0xC6A4A7935BD1E995, 2**64 - 1
    state = (1 ^ len(text) * factor) & mask
    for start in range(0, len(text), 8):
        block = int.from_bytes(text[start : start + 8], "little")
        if start + 8 <= len(text):  # a shorter last block is not mixed
            block = block * factor & mask
            block = (block ^ block >> 47) * factor & mask
        state = (state ^ block) * factor & mask
    state = (state ^ state >> 47) * factor & mask
    return state ^ state >> 47


class Meaning:
    def __init__(self, folder: Path) -> None:
        self._table: Vectors = np.load(folder / "vectors.npy", mmap_mode="r")
        words = (folder / "words.txt").read_text(encoding="utf-8").split("\n")
        self._rows = dict(zip(words, np.load(folder / "rows.npy").tolist(), strict=True))

    def vectors(self, words: Iterable[str]) -> Vectors:
        rows = {self._rows.get(word.lower()) for word in words} - {None}
        return np.asarray(self._table[sorted(row for row in rows if row is not None)])

    def closeness(self, word: str, others: Vectors, among: int = 1) -> float | None:
        """Give a word's mean cosine with its `among` nearest others, or None with no vector."""
        vector = self.vectors([word])
        if not len(vector) or not len(others):
            return None
        return float(np.sort(np.einsum("ij,j->i", others, vector[0]))[-among:].mean())

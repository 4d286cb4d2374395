"""How close words are in meaning, from spaCy's vectors. The judges work without it."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicegm.errors import VoicegmError

Vectors = NDArray[np.float32]


def prepare(source: Path, target: Path) -> None:
    """Keep the vectors of plain words, in files that a game can map without loading spaCy."""
    from spacy.strings import StringStore
    from spacy.vectors import Vectors as Published

    found = next(source.glob("**/vocab/key2row"), None)
    if found is None:
        raise VoicegmError(f"{source} holds no spaCy model with vectors")
    strings = StringStore().from_disk(found.with_name("strings.json"))
    published = Published(strings=strings)
    published.from_disk(found.parent, exclude=["strings"])
    rows = {strings[key]: row for key, row in published.key2row.items() if key in strings}
    if not (words := [w for w in rows if w.islower() and w.replace("-", "").isalpha()]):
        raise VoicegmError(f"{source} holds no spaCy model with vectors")
    table = np.array(published.data, np.float32)
    table /= np.maximum(np.linalg.norm(table, axis=1, keepdims=True), 1e-6)
    np.save(target / "vectors.npy", table)
    np.save(target / "rows.npy", np.array([rows[word] for word in words], np.int32))
    (target / "words.txt").write_text("\n".join(words), encoding="utf-8")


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

"""A dictionary's tables, kept on disk: building them takes over a second of every start."""

import contextlib
import json
import os
import zlib
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from voicegm.language.sources import SOURCES, Row
from voicegm.language.spelling import fold
from voicegm.system import outside_data, paths

_MAKERS = ("index", "sources", "sounds", "spelling")  # a change to one makes the copy stale


class Index(NamedTuple):
    """An index holds a dictionary as flat strings, which load ten times faster than rows would."""

    packed: dict[str, str]  # a word's rows, a line each
    unaccented: dict[str, str]
    by_sound: dict[str, str]  # the nouns, adjectives and infinitives that sound so, a line each

    def rows(self, key: str) -> tuple[Row, ...]:
        lines = (line.split("\t") for line in self.packed.get(key, "").split("\n") if line)
        return tuple(Row(w, lemma, role, float(n), s, p) for w, lemma, role, n, s, p in lines)


def load(name: str) -> Index:
    package, read = SOURCES[name]
    code = b"".join(Path(__file__).with_stem(stem).read_bytes() for stem in _MAKERS)
    stamp = f"{outside_data.version(package)} {zlib.crc32(code)}"
    path = paths.models() / f".{name}.json"
    with contextlib.suppress(OSError, ValueError, TypeError):
        written, *tables = json.loads(path.read_bytes())
        if written == stamp:
            return Index(*tables)
    index = _build(read())
    draft = path.with_suffix(f".{os.getpid()}")
    with contextlib.suppress(OSError):  # with no place to keep it, each start builds it again
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps([stamp, *index], ensure_ascii=False), encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    return index


def _build(rows: Iterable[Row]) -> Index:
    packed: dict[str, str] = defaultdict(str)
    frequency: dict[str, float] = defaultdict(float)
    by_sound: dict[str, dict[str, None]] = defaultdict(dict)
    for row in rows:
        key = row.word.replace("-", " ")
        packed[key] += "\t".join(map(str, row)) + "\n"
        frequency[key] += row.per_million
        if row.sound and (row.role == "noun" or row.word == row.lemma):
            by_sound[row.sound][key] = None
    accented = sorted((word for word in packed if not word.isascii()), key=frequency.__getitem__)
    return Index(
        dict(packed),
        {fold.__wrapped__(word): word for word in accented},
        {sound: "\n".join(words) for sound, words in by_sound.items()},
    )

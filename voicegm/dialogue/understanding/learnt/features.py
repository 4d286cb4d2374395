"""What the network sees of each token. A player's name is masked, so one line serves all."""

from collections import Counter
from functools import lru_cache

from voicegm.dialogue.understanding.marks import Marker, Token
from voicegm.language.sounds import squeeze
from voicegm.language.spelling import fold

WORDED = 8  # the first so many features tell which word it is; the others, only what kind
WIDTH = 18


def features(tokens: list[Token], situation: str, marker: Marker) -> list[list[str]]:
    words = [_word(marker, "" if token.only_a_name else token.text.lower()) for token in tokens]
    masked = [_masked(token, word[0]) for token, word in zip(tokens, words, strict=True)]
    nouns = [
        token.key[0] if word[-1].startswith(("noun", "new")) and not token.only_a_name else ""
        for token, word in zip(tokens, words, strict=True)
    ]
    initials, repeats = Counter(nouns), Counter(token.key for token in tokens)
    rows, inside = [], 0
    for i, (token, word) in enumerate(zip(tokens, words, strict=True)):
        previous = words[i - 1][2][2:] if i else "^"
        rows.append(
            [
                *word[:-1],
                f"b:{masked[i - 1] if i else '^'} {masked[i]}",
                f"s:{squeeze(previous + word[2][2:])}",  # "qu'on teste" sounds as "conteste" does
                word[-1],
                f"player {token.player is not None} {token.only_a_name} {token.first_name}",
                f"play {token.in_play} {bool(nouns[i]) and initials[nouns[i]] > 1}",
                f"phrase {token.phrase.partition(':')[0]} {token.number is not None}",
                f"thing {min(token.thing, 3)} {inside > 0}",
                f"before {_punctuation(token.before) if i else '^'}",
                f"after {_punctuation(token.after)} {i == len(tokens) - 1}",
                f"case {token.text[0].isupper()} {i == 0} {token.text.isupper()}",
                f"length {min(len(tokens), 8)} {repeats[token.key] > 1}",
                f"when {situation}",
            ]
        )
        inside = max(inside, token.thing) - 1
    return rows


@lru_cache(maxsize=65536)
def _word(marker: Marker, text: str) -> tuple[str, ...]:
    """Give six features of a word's spelling and sound, then one of its grammar."""
    known, key = marker.dictionary, fold(text)
    if not text:
        return ("w:@", "l:@", "s:@", "p:@", "q:@", "e:@", "name")
    if key in known.articles or f"{key}'" in known.articles:
        kind = "article"
    elif not (spelling := known.spelling(text)):
        kind = "new"
    else:
        rarity = sum(known.per_million(spelling) < limit for limit in (3, 40, 300, 2000))
        kind = f"{known.part_of_speech(spelling)} {rarity}"
    if kind == "article":  # the lines are filled with no care for gender
        key = known.article_kinds.get(key, key)
        return (*(f"{part}:{key}" for part in "wlspqe"), kind)
    lemma = min(known.lemmas(text, verbs=True) - {text} or {text})
    spelt = (f"p:{key[:3]}", f"q:{key[:5]}", f"e:{key[-3:]}")
    return (f"w:{key}", f"l:{fold(lemma)}", f"s:{marker.sound(text)}", *spelt, kind)


def _masked(token: Token, word: str) -> str:
    kind = token.phrase.partition(":")[0]
    return kind if kind in ("game", "variant") else "last" if token.in_play == "last" else word


def _punctuation(marks: str) -> str:
    return next((mark for mark in "?!'-," if mark in marks), "." if marks else "")

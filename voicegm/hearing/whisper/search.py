"""A best-first beam search through the decoder, steered by the lexicon's trie.

The trie is one of letters, not tokens: the model proposes tokens, and any casing, punctuation or
way of cutting a word reaches the same place. Unlisted words compete in the same beam, so the result
says how much likelier a listed word is than anything else that could have been said.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voicegm.hearing.heard import Samples
from voicegm.hearing.lexicon import Lexicon
from voicegm.hearing.whisper.network import Audio, Network
from voicegm.hearing.whisper.tokens import END, Tokens

# Brackets, stars and notes are how subtitles write noises; other scripts are not our language.
_SPEECH = re.compile(r"[0-9a-zA-ZÀ-ÿœŒ'’ .,!?;:…-]+")
_PUNCTUATED_TWICE = re.compile(r"[.,!?;:…-] ?[.,!?;:…-](?<!\.\.)$|  $")
_WORD_BREAK = re.compile(r"[ '’-]")
_UNTHINKABLE = 10.0  # log-probability below the best token


@dataclass(frozen=True)
class Beam:
    width: int = 4  # branches run in one pass
    reach: float = 4.0  # a branch this far below the best one is not run
    doubt: float = 3.0  # nor is one this far below a finished transcript
    proposals: int = 40  # tokens looked at after each branch
    favourites: int = 6  # of those, how many may leave the trie
    passes: int = 28


class Ending(NamedTuple):
    words: tuple[str, ...]  # none for chatter, which is not followed to its end
    log_probability: float


@dataclass(slots=True)
class _Branch:
    text: str
    tokens: Sequence[int]  # not run yet
    path: list[int]  # where its earlier tokens lie in the keys and values
    log_probability: float
    outlook: float = 0.0

    @property
    def promise(self) -> float:
        return self.log_probability + self.outlook


class Search:
    """The search of one utterance."""

    def __init__(self, network: Network, tokens: Tokens, lexicon: Lexicon, beam: Beam) -> None:
        self._network, self._tokens, self._lexicon, self._beam = network, tokens, lexicon, beam
        self._waiting: dict[tuple[tuple[str, ...], str], _Branch] = {}
        self._done: dict[tuple[tuple[str, ...], str], float] = {}
        self._endings: list[Ending] = []
        self._best_ending = -np.inf

    def run(self, audio: Audio, past: Samples, opening: Sequence[int]) -> list[Ending]:
        """`past` holds the keys and values of what comes before the `opening` tokens."""
        batch = [_Branch("", opening, list(range(past.shape[1])), 0.0)]
        for _ in range(self._beam.passes):
            tokens: list[int] = []
            sees: list[list[int]] = []
            asked = []
            for branch in batch:
                for token in branch.tokens:
                    branch.path = [*branch.path, past.shape[1] + len(tokens)]
                    tokens.append(token)
                    sees.append(branch.path)
                asked.append(len(tokens) - 1)
            following, new = self._network.decode(audio, past, tokens, sees, asked)
            past = np.concatenate([past, new], axis=1)
            for branch, row in zip(batch, following, strict=True):
                self._grow(branch, row)
            if not (batch := self._next_batch()):
                break
        return self._endings + [Ending((), branch.log_probability) for branch in batch]

    def _grow(self, branch: _Branch, following: Samples) -> None:
        lexicon = self._lexicon
        self._end(lexicon.words(branch.text), branch.log_probability + float(following[END]))
        for token, text, log_probability in self._proposals(branch, following):
            words, unfinished = lexicon.words(text), text[-1].isalnum() or text[-1] in "'’"
            # Branches that differ only by case or punctuation are run once, as their likeliest.
            key = (words, text[-1].lower() if unfinished else "")
            if self._done.get(key, -np.inf) > log_probability:
                continue
            if (outlook := lexicon.outlook(words, unfinished)) is None:
                self._end((), log_probability + lexicon.chatter)
                continue
            child = _Branch(text, [token], branch.path, log_probability, outlook)
            if twin := self._waiting.get(key):
                total = float(np.logaddexp(twin.log_probability, log_probability))
                child = max(twin, child, key=lambda b: b.log_probability)
                child.log_probability = total
            self._waiting[key] = child

    def _proposals(self, branch: _Branch, following: Samples) -> Iterator[tuple[int, str, float]]:
        """The model's favourite tokens, then less likely ones if they stay inside the trie."""
        (likely,) = np.nonzero(following[:END] > following.max() - _UNTHINKABLE)
        ranked = likely[np.argsort(-following[likely])[: self._beam.proposals]]
        for rank, token in enumerate(ranked.tolist()):
            piece = self._tokens.text(token)
            text = branch.text + piece
            if not _SPEECH.fullmatch(piece) or _PUNCTUATED_TWICE.search(text):
                continue
            favourite = rank < self._beam.favourites and following[token] > -_UNTHINKABLE / 1.5
            if favourite or self._lexicon.begins_a_term(_WORD_BREAK.split(text)[-1]):
                yield token, text, branch.log_probability + float(following[token])

    def _end(self, words: tuple[str, ...], log_probability: float) -> None:
        self._endings.append(Ending(words, log_probability))
        score = log_probability + self._lexicon.verdict(words).bonus
        self._best_ending = max(self._best_ending, score)

    def _next_batch(self) -> list[_Branch]:
        ranked = sorted(self._waiting.items(), key=lambda item: -item[1].promise)
        batch = []
        for key, branch in ranked[: self._beam.width]:
            if branch.promise < max(
                self._best_ending - self._beam.doubt, ranked[0][1].promise - self._beam.reach
            ):
                break
            self._done[key] = branch.log_probability
            batch.append(self._waiting.pop(key))
        return batch

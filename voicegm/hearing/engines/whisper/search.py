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

from voicegm.hearing.biasing import Biasing
from voicegm.hearing.engines.whisper.decoder import Decoder, Path
from voicegm.hearing.engines.whisper.tokens import END, Tokens
from voicegm.hearing.heard import Samples
from voicegm.hearing.speller import Speller

# Brackets, stars and notes are how subtitles write noises; other scripts are not our language.
_SPEECH = re.compile(r"[0-9a-zA-ZÀ-ÿœŒ'’ .,!?;:…-]+")
_PUNCTUATED_TWICE = re.compile(r"[.,!?;:…-] ?[.,!?;:…-](?<!\.\.)$|  $")
_WORD_BREAK = re.compile(r"[ '’-]")
_UNTHINKABLE = 10.0  # log-probability below the best token
_STOPS = (".", ",", "!", "?")
_LIKELY_END, _UNLIKELY_END = -0.5, -2.0  # log-probabilities that the transcript ends here
_SLACK = 2  # letters by which two spellings of the same sounds may differ


@dataclass(frozen=True)
class Beam:
    width: int = 5  # branches run in one pass
    reach: float = 4.0  # a branch this far below the best one is not run
    doubt: float = 3.0  # nor is one this far below a finished transcript
    lag: float = 0.4  # what a branch will lose for each letter that it is short of that transcript
    proposals: int = 40  # tokens looked at after each branch
    favourites: int = 6  # of those, how many may leave the trie
    patience: int = 3  # passes after the likeliest transcript was finished
    hopeless: float = -10.0  # with no branch above this, the sound is noise
    passes: int = 32  # at most
    split: int = 20  # letters within which a few words may be one word, badly written


class Ending(NamedTuple):
    words: tuple[str, ...]  # of chatter that is not wanted, only the first ones
    log_probability: float


@dataclass(slots=True)
class _Branch:
    text: str
    words: tuple[str, ...]
    path: Path
    log_probability: float
    outlook: float = 0.0

    @property
    def letters(self) -> int:
        return sum(map(len, self.words))


class Search:
    """The search of one utterance."""

    def __init__(
        self, decoder: Decoder, tokens: Tokens, lexicon: Biasing | Speller, beam: Beam
    ) -> None:
        self._decoder, self._tokens, self._lexicon, self._beam = decoder, tokens, lexicon, beam
        self._waiting: dict[tuple[tuple[str, ...], str], _Branch] = {}
        self._done: dict[tuple[tuple[str, ...], str], float] = {}
        self._endings: dict[Path, Ending] = {}
        self._best_ending = -np.inf
        self._letters = 0  # of the best ending
        self._stops = -np.inf  # its log-probability of ending after its punctuation, if it has any
        self._idle = 0  # passes since it was found

    def run(self, drafts: Sequence[str] = ()) -> list[Ending]:
        """Search. The first pass also reads the `drafts`, so that a good one needs no other."""
        paths = [self._tokens.path(draft) for draft in drafts]
        self._decoder.following([(), *paths])
        for draft, path in zip(drafts, paths, strict=True):
            branch = _Branch(draft, self._lexicon.words(draft), path, self._decoder.along(path))
            self._end(branch, float(self._decoder.following([path])[0][END]))
        batch = [_Branch("", (), (), 0.0)]
        for _ in range(self._beam.passes):
            self._idle += 1
            while batch:  # what a draft has already run costs no pass
                rows = self._decoder.following([branch.path for branch in batch])
                for branch, row in zip(batch, rows, strict=True):
                    self._grow(branch, row)
                known = [k for k, b in self._waiting.items() if self._decoder.knows(b.path)]
                batch = [self._take(key) for key in known]
            if not (batch := self._next_batch()):
                break
        unfinished = (Ending((), branch.log_probability) for branch in batch)
        return [*self._endings.values(), *unfinished]

    def _grow(self, branch: _Branch, following: Samples) -> None:
        lexicon = self._lexicon
        self._end(branch, float(following[END]))
        for token, text, log_probability in self._proposals(branch, following):
            words, unfinished = lexicon.words(text), text[-1].isalnum() or text[-1] in "'’"
            # Branches that differ only by case or punctuation are run once, as their likeliest.
            key = (words, text[-1].lower() if unfinished else "")
            if self._done.get(key, -np.inf) > log_probability:
                continue
            child = _Branch(text, words, (*branch.path, token), log_probability)
            if (outlook := lexicon.outlook(words, unfinished)) is not None:
                child.outlook = outlook
            elif child.letters <= self._beam.split:
                child.outlook = lexicon.chatter
            else:
                child.log_probability += lexicon.chatter
                self._end(child, 0.0)
                continue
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

    def _end(self, branch: _Branch, stops: float) -> None:
        log_probability = branch.log_probability + stops
        self._keep(branch, log_probability)
        # A transcript that makes no sense still shows how well the sound can be fitted.
        score = log_probability + max(self._lexicon.verdict(branch.words).bonus, 0.0)
        if score > self._best_ending and (stops > _UNLIKELY_END or not branch.words):
            self._best_ending, self._letters, self._idle = score, branch.letters, 0
            self._stops = stops if branch.text.endswith(_STOPS) else -np.inf

    def _keep(self, branch: _Branch, log_probability: float) -> None:
        compound = "-" in branch.text and self._lexicon.compound(branch.text)
        self._endings[branch.path] = Ending(compound or branch.words, log_probability)

    def _take(self, key: tuple[tuple[str, ...], str]) -> _Branch:
        self._done[key] = self._waiting[key].log_probability
        return self._waiting.pop(key)

    def _promise(self, branch: _Branch) -> float:
        behind = max(0, self._letters - _SLACK - branch.letters)
        return branch.log_probability + branch.outlook - self._beam.lag * behind

    def _next_batch(self) -> list[_Branch]:
        # Once one transcript has used up the sound, so have others as long: they need no pass.
        for key, branch in list(self._waiting.items()) if self._stops > _LIKELY_END else ():
            if branch.text.endswith(_STOPS) and branch.letters >= self._letters - _SLACK:
                self._keep(self._take(key), branch.log_probability + self._stops)
        ranked = sorted(self._waiting.items(), key=lambda item: -self._promise(item[1]))
        if not ranked:
            return []
        best = self._promise(ranked[0][1])
        settled = self._idle >= self._beam.patience and best < self._best_ending
        if settled or best < self._beam.hopeless:
            return []
        batch = []
        for key, branch in ranked[: self._beam.width]:
            if self._promise(branch) < max(
                self._best_ending - self._beam.doubt, best - self._beam.reach
            ):
                break
            batch.append(self._take(key))
        return batch

"""What the adapted encoder's phoneme head hears, without the decoder.

It costs a few milliseconds. It drafts transcripts, which the decoder then checks in one pass, and
it gives a second score to each transcript, which owes nothing to how common a word is.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from voicegm.hearing.heard import Samples

_NEVER = -1e4
_SILENT = -0.002  # the log-probability of a blank over which a step is passed over
_FAINT = -9.0  # and the one under which a phoneme is not tried
_TRIED = 6


class Phonemes:
    """These are the log-probabilities [step, phoneme] of one utterance. Phoneme 0 is the blank."""

    def __init__(self, steps: Samples, alphabet: str) -> None:
        blank = steps[:, 0] > _SILENT
        self._steps = steps[~(blank & np.roll(blank, 1)) | (np.arange(len(steps)) == 0)]
        self._alphabet = f" {alphabet}"
        best = steps.argmax(axis=1)
        heard = best[(best != 0) & (best != np.roll(best, 1))]
        self.likeliest = "".join(self._alphabet[phoneme] for phoneme in heard)

    def scores(self, candidates: Sequence[str]) -> list[float]:
        """Give the log-probability of each string of sounds, summed over its alignments."""
        labels = np.zeros((len(candidates), 2 * max(map(len, candidates)) + 1), np.intp)
        for row, sounds in zip(labels, candidates, strict=True):
            row[1 : 2 * len(sounds) : 2] = [max(0, self._alphabet.find(s)) for s in sounds]
        skips = np.where((labels != 0) & (labels != np.roll(labels, 2, axis=1)), 0, _NEVER)
        paths = np.full((len(labels), labels.shape[1] + 2), _NEVER)
        paths[:, 2] = 0
        for step in self._steps[:, labels]:
            stays = np.logaddexp(paths[:, 2:], paths[:, 1:-1])
            paths[:, 2:] = np.logaddexp(stays, paths[:, :-2] + skips) + step
        ends = (
            row[2 * len(sounds) + 1 :][:2] for row, sounds in zip(paths, candidates, strict=True)
        )
        return [float(np.logaddexp(*end)) for end in ends]

    def likely(self) -> Iterator[tuple[float, dict[str, float]]]:
        """Yield, for each step, the log-probability of a blank and of the likeliest phonemes."""
        for step, ranked in zip(
            self._steps.tolist(), np.argsort(-self._steps)[:, :_TRIED], strict=True
        ):
            yield step[0], {self._alphabet[p]: step[p] for p in ranked if p and step[p] > _FAINT}

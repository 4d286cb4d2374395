"""Who spoke, by their voice, among the few people at the table."""

from collections.abc import Mapping, Sequence

import numpy as np

from voicegm.hearing.heard import Samples
from voicegm.hearing.speaker_id.encoder import VoiceEncoder, seconds_of_speech, unit

ENOUGH = 5.0  # seconds of speech that make a profile

# Cosines. docs/room.md says which speakers they were chosen on.
_ALIKE = 0.68
_AHEAD = 0.07  # of the next player
_SHORTEST = 0.3  # seconds


def profile(timbre: VoiceEncoder, utterances: Sequence[Samples]) -> Samples:
    weighed = [timbre.of(samples) * seconds_of_speech(samples) for samples in utterances]
    return unit(np.sum(weighed, axis=0))


class VoiceMatcher:
    def __init__(self, timbre: VoiceEncoder, profiles: Mapping[str, Samples]) -> None:
        self._timbre, self._profiles = timbre, profiles

    def identify(self, samples: Samples) -> str | None:
        """None when in doubt: a question costs less than a wrong point."""
        if seconds_of_speech(samples) < _SHORTEST:
            return None
        return nearest(self._timbre.of(samples), self._profiles)


def nearest(voice: Samples, profiles: Mapping[str, Samples]) -> str | None:
    ranked = sorted(
        ((float(voice @ known), name) for name, known in profiles.items()), reverse=True
    )
    (best, name), (second, _) = [*ranked, (0.0, ""), (0.0, "")][:2]
    return name if best >= _ALIKE and best - second >= _AHEAD else None

"""Who spoke, by their voice, among the few people at the table."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from voicegm.hearing.heard import Heard, Samples
from voicegm.hearing.speaker_id.encoder import VoiceEncoder, seconds_of_speech, unit

ENOUGH = 5.0  # seconds of speech that make a profile

# Cosines. docs/room.md says which speakers they were chosen on.
_ALIKE = 0.68
_AHEAD = 0.07  # of the next player
_SHORTEST = 0.3  # seconds

Identify = Callable[[Samples], str | None]  # gives the player whose voice this is, if it is sure


def named(heard: Heard, identify: Identify | None) -> Heard:
    """Name an utterance's speaker by their voice, unless their microphone has named them."""
    if identify and not heard.speaker and heard.status != "ignored" and heard.samples is not None:
        return replace(heard, speaker=identify(heard.samples))
    return heard


def profile(encoder: VoiceEncoder, utterances: Sequence[Samples]) -> Samples:
    weighed = [encoder.of(samples) * seconds_of_speech(samples) for samples in utterances]
    return unit(np.sum(weighed, axis=0))


class VoiceMatcher:
    def __init__(self, encoder: VoiceEncoder, profiles: Mapping[str, Samples]) -> None:
        self._encoder, self._profiles = encoder, profiles

    def identify(self, samples: Samples) -> str | None:
        """Name the speaker, or nobody when in doubt: a question costs less than a wrong point."""
        if seconds_of_speech(samples) < _SHORTEST:
            return None
        return nearest(self._encoder.of(samples), self._profiles)


def nearest(voice: Samples, profiles: Mapping[str, Samples]) -> str | None:
    ranked = sorted(
        ((float(voice @ known), name) for name, known in profiles.items()), reverse=True
    )
    (best, name), (second, _) = [*ranked, (0.0, ""), (0.0, "")][:2]
    return name if best >= _ALIKE and best - second >= _AHEAD else None

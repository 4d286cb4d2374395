"""What a party does with speech that it has sent ahead, once the game has outrun it."""

import asyncio
from unittest.mock import AsyncMock, Mock

import numpy as np
import pytest

from voicegm.smart_speakers.satellites.loudspeakers import Loudspeakers
from voicegm.voice.clips import Clip
from voicegm.voice.speech import RATE

LONG = np.zeros(600 * RATE, np.float32)


@pytest.mark.parametrize(
    ("subjects", "called_back"),
    [(["pile 1", "pile 2"], True), (["pile 1", ""], False), ([], False)],
)
def test_speech_is_called_back_only_if_none_of_it_is_still_true(subjects, called_back):
    satellite = Mock(up=True, play=AsyncMock(return_value=True))

    async def main():
        output = Loudspeakers(Mock(speaking=False), [satellite])
        for subject in subjects:
            await asyncio.wrap_future(output.play(Clip(LONG, "Un sapin.", subject=subject)))
        output.withdraw(["pile 1", "pile 2"])
        await asyncio.sleep(0)

    asyncio.run(main())
    assert satellite.hush.called == called_back

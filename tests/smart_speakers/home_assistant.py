"""The messages of Home Assistant's Wyoming integration, sent with the client that it uses."""

import asyncio
import itertools

import numpy as np
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient
from wyoming.handle import Handled

from tests.smart_speakers.command import PATIENCE

_conversations = itertools.count()


def exchange(port, messages, last):
    """One connection. Gives the events up to one of type `last`, or an error."""

    async def talk():
        async with AsyncTcpClient("127.0.0.1", port) as client, asyncio.timeout(PATIENCE):
            for message in messages:
                await client.write_event(message.event())
            events = [await client.read_event()]
            while events[-1].type not in (last, "error"):
                events.append(await client.read_event())
            return events

    return asyncio.run(talk())


def pcm(samples, width=2):
    if width == 1:
        return (samples * 127 + 128).astype(np.uint8).tobytes()
    wide = (samples.astype(float) * (2**31 - 1)).astype("<i4").reshape(-1, 1).view(np.uint8)
    return wide[:, 4 - width :].tobytes()


class Speaker:
    """A device in one room. `wire` is all that it has been sent."""

    def __init__(self, port, device):
        self.port, self.device = port, device
        self.wire, self.listens = [], False

    def say(self, text):
        context = {"conversation_id": str(next(_conversations))}
        if self.device:
            context |= {"device_id": self.device, "satellite_id": f"assist_satellite.{self.device}"}
        (event,) = exchange(self.port, [Transcript(text, context, "fr")], "handled")
        self.wire.append(event)
        assert event.type == "handled", event
        answer = Handled.from_event(event)
        assert answer.text.strip()
        self.listens, self.marked = answer.continue_conversation, answer.text
        return answer.text.rstrip()

    def transcribe(self, samples, rate=16_000, width=2, channels=1):
        raw, shape = pcm(np.repeat(samples, channels), width), (rate, width, channels)
        chunks = (AudioChunk(*shape, raw[i : i + 2048]) for i in range(0, len(raw), 2048))
        messages = [Transcribe(language="fr"), AudioStart(*shape), *chunks, AudioStop()]
        (event,) = exchange(self.port, messages, "transcript")
        self.wire.append(event)
        return Transcript.from_event(event).text

    def stream(self, samples):
        """As when we end the turn: the room's silence follows, and nobody says that it is over."""
        raw, shape = pcm(np.pad(samples, (0, 16 * 16_000))), (16_000, 2, 1)
        chunks = (AudioChunk(*shape, raw[i : i + 2048]) for i in range(0, len(raw), 2048))
        messages = [Transcribe(language="fr"), AudioStart(*shape), *chunks]
        return Transcript.from_event(exchange(self.port, messages, "transcript")[0]).text

    def speak(self, samples):
        return self.say(self.transcribe(samples))

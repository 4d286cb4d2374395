"""The three services that make a Home Assistant voice assistant: hearing, answering, speaking."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from wyoming.asr import Transcript
from wyoming.event import Event
from wyoming.handle import Handled
from wyoming.ping import Pong
from wyoming.tts import SynthesizeStopped

from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected
from voicegm.server.seats import Refusal
from voicegm.server.tables import Tables
from voicegm.session.evening import Evening
from voicegm.smart_speakers import chunks, limits
from voicegm.smart_speakers.home_assistant.conversation import Answer
from voicegm.smart_speakers.home_assistant.devices import Context, Devices, context_of
from voicegm.smart_speakers.home_assistant.info import info
from voicegm.smart_speakers.home_assistant.speaking import speak
from voicegm.smart_speakers.home_assistant.turns import Turn, Turns
from voicegm.smart_speakers.wire import Fault, Link, text_of


class Assistant:
    def __init__(self, hall: Tables, warn: Callable[[str], None]) -> None:
        self._hall, self._warn, config = hall, warn, hall.config
        self._book = Phrasebook(config.lang, "smart-speakers")
        self._info = info(config.lang)
        self._devices = Devices(hall, self._book)
        self._turns = Turns(hall.workers)
        self._manner = Manner(config.voice.rate, config.voice.volume)
        self._opening = Evening(hall.judges, config, lambda _: None).expected()
        # Their text is about to come back to be spoken, with neither its chimes nor its room.
        self._answers: deque[Answer] = deque(maxlen=limits.DEVICES)

    async def attend(self, link: Link) -> None:
        """Answers one connection until it is closed. Raises `Fault`, or `OSError`."""
        context: Context = {}
        turn: Turn | None = None
        streamed: str | None = None  # text to speak, while it is coming
        while event := await link.read(limits.IDLE):
            match event.type:
                case "describe":
                    await link.send(self._info)
                case "ping":
                    await link.send(Pong(text_of(event) if event.data.get("text") else None))
                case "transcript":
                    await link.send(await self._handle(event))
                case "transcribe":
                    context, turn = context_of(event), None
                case "audio-start":
                    chunks.format_of(event)
                    turn = None
                case "audio-chunk":
                    turn = turn or self._listen(context)
                    await turn.push(event)
                case "audio-stop":
                    text, turn = await self._turns.transcribe(turn), None
                    await link.send(Transcript(text, context or None, self._hall.config.lang))
                case "synthesize" if streamed is None:  # in a stream, it only repeats the chunks
                    await self._speak(link, _speakable(text_of(event)))
                case "synthesize-start":
                    streamed = ""
                case "synthesize-chunk":
                    streamed = _speakable((streamed or "") + text_of(event))
                case "synthesize-stop":
                    await self._speak(link, streamed or "")
                    await link.send(SynthesizeStopped())
                    streamed = None
                case "recognize" | "intent" | "detect":  # anything else, the protocol says to drop
                    raise Fault("unsupported", "only handle, asr and tts are offered")

    async def _handle(self, event: Event) -> Handled:
        text, context = text_of(event), context_of(event)
        try:
            conversation = self._devices.of(context)
            if turn := self._turns.take(text):
                said = await turn.said_at(conversation.served.sound, conversation.expected())
                answer = conversation.take(said)
            else:
                answer = conversation.read(text)
            conversation.served.sound.handed_over("wyoming:", answer.text)
        except Refusal as refusal:
            answer = Answer([self._book.say(str(refusal))], self._manner)
        except VoicegmError as error:
            self._warn(str(error))
            answer = Answer([self._book.say("fault")], self._manner)
        self._answers.append(answer)
        return Handled(answer.text, context or None, continue_conversation=answer.awaits_reply)

    def _listen(self, context: Context) -> Turn:
        expected: Expected = self._opening
        with suppress(Refusal):  # the turn that follows will say why
            if conversation := self._devices.likeliest(context):
                expected = conversation.expected()
        return self._turns.begin(expected)

    async def _speak(self, link: Link, text: str) -> None:
        ours = (answer for answer in reversed(self._answers) if answer.text == text.strip())
        answer = next(ours, Answer([Line("say", text)], self._manner))
        await speak(link, self._hall.workers, answer.lines, answer.manner)


def _speakable(text: str) -> str:
    if len(text) > limits.SPOKEN:
        raise Fault("too-large", f"a text to speak may have {limits.SPOKEN} characters")
    return text

"""The three services that make a Home Assistant voice assistant: hearing, answering, speaking."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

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
from voicegm.smart_speakers.home_assistant.answer import Answer
from voicegm.smart_speakers.home_assistant.conversation import Conversation
from voicegm.smart_speakers.home_assistant.devices import Context, Devices, context_of
from voicegm.smart_speakers.home_assistant.info import info
from voicegm.smart_speakers.home_assistant.speaking import speak
from voicegm.smart_speakers.home_assistant.turns import Turn, Turns
from voicegm.smart_speakers.wire import Fault, Link, text_of


class _Given(NamedTuple):
    text: str  # as Home Assistant has it
    answer: Answer
    conversation: Conversation | None = None

    def lose(self, *, begun: bool = False) -> None:
        if self.conversation:
            self.conversation.lose(self.answer, begun=begun)


class Assistant:
    def __init__(self, hall: Tables, warn: Callable[[str], None]) -> None:
        self._hall, self._warn, config = hall, warn, hall.config
        self._book = Phrasebook(config.lang, "smart-speakers")
        self._info = info(config.lang)
        self._devices = Devices(hall, self._book)
        self._turns = Turns(hall.workers, self._book)
        self._manner = Manner(config.voice.rate, config.voice.volume)
        self._opening = opening(hall)
        # Their text is about to come back to be spoken, with neither its chimes nor its room.
        self._given: deque[_Given] = deque(maxlen=limits.DEVICES)

    async def attend(self, link: Link) -> None:
        """Answers one connection until it is closed. Raises `Fault`, or `OSError`."""
        context: Context = {}
        turn: Turn | None = None
        streamed: str | None = None  # text to speak, while it is coming
        given: _Given | None = None  # an answer that is not known to have arrived
        while event := await _read(link, given):
            given = None
            match event.type:
                case "describe":
                    await link.send(self._info)
                case "ping":
                    await link.send(Pong(text_of(event) if event.data.get("text") else None))
                case "transcript":
                    given = await self._answer(link, event)
                case "transcribe":
                    context, turn = context_of(event), None
                case "audio-start":
                    chunks.format_of(event)
                    turn = None
                case "audio-chunk":
                    turn = turn or self._listen(context)
                    await turn.push(event)
                    if turn.is_over:
                        await self._transcribe(link, turn, context)
                case "audio-stop":
                    if not (turn and turn.finished):
                        await self._transcribe(link, turn, context)
                    turn = None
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

    async def _transcribe(self, link: Link, turn: Turn | None, context: Context) -> None:
        text = await self._turns.transcribe(turn)
        await link.send(Transcript(text, context or None, self._hall.config.lang))

    async def _answer(self, link: Link, event: Event) -> _Given:
        text, context = text_of(event), context_of(event)
        self._given.append(given := await self._handle(text, context))
        listen = given.answer.awaits_reply
        try:
            await link.send(Handled(given.text, context or None, continue_conversation=listen))
        except OSError:
            given.lose()
            raise
        return given

    async def _handle(self, text: str, context: Context) -> _Given:
        conversation = None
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
        return _Given(answer.marked(self._hall.config.voice), answer, conversation)

    def _listen(self, context: Context) -> Turn:
        expected: Expected = self._opening
        with suppress(Refusal):  # the turn that follows will say why
            if conversation := self._devices.likeliest(context):
                expected = conversation.expected()
        return self._turns.begin(expected, room_known=self._devices.is_known(context))

    async def _speak(self, link: Link, text: str) -> None:
        latest = list(reversed(self._given))
        ours = [given for given in latest if given.text == text]
        ours += [given for given in latest if given.answer.text == text.strip()]
        given = ours[0] if ours else _Given(text, Answer([Line("say", text)], self._manner))
        try:
            await speak(link, self._hall.workers, given.answer.lines, given.answer.manner)
        except OSError:
            given.lose(begun=True)
            raise


def opening(hall: Tables) -> Expected:
    """Tell what can be said in a room that has no table yet."""
    return Evening(hall.judges, hall.config, lambda _: None).expected()


async def _read(link: Link, given: _Given | None) -> Event | None:
    """Read the next event, and learn on the way whether the last answer was lost."""
    if given is None:
        return await link.read(limits.IDLE)
    try:
        event = await link.read(limits.IDLE)
    except OSError:
        given.lose()
        raise
    if event is None and not await link.was_taken():
        given.lose()
    return event


def _speakable(text: str) -> str:
    if len(text) > limits.SPOKEN:
        raise Fault("too-large", f"a text to speak may have {limits.SPOKEN} characters")
    return text

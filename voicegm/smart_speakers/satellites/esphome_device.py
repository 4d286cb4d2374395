"""A voice device that speaks ESPHome's API, such as a Voice PE or linux-voice-assistant.

A silent announcement that starts a conversation opens its microphone, and we never end that turn.
Speech then goes to its media player: on ESPHome's firmware, another announcement would close the
microphone for as long as it played.
"""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress

import aioesphomeapi as api
import numpy as np
from aioesphomeapi import VoiceAssistantEventType as Stage
from aioesphomeapi import VoiceAssistantFeature as Feature
from aioesphomeapi import core
from aioesphomeapi.client import APIClient

from voicegm.config import Config
from voicegm.smart_speakers.satellites.address import Address
from voicegm.smart_speakers.satellites.satellite import Room, Satellite, cause_of
from voicegm.smart_speakers.satellites.speech_urls import Speech, SpeechUrls
from voicegm.voice.speech import RATE, Sound

_NEEDED = Feature.API_AUDIO | Feature.ANNOUNCE | Feature.START_CONVERSATION
_MICROPHONE = (16_000, 2, 1)
_SILENCE = np.zeros(int(0.3 * RATE), np.float32)
_SOUNDING = (api.MediaPlayerState.PLAYING, api.MediaPlayerState.ANNOUNCING)

# All in seconds.
_CONNECT = 10.0
_KEEPALIVE = 3.0
_ANSWER = 6.0  # for it to fetch a sound, or to open its microphone
_DEAF = 3.0  # without sound: its microphone has closed
_OVERRUN = 2.5  # that it may go on playing after a sound should have ended
_POLL = 0.05

_HELD = (
    "Home Assistant still holds it. In Home Assistant, open Settings > Devices & services > "
    "ESPHome, and disable this device for the evening"
)
_NO_SOUND = "it sends no sound. Unmute it, or disable it in Home Assistant for the evening"
_NO_VOICE = "it is not a voice device with a media player, or its firmware needs an update"
_KEY = "esphome.key or esphome.device_keys in config.yaml"

# It would log, with a traceback, each fault that we report in a sentence.
logging.getLogger("aioesphomeapi").setLevel(logging.CRITICAL)


class _Down(Exception):
    """Its text tells why the call must end."""


class EsphomeDevice(Satellite):
    lead = 2.0  # its player fills a buffer before it begins

    def __init__(self, where: Address, room: Room, urls: SpeechUrls) -> None:
        super().__init__(where, room)
        self._urls, self._key = urls, key_for(where, room.config)
        self._client = APIClient(
            where.host, where.port, None,
            client_info="voicegm", keepalive=_KEEPALIVE, noise_psk=self._key,
        )  # fmt: skip
        self._origin = ""
        self._player = 0  # the key of its media player
        self._speech: Speech | None = None  # the last that the player was given
        self._given_at = 0.0
        self._connected = self._sounding = False
        self._streaming = False  # sound has come since this was last cleared
        self._closed = False  # it has said that its microphone has closed
        self._opening = False  # the player is needed to open the microphone

    def rest(self) -> None:
        if self._speech:
            self._speech.end()

    def hush(self) -> None:
        """Play silence in its place, since linux-voice-assistant stops only music when asked."""
        if self.up and (self._sounding or time.monotonic() < self._until):
            self._start(self._silence())
            self._until = 0.0
            self._microphone.hush()

    async def _be_ready(self) -> None:
        """A new stream replaces the one that is playing, so it waits for that one's end."""
        if not self._speech or self._speech.ended:
            await self._fall_silent()
            while self._opening:
                await asyncio.sleep(_POLL)

    def _send(self, sound: Sound) -> None:
        if not self._speech or self._speech.ended:
            self._start(self._urls.offer(self._origin))
        assert self._speech
        self._speech.write(sound)

    async def _call(self) -> str:
        client = self._client
        try:
            async with asyncio.timeout(_CONNECT):
                await self._connect()
            while True:
                await self._open_the_microphone()
                self._come()
                await self._watch()
        except _Down as down:
            return str(down)
        except (core.APIConnectionError, OSError) as error:
            return self._explain(error)
        finally:
            self.up = self._opening = self._sounding = False
            self.rest()
            self._speech = None
            self._tell(Stage.VOICE_ASSISTANT_RUN_END)  # which puts its lights and its music back
            await client.disconnect(force=True)

    async def _connect(self) -> None:
        client = self._client
        await client.connect(self._hung_up, login=True, log_errors=False)
        self._connected = True
        # Firmware that lists its features elsewhere gives none here, and is simply tried.
        features = (await client.device_info()).voice_assistant_feature_flags or _NEEDED
        entities, _ = await client.list_entities_services()
        players = [entity.key for entity in entities if isinstance(entity, api.MediaPlayerInfo)]
        if not players or features & _NEEDED != _NEEDED:
            raise _Down(_NO_VOICE)
        self._player, self._origin = players[0], self._urls.origin(client.connected_address or "")
        client.subscribe_states(self._state_changed)
        client.subscribe_voice_assistant(
            handle_start=self._started, handle_stop=self._stopped, handle_audio=self._sound_came
        )

    async def _open_the_microphone(self) -> None:
        client = self._client
        await self._wait_for(lambda: not self._speech or self._speech.ended, float("inf"))
        self._opening = True
        await self._fall_silent()
        silence, self._streaming, answered = self._silence(), False, False
        with suppress(core.TimeoutAPIError):
            # Its `success` is not read: linux-voice-assistant never sets it.
            await client.send_voice_assistant_announcement_await_response(
                silence.url, _ANSWER, start_conversation=True
            )
            answered = True
        if not (answered or silence.fetched):
            # The firmware ignores all but its one voice client, and lists no wake word for others.
            try:
                settings = await client.get_voice_assistant_configuration(_ANSWER)
            except core.TimeoutAPIError:
                raise _Down(_NO_VOICE) from None
            if not settings.max_active_wake_words:
                raise _Down(_HELD)
        self._check_fetched(silence)
        if not await self._wait_for(lambda: self._streaming, _ANSWER):
            raise _Down(_NO_SOUND)
        self._opening = False

    async def _watch(self) -> None:
        """Return once its microphone has closed, as when its button is pressed."""
        self._closed = False
        while await self._wait_for(lambda: self._streaming or self._closed, _DEAF):
            if self._closed:
                return
            self._streaming = False
            if self._speech and time.monotonic() - self._given_at > _ANSWER:
                self._check_fetched(self._speech)

    async def _wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        """Count polls rather than time, so that a stall of our own is not held against it."""
        while not condition():
            if not self._connected:
                raise _Down("it hung up")
            if (seconds := seconds - _POLL) < 0:
                return False
            await asyncio.sleep(_POLL)
        return True

    async def _fall_silent(self) -> None:
        while (late := time.monotonic() - self._until) < 0 or (self._sounding and late < _OVERRUN):
            await asyncio.sleep(_POLL)

    def _check_fetched(self, speech: Speech) -> None:
        if not speech.fetched:
            raise _Down(
                f"it does not fetch our speech from {self._origin}. Let that port through this "
                "computer's firewall, and check --host"
            )

    def _silence(self) -> Speech:
        silence = self._urls.offer(self._origin)
        silence.write(_SILENCE, last=True)
        return silence

    def _start(self, speech: Speech) -> None:
        self.rest()
        self._speech, self._given_at = speech, time.monotonic()
        with suppress(core.APIConnectionError):  # the call is about to end, and will say why
            self._client.media_player_command(self._player, media_url=speech.url, announcement=True)

    def _tell(self, *stages: Stage) -> None:
        with suppress(core.APIConnectionError):
            for stage in stages:
                self._client.send_voice_assistant_event(stage, None)

    def _state_changed(self, state: api.EntityState) -> None:
        if isinstance(state, api.MediaPlayerEntityState) and state.key == self._player:
            self._sounding = state.state in _SOUNDING

    async def _hung_up(self, _: bool) -> None:
        self._connected = False

    async def _started(self, *_: object) -> int:
        self._tell(Stage.VOICE_ASSISTANT_RUN_START, Stage.VOICE_ASSISTANT_STT_START)
        return 0  # in place of a UDP port: its sound is to come over this connection

    async def _stopped(self, _: bool) -> None:
        self._closed = True
        self._tell(Stage.VOICE_ASSISTANT_RUN_END)

    async def _sound_came(self, raw: bytes, _: bytes | None = None) -> None:
        self._streaming = True
        if self.up:
            self._hear(raw, _MICROPHONE)

    def _explain(self, error: Exception) -> str:
        match error:
            case core.RequiresEncryptionAPIError():
                return f"it needs its encryption key, as {_KEY}"
            case core.InvalidEncryptionKeyAPIError():
                return f"its encryption key is not the one given by {_KEY}"
            case core.EncryptionPlaintextAPIError() | core.EncryptionHelloAPIError():
                return f"it takes no encryption key, but is given one by {_KEY}"
            case core.InvalidAuthAPIError():
                return "it asks for a password, which ESPHome has replaced by an encryption key"
            case core.ResolveAPIError():
                return "its name was not found"
            case core.ProtocolAPIError():
                return "it does not speak ESPHome's API"
            case TimeoutError() if self._key:  # linux-voice-assistant is silent at a handshake
                return f"it did not answer. If it has no encryption key, see {_KEY}"
            case OSError():
                return cause_of(error)
        return cause_of(error.__cause__) if isinstance(error.__cause__, OSError) else "it hung up"


def key_for(where: Address, config: Config) -> str | None:
    """Find a device's key, under its name with or without `.local` and the port."""
    keys = {name.lower(): key for name, key in config.esphome.device_keys.items()}
    names = (str(where), where.host, where.host.removesuffix(".local"), f"{where.host}.local")
    return next((keys[name] for name in names if name in keys), config.esphome.key)

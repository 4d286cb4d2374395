"""ESPHome voice devices to play against: one of our own, and the real linux-voice-assistant."""

import base64
import io
import os
import socket
import subprocess
import threading
import urllib.request
from contextlib import suppress

import numpy as np
import soundfile
from aioesphomeapi import MediaPlayerState, VoiceAssistantEventType, VoiceAssistantFeature
from aioesphomeapi import api_pb2 as pb
from aioesphomeapi.core import MESSAGE_TYPE_TO_PROTO
from cryptography.exceptions import InvalidTag
from noise.connection import NoiseConnection

from tests.cli.test_live import Card
from tests.smart_speakers.command import until
from tests.smart_speakers.home_assistant import pcm
from tests.smart_speakers.satellites import Listening, free_port

KEY = base64.b64encode(bytes(range(32))).decode()
_NUMBERS = {kind: number for number, kind in MESSAGE_TYPE_TO_PROTO.items()}
_PLAYER = 7
_VOICE = (
    VoiceAssistantFeature.VOICE_ASSISTANT
    | VoiceAssistantFeature.API_AUDIO
    | VoiceAssistantFeature.ANNOUNCE
    | VoiceAssistantFeature.START_CONVERSATION
)


def fetch(url):
    return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url)


class _Wire:
    """One client's connection, in plain text or under Noise."""

    def __init__(self, link, key):
        self._link, self._file, self._key = link, link.makefile("rb"), key
        self._noise, self._lock = None, threading.Lock()

    def messages(self):
        with self._link, self._file, suppress(OSError, IndexError):  # the last: an end of file
            if self._greet():
                while True:
                    number, raw = self._read_noise() if self._noise else self._read_plain()
                    yield MESSAGE_TYPE_TO_PROTO[number].FromString(raw)

    def send(self, message):
        number, raw = _NUMBERS[type(message)], message.SerializeToString()
        with self._lock, suppress(OSError):
            if self._noise:
                self._frame(self._noise.encrypt(number.to_bytes(2) + len(raw).to_bytes(2) + raw))
            else:
                self._link.sendall(b"\0" + _varint(len(raw)) + _varint(number) + raw)

    def drop(self):
        with suppress(OSError):
            self._link.shutdown(socket.SHUT_RDWR)

    def _greet(self):
        if self._file.peek(1)[0] != bool(self._key):
            self._link.sendall(b"\1\0\0" if self._key else b"\0\0\0")
            self._file.read()
            return False
        if self._key:
            noise = NoiseConnection.from_name(b"Noise_NNpsk0_25519_ChaChaPoly_SHA256")
            noise.set_as_responder()
            noise.set_psks(base64.b64decode(self._key))
            noise.set_prologue(b"NoiseAPIInit\0\0" + self._unframe())
            noise.start_handshake()
            self._frame(b"\1test\0")
            try:
                noise.read_message(self._unframe()[1:])
            except InvalidTag:
                self._frame(b"\1Handshake MAC failure")
                return False
            self._frame(b"\0" + noise.write_message())
            self._noise = noise
        return True

    def _frame(self, raw):
        self._link.sendall(b"\1" + len(raw).to_bytes(2) + raw)

    def _unframe(self):
        head = self._file.read(3)
        return self._file.read(head[1] << 8 | head[2])

    def _read_noise(self):
        raw = self._noise.decrypt(self._unframe())
        return int.from_bytes(raw[:2]), raw[4:]

    def _read_plain(self):
        _, size, number = (self._read_varint() for _ in range(3))
        return number, self._file.read(size)

    def _read_varint(self):
        byte = self._file.read(1)[0]
        return byte if byte < 128 else byte - 128 + (self._read_varint() << 7)


def _varint(number):
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _varint(number >> 7)


class _Flac(soundfile.SoundFile):
    def seekable(self):
        """Say no, since soundfile would seek after each read, which fails with no length."""
        return False


def decoded(raw):
    """Decode as much of a stream of FLAC as has come."""
    blocks = [np.zeros(0)]
    with suppress(soundfile.LibsndfileError), _Flac(io.BytesIO(raw)) as flac:
        assert (flac.samplerate, flac.channels, flac.subtype) == (48_000, 1, "PCM_16")
        while len(block := flac.read(1024)):
            blocks.append(block)
    return np.concatenate(blocks)


class Device(Listening):
    """It keeps the rules of ESPHome's firmware, as a Voice PE runs it.

    It has one voice client, and ignores the others. An announcement closes its microphone, and a
    sound for its media player replaces the one that is playing.
    """

    protocol = "esphome"

    def __init__(self, key=None, features=_VOICE):
        super().__init__(rate=48_000)
        self._key, self._features = key, features
        self.owner = None  # its voice client
        self.streaming = self.muted = self.walled_off = False
        self.urls, self.stages, self.announcements, self.cut_short = [], [], 0, 0
        self._wires, self._url = [], None

    def playing(self):
        return self._url is not None

    def drop(self):
        for wire in list(self._wires):
            wire.drop()

    def press_the_button(self):
        self.streaming = False
        self.owner.send(pb.VoiceAssistantRequest(start=False))

    def _serve(self):
        with suppress(OSError):
            while True:
                wire = _Wire(self._listening.accept()[0], self._key)
                threading.Thread(target=self._attend, args=[wire], daemon=True).start()

    def _attend(self, wire):
        self._wires.append(wire)
        for message in wire.messages():
            for answer in self._take(wire, message):
                wire.send(answer)
        self._wires.remove(wire)
        if self.owner is wire:
            self.owner, self.streaming = None, False

    def _take(self, wire, message):
        owns = self.owner is wire
        match message:
            case pb.HelloRequest():
                yield pb.HelloResponse(api_version_major=1, api_version_minor=12, name="test")
            case pb.PingRequest():
                yield pb.PingResponse()
            case pb.DeviceInfoRequest():
                yield pb.DeviceInfoResponse(voice_assistant_feature_flags=self._features)
            case pb.ListEntitiesRequest():
                yield pb.ListEntitiesMediaPlayerResponse(key=_PLAYER, name="Player")
                yield pb.ListEntitiesDoneResponse()
            case pb.SubscribeVoiceAssistantRequest(subscribe=True) if not self.owner:
                self.owner = wire
            case pb.VoiceAssistantConfigurationRequest():
                yield pb.VoiceAssistantConfigurationResponse(max_active_wake_words=int(owns))
            case pb.VoiceAssistantAnnounceRequest() if owns:
                self.streaming, self.announcements = False, self.announcements + 1
                then = [pb.VoiceAssistantAnnounceFinished(success=True)]
                if message.start_conversation and not self.muted:
                    then.append(pb.VoiceAssistantRequest(start=True))
                self._begin(wire, message.media_id, then)
            case pb.VoiceAssistantResponse(port=0, error=False) if owns:
                self.streaming = True
            case pb.VoiceAssistantEventResponse() if owns:
                stage = VoiceAssistantEventType(message.event_type).name[len("VOICE_ASSISTANT_") :]
                self.stages.append(stage)
                self.streaming &= stage not in ("STT_VAD_END", "STT_END", "RUN_END", "ERROR")
            case pb.MediaPlayerCommandRequest(announcement=True) if message.key == _PLAYER:
                self._begin(wire, message.media_url, [])

    def _begin(self, wire, url, then):
        self.urls.append(url)
        self._url = url
        self.cut_short += self.silence_the_loudspeaker()
        wire.send(pb.MediaPlayerStateResponse(key=_PLAYER, state=MediaPlayerState.ANNOUNCING))
        threading.Thread(target=self._play, args=[wire, url, then], daemon=True).start()

    def _play(self, wire, url, then):
        raw, played = b"", 0
        if not self.walled_off:
            with suppress(OSError), fetch(url) as answer:
                assert answer.headers["Content-Type"] == "audio/flac"
                while (more := answer.read1(1 << 20)) and self._url == url:
                    raw += more
                    sound = decoded(raw)[played:]
                    self.loudspeaker(pcm(sound))
                    played += len(sound)
        until(lambda: self._url != url or not self.sounding or self.closed)
        if self._url == url:
            self._url = None
            wire.send(pb.MediaPlayerStateResponse(key=_PLAYER, state=MediaPlayerState.IDLE))
            for message in then:
                wire.send(message)

    def _stream(self):
        for raw in self.microphone():
            if (owner := self.owner) and self.streaming and not self.muted:
                owner.send(pb.VoiceAssistantAudio(data=raw))


class LinuxVoiceAssistant:
    """The real program, on a virtual sound card whose microphone hears its loudspeaker."""

    protocol = "esphome"

    def __init__(self, program, folder):
        self._folder, self._card = folder, Card(folder, "card")
        self.played = self._quiet = 0  # tenths of a second
        self._saying = False
        port = free_port()
        self.address = f"127.0.0.1:{port}"
        self._command = [program, "--host", "127.0.0.1", "--port", str(port), "--name", "test"]
        self._command += ["--network-interface", "lo", "--disable-peripheral-api"]
        self._command += ["--preferences-file", f"{folder}/p.json", "--download-dir", folder]
        self._command += ["--audio-input-device", "mic"]
        self._environment = {"PULSE_SERVER": f"unix:{self._card.socket}", "HOME": folder}
        self._environment |= {"PATH": os.environ["PATH"]}
        source = ["module-remap-source", "master=room.monitor", "source_name=mic"]
        subprocess.run(["pactl", "load-module", *source], check=True, env=self._environment)
        record = ["parec", "-d", "room.monitor", "--channels=1", "--rate=8000", "--latency-msec=50"]
        self._recorder = subprocess.Popen(record, stdout=subprocess.PIPE, env=self._environment)
        threading.Thread(target=self._listen, daemon=True).start()
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._recorder.terminate()
        self._recorder.wait()
        self._card.unplug()

    def start(self):
        self._process = subprocess.Popen(self._command, env=self._environment)

    def stop(self):
        self._process.kill()
        self._process.wait()

    def say(self, samples):
        soundfile.write(path := f"{self._folder}/said.wav", samples, 16_000)
        self._saying = True
        self._card.say(path)
        self._saying = False

    def wait_for_silence(self, since=0):
        until(lambda: self.played > since and self._quiet > 20)

    def _listen(self):
        with self._recorder.stdout as sound:
            while raw := sound.read(1600):
                loud = np.abs(np.frombuffer(raw, "<i2")).max() > 500
                self.played += bool(loud and not self._saying)
                self._quiet = 0 if loud else self._quiet + 1

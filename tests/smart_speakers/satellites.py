"""Satellites to play against: a stand-in that can misbehave, and the real program."""

import os
import shlex
import socket
import subprocess
import threading
import time
from contextlib import suppress

import numpy as np
import soxr
from wyoming.audio import AudioChunk
from wyoming.event import read_event, write_event
from wyoming.info import Attribution, Info, Satellite
from wyoming.ping import Ping, Pong

from tests.smart_speakers.command import until
from tests.smart_speakers.home_assistant import pcm

_BLOCK = 1024  # samples, at 16 kHz
_DELAY = 4800  # and from the loudspeaker to the microphone


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Room:
    """The air around a satellite, in real time. Its loudspeaker reaches its microphone."""

    protocol = "wyoming"

    def __init__(self, rate=22_050):
        self._lock = threading.Lock()
        self._players = self._echo = np.zeros(0)
        self._noise = np.random.default_rng(0)
        self._resampler = soxr.ResampleStream(rate, 16_000, 1, dtype="float64")
        self.played = 0  # samples
        self._quiet = 0  # blocks
        self.closed = False

    def loudspeaker(self, raw):
        sound = self._resampler.resample_chunk(np.frombuffer(raw, "<i2") / 32768)
        with self._lock:
            delay = np.zeros(0 if len(self._echo) else _DELAY)
            self._echo, self._quiet = np.concatenate([self._echo, delay, sound * 0.7]), 0
            self.played += len(sound)

    @property
    def sounding(self):
        return bool(len(self._echo))

    def silence_the_loudspeaker(self):
        """Tell whether it had more to play."""
        with self._lock:
            rest, self._echo = self._echo, np.zeros(0)
        return bool(rest.any())

    def microphone(self):
        due = time.monotonic()
        while not self.closed:
            due += _BLOCK / 16_000
            time.sleep(max(0, due - time.monotonic()))
            with self._lock:
                self._quiet = 0 if len(self._echo) else self._quiet + 1
                block = self._noise.normal(0, 0.0005, _BLOCK)
                for sound in (self._players[:_BLOCK], self._echo[:_BLOCK]):
                    block[: len(sound)] += sound
                self._players, self._echo = self._players[_BLOCK:], self._echo[_BLOCK:]
            yield pcm(block.clip(-1, 1))

    def say(self, samples):
        with self._lock:
            self._players = np.concatenate([self._players, samples])

    def wait_until_said(self):
        until(lambda: not len(self._players))

    def wait_for_silence(self, since=0):
        """After the game master has played more than `since` samples."""
        until(lambda: self.played > since and self._quiet > 10 and not self.playing())


class Listening(Room):
    """A stand-in on a port. A subclass has `_serve`, `_stream` and `drop`."""

    def __init__(self, port=0, rate=22_050):
        super().__init__(rate)
        self._listening = socket.create_server(("127.0.0.1", port))
        self.port = self._listening.getsockname()[1]
        self.address = f"127.0.0.1:{self.port}"

    def __enter__(self):
        for work in (self._serve, self._stream):
            threading.Thread(target=work, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closed = True
        with suppress(OSError):
            self._listening.shutdown(socket.SHUT_RDWR)
        self._listening.close()
        self.drop()


class StandIn(Listening):
    """As wyoming-satellite 1.2 and later: it pings, and streams from `run-satellite` on."""

    def __init__(self, port=0):
        super().__init__(port)
        self.received = []
        self._link, self._streaming = None, False
        self._writing = threading.Lock()

    def playing(self):
        marks = [kind for kind in self.received if kind in ("audio-start", "audio-stop")]
        return marks[-1:] == ["audio-start"]

    def drop(self):
        with suppress(OSError, AttributeError):
            self._link.shutdown(socket.SHUT_RDWR)

    def send_raw(self, raw):
        with self._writing:
            self._link.sendall(raw)

    def send(self, message):
        with self._writing, suppress(OSError), self._link.makefile("wb") as file:
            write_event(message.event(), file)

    def _serve(self):
        with suppress(OSError):
            while True:
                self._link, _ = self._listening.accept()
                with self._link, self._link.makefile("rb") as file, suppress(OSError):
                    for event in iter(lambda file=file: read_event(file), None):
                        self._take(event)
                self._streaming = False

    def _take(self, event):
        self.received.append(event.type)
        if event.type == "run-satellite":
            self._streaming = True
        elif event.type == "describe":
            self.send(Info(satellite=Satellite("test", Attribution("", ""), True, None, None)))
        elif event.type == "ping":
            self.send(Pong())
            self.send(Ping())
        elif event.type == "audio-chunk":
            self.loudspeaker(event.payload)

    def _stream(self):
        for raw in self.microphone():
            if self._streaming:
                self.send(AudioChunk(16_000, 2, 1, raw))


class Real(Room):
    """wyoming-satellite, whose microphone and loudspeaker are files: two named pipes."""

    def __init__(self, program, folder):
        super().__init__()
        self.address = f"127.0.0.1:{free_port()}"
        microphone, loudspeaker = folder / "microphone", folder / "loudspeaker"
        os.mkfifo(microphone)
        os.mkfifo(loudspeaker)
        # Opened both ways, so that neither end waits for the other, nor sees an end of file.
        self._pipes = [os.open(pipe, os.O_RDWR) for pipe in (microphone, loudspeaker)]
        options = ["--uri", f"tcp://{self.address}", "--name", "test", "--no-zeroconf"]
        options += ["--mic-command", f"cat {microphone}"]
        self._busy = folder / "busy"
        player = f"touch {self._busy}; cat >{loudspeaker}; rm {self._busy}"
        options += ["--snd-command", shlex.join(["sh", "-c", player])]
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        self._process = subprocess.Popen([*program, *options], env=environment)
        self._threads = [threading.Thread(target=w, daemon=True) for w in (self._feed, self._drain)]
        for thread in self._threads:
            thread.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.closed = True
        self._process.terminate()
        self._process.wait()
        os.write(self._pipes[1], bytes(2))
        for thread in self._threads:
            thread.join(2)
        for pipe in self._pipes:
            os.close(pipe)

    def playing(self):
        return self._busy.exists()

    def _feed(self):
        for raw in self.microphone():
            os.write(self._pipes[0], raw)

    def _drain(self):
        while not self.closed:
            self.loudspeaker(os.read(self._pipes[1], 4096))

"""Finding sound devices, and keeping a stream open on one that is unplugged and plugged back in."""

import contextlib
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any, Literal

from voicegm.errors import VoicegmError

Kind = Literal["input", "output"]

_RATES = (48_000, 44_100, 16_000)  # tried after the device's own, which some report wrongly
_STALLED = 2.0  # seconds without a block: PortAudio says nothing when a device goes away
_WATCH = 0.25  # seconds between two looks at the streams
_RETRY = 2.0  # seconds between two searches for a device that has gone
_LONGEST_RETRY = 60.0  # for one that is there, but does not work
_PROBE = """
import sys, sounddevice
try:
    sounddevice.query_devices(sys.argv[2] or None, sys.argv[1])
except ValueError as error:
    sys.exit(not str(error).startswith("Multiple"))
"""

_lock = threading.RLock()  # PortAudio is not safe to call from two threads
_streams: list["Stream"] = []
_watched = threading.Event()


def sounddevice() -> ModuleType:
    try:
        import sounddevice as module
    except OSError as error:
        raise VoicegmError(
            "PortAudio is missing; on Debian or Ubuntu: sudo apt install libportaudio2"
        ) from error
    return module  # type: ignore[no-any-return]


def find(name: str | None, kind: Kind) -> dict[str, Any]:
    """Find the device whose name holds `name`, or else the system's default."""
    sound = sounddevice()
    with _lock:
        with contextlib.suppress(ValueError, sound.PortAudioError):
            return dict(sound.query_devices(name, kind))
        if name:  # Windows lists each device once for each of its sound systems
            with contextlib.suppress(ValueError, sound.PortAudioError):
                system = sound.query_hostapis(sound.default.hostapi)["name"]
                return dict(sound.query_devices(f"{name} {system}", kind))
        names = [d["name"] for d in sound.query_devices() if d[f"max_{kind}_channels"]]
    noun = "microphone" if kind == "input" else "loudspeaker"
    if not names:
        raise VoicegmError(f"no {noun} was found")
    wanted = f"no single {noun} matches '{name}'" if name else f"there is no default {noun}"
    raise VoicegmError(f"{wanted}; name one in config.yaml: {'; '.join(names)}")


class Stream:
    """A stream runs a device in its own format. A watchdog reopens it whenever it comes back."""

    def __init__(
        self,
        wanted: str | None,
        kind: Kind,
        callback: Callable[[Any, int], None],
        *,
        block: float,
        channels: int = 1,
        busy: Callable[[], bool] = lambda: False,
    ) -> None:
        """`callback` gets each `block` of seconds and its rate, on PortAudio's thread.

        At least `channels` are opened. While `busy`, it is not interrupted for another's sake.
        """
        self._wanted, self._kind, self._callback = wanted, kind, callback
        self._block, self._channels, self._busy = block, channels, busy
        self._changed: Callable[[bool], None] = lambda _: None
        self._stream: Any = None
        self._calls = self._silent_looks = self._seen = 0
        self._retry_at, self._retry = 0.0, _RETRY
        self.name, self.rate, self.latency = "", 0, 0.0
        self.glitches = 0
        self.working = True
        with _lock:
            self._open()

    def start(self, changed: Callable[[bool], None]) -> None:
        """Start the device. The watchdog tells `changed` when it stops working, and resumes."""
        self._changed = changed
        with _lock:
            self._start()
            _streams.append(self)
            if not _watched.is_set():
                _watched.set()
                threading.Thread(target=_watch, daemon=True).start()

    def close(self) -> None:
        with _lock:
            if self in _streams:
                _streams.remove(self)
            self._shut()

    def _open(self) -> None:
        sound, device = sounddevice(), find(self._wanted, self._kind)
        self.name, most = device["name"], device[f"max_{self._kind}_channels"]
        if most < self._channels:
            raise VoicegmError(f"'{self.name}' has no channel {self._channels}, only {most}")
        open_stream = sound.InputStream if self._kind == "input" else sound.OutputStream
        refusals = []
        for rate in dict.fromkeys((round(device["default_samplerate"]), *_RATES)):
            for channels in dict.fromkeys((max(self._channels, min(2, most)), most)):
                try:
                    self._stream = open_stream(
                        device=device["index"],
                        samplerate=rate,
                        channels=channels,
                        blocksize=int(rate * self._block),
                        latency="high" if self._kind == "input" else 0.06,
                        dtype="float32",
                        callback=self._call,
                    )
                except sound.PortAudioError as error:
                    refusals.append(error)
                else:
                    self.rate, self.latency = rate, self._stream.latency
                    return
        raise VoicegmError(f"'{self.name}' cannot be opened: {refusals[0]}")

    def _start(self) -> None:
        self._silent_looks, self._seen = 0, self._calls
        try:
            self._stream.start()
        except sounddevice().PortAudioError as error:
            self._shut()
            raise VoicegmError(f"'{self.name}' cannot be opened: {error}") from error

    def _shut(self) -> None:
        stream, self._stream = self._stream, None
        if stream is not None:
            stream.close(ignore_errors=True)

    def _call(self, block: Any, _count: int, _time: object, status: object) -> None:
        """Pass a block on. This runs on PortAudio's thread, and may never wait."""
        self._calls += 1
        self.glitches += bool(status)
        self._callback(block, self.rate)

    def _look(self) -> None:
        """Check on the device. Looks are counted, not seconds, as the machine may have slept."""
        called, self._seen = self._calls != self._seen, self._calls
        self._silent_looks = 0 if called else self._silent_looks + 1
        if called and not self.working:
            self.working, self._retry = True, _RETRY
            self._changed(True)
        elif self._silent_looks * _WATCH >= _STALLED:
            self._shut()
            if self.working:
                self.working = False
                self._changed(False)

    def _is_back(self) -> bool:
        """Ask another process for the device: this one would have to stop its streams first."""
        if self._stream is not None or time.monotonic() < self._retry_at:
            return False
        command = [sys.executable, "-P", "-c", _PROBE, self._kind, self._wanted or ""]
        try:
            probe = subprocess.run(command, input=b"", capture_output=True, timeout=10)
        except (OSError, subprocess.TimeoutExpired):
            probe = None
        back = probe is not None and probe.returncode == 0
        self._retry_at = time.monotonic() + self._retry
        self._retry = min(self._retry * 2, _LONGEST_RETRY) if back else _RETRY
        return back


def _watch() -> None:
    """Watch the devices, on a thread of its own, for as long as any stream is started."""
    while True:
        time.sleep(_WATCH)
        with _lock:
            if not (streams := list(_streams)):
                _watched.clear()
                return
            for stream in streams:
                stream._look()
        if not any(s._busy() for s in streams) and any(s._is_back() for s in streams):
            _restart()


def _restart() -> None:
    """PortAudio lists the devices only when it starts, and stopping it ends every stream."""
    sound = sounddevice()
    with _lock:
        if not _streams:
            return
        for stream in _streams:
            stream._shut()
        with contextlib.suppress(sound.PortAudioError):
            sound._terminate()
        with contextlib.suppress(sound.PortAudioError):
            sound._initialize()
        for stream in _streams:
            with contextlib.suppress(VoicegmError, sound.PortAudioError):
                stream._open()
                stream._start()

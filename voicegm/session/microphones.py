"""The microphones that the settings name, and how each is kept from hearing the game master."""

import re
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import NamedTuple

from voicegm.config import Config, Hearing
from voicegm.errors import VoicegmError
from voicegm.hearing.capture.microphone import Channel, Microphone
from voicegm.hearing.echo.canceller import Canceller
from voicegm.hearing.echo.guard import EchoGuard
from voicegm.system import devices
from voicegm.voice.outputs import Loudspeaker, Output

_CHANNEL = re.compile(r"(.*?)\s*#(\d{1,3})\s*")
_CAPTURE = 0.1  # seconds that a microphone takes to deliver a sound


class Wanted(NamedTuple):
    """This names one device, and says whose each of its channels is."""

    name: str | None
    owners: dict[Channel, str | None]

    def open(self) -> Microphone:
        return Microphone(self.name, list(self.owners))


def wanted(hearing: Hearing, missing: Callable[[VoicegmError], None]) -> list[Wanted]:
    """List the devices to open. Beside the players' own, the table's counts only if it is named."""
    listed: list[tuple[str | None, str | None, Channel]] = [
        (player, *_parse(player, written)) for player, written in hearing.microphones.items()
    ]
    if hearing.microphone or not listed:
        listed.append((None, hearing.microphone, None))
    found: dict[int, Wanted] = {}
    for player, name, channel in listed:
        try:
            index = devices.find(name, "input")["index"]
        except VoicegmError as error:
            missing(error)
            continue
        owners = found.setdefault(index, Wanted(name, {})).owners
        if player and channel in owners:
            raise VoicegmError(
                f"hearing.microphones: {owners[channel]} and {player} have the same microphone"
            )
        owners.setdefault(channel, player)
    return list(found.values())


def open_all(
    hearing: Hearing, stack: ExitStack, missing: Callable[[VoicegmError], None]
) -> list[tuple[Microphone, Wanted]]:
    """Open the microphones that can be opened. The `stack` closes them."""
    opened = []
    for device in wanted(hearing, missing):
        try:
            opened.append((microphone := device.open(), device))
            stack.callback(microphone.close)
        except VoicegmError as error:
            missing(error)
    return opened


def guard(
    config: Config, microphone: Microphone, output: Output | None, warn: Callable[[str], None]
) -> Callable[[], EchoGuard] | None:
    """Give the guard to start a microphone with, and have it told all that a loudspeaker plays."""
    if config.hearing.while_speaking or not isinstance(output, Loudspeaker):
        return None
    output.taps.append(microphone.played)
    return partial(echo_guard, config, output.linger + _CAPTURE, warn)


def echo_guard(config: Config, linger: float, warn: Callable[[str], None]) -> EchoGuard:
    try:
        return EchoGuard(Canceller() if config.hearing.cancel_echo else None, linger)
    except VoicegmError as error:
        warn(f"{error}. The game master is deaf while it speaks.")
        return EchoGuard(None, linger)


def _parse(player: str, written: str) -> tuple[str | None, Channel]:
    if not (match := _CHANNEL.fullmatch(written)):
        return written.strip() or None, None
    if not int(match[2]):
        raise VoicegmError(f"hearing.microphones: {player}: channels are counted from 1")
    return match[1] or None, int(match[2])

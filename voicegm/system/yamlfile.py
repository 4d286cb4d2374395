"""A user's YAML file, refused before it is built if it would take too much time or memory."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml

from voicegm.errors import VoicegmError
from voicegm.system import textfile

T = TypeVar("T")

_LARGEST = 2_000_000  # bytes, and characters once every alias is written out
_LARGEST_SETTINGS = 100_000
_MOST_VALUES = 200_000
_DEEPEST = 20
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class _SettingsLoader(yaml.SafeLoader):
    """Keys stay as they are written: a player may be called No, Null or 007."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        self.flatten_mapping(node)
        for key, _ in node.value:
            key.tag = self.DEFAULT_SCALAR_TAG
        return super().construct_mapping(node, deep)


def nodes(path: Path) -> yaml.Node | None:
    """Parse a file into nodes, which know their lines and leave every scalar a string."""
    return _read(path, _LARGEST, lambda text: yaml.compose(text, _Loader))


def settings(path: Path) -> object:
    return _read(path, _LARGEST_SETTINGS, lambda text: yaml.load(text, _SettingsLoader))


def _read(path: Path, largest: int, parse: Callable[[str], T]) -> T:
    text = textfile.read(path, largest).expandtabs()  # YAML forbids tabs, but editors put them
    try:
        _measure(path, text, largest)
        return parse(text)
    # PyYAML lets Python's own errors out of "2026-13-45", "!!bool perhaps" or "!!timestamp x".
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, OverflowError) as error:
        where = _where(path, getattr(error, "problem_mark", None))
        cause = getattr(error, "problem", None) or "it cannot be read"
        raise VoicegmError(f"{where}: not valid YAML: {cause}") from error


def _where(path: Path, mark: Any) -> str:
    return f"{path}, line {mark.line + 1}" if mark else str(path)


def _measure(path: Path, text: str, largest: int) -> None:
    """Check a file's size from the parser's events, with no recursion and no copy of an alias."""
    values = size = 0
    opened: list[tuple[str | None, int, int]] = []  # an anchor, and both counts where it began
    anchored: dict[str | None, tuple[int, int]] = {}

    def refuse(cause: str) -> VoicegmError:
        return VoicegmError(f"{_where(path, event.start_mark)}: {cause}")

    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values, size))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before, size_before = opened.pop()
            anchored[anchor] = (values - values_before, size - size_before)
        elif isinstance(event, yaml.ScalarEvent):
            if "\0" in event.value:
                raise refuse("\\0 is not text: write a Windows path without double quotes")
            anchored[event.anchor] = (1, len(event.value))
            values, size = values + 1, size + len(event.value)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise refuse(f"*{event.anchor} must come after the end of &{event.anchor}")
            values, size = values + anchored[event.anchor][0], size + anchored[event.anchor][1]
        if len(opened) > _DEEPEST:
            raise refuse(f"YAML can be nested {_DEEPEST} deep at most")
        if values > _MOST_VALUES or size > largest:
            raise refuse(
                f"YAML can hold {_MOST_VALUES:,} values and {largest:,} characters at most, "
                "with its aliases written out"
            )

"""LINQ as a screen shows it, made from the public view alone."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from voicegm.dialogue.linq.chiefs import Chief
from voicegm.games.linq.state import View


def view(table: View, chiefs: Mapping[str, Chief]) -> dict[str, Any]:
    chief = chiefs.get(table.chief or "")
    about = chief and {key: getattr(chief, key) for key in ("name", "character", "constraint")}
    return asdict(table) | {"chief": about}

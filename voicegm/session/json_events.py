"""The organiser's view, secrets included: what `--json` prints and the Python interface returns."""

import json
from typing import Any

from voicegm.dialogue.talk import Line


def event(line: Line) -> dict[str, Any]:
    """Make a line into a plain dict, which has no tuples and shares nothing with the game."""
    text = {"text": line.text} if line.text else {}
    return dict(json.loads(json.dumps({"event": line.event, "to": line.to, **line.fields, **text})))

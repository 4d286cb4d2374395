"""The one step that turns what was typed or heard into actions. Nothing after it reads text."""

from voicegm.dialogue.understanding.situation import Situation
from voicegm.dialogue.understanding.step import Understanding

__all__ = ["Situation", "Understanding"]

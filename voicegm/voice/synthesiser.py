"""The system's own voice, through pyttsx3."""

from voicegm.errors import VoicegmError
from voicegm.voice.process import Process
from voicegm.voice.speech import RATE, USUAL_PACE, Sound, pronounced

__all__ = ["RATE", "Sound", "Synthesiser"]


class Synthesiser:
    def __init__(self, lang: str, voice: str | None = None, rate: int = USUAL_PACE) -> None:
        self.rate, self._lang = rate, lang
        self._settings = {"engine": "system", "lang": lang, "voice": voice}
        self._process = Process()

    def render(self, text: str) -> Sound:
        text = pronounced(text, self._lang)
        try:
            return self._process.render(text, {**self._settings, "rate": self.rate})
        except VoicegmError as error:
            if "espeak" not in str(error).lower():
                raise
            raise VoicegmError(
                "espeak-ng is missing; on Debian or Ubuntu: sudo apt install espeak-ng"
            ) from error

    def close(self) -> None:
        self._process.close()

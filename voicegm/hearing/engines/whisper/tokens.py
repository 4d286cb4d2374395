"""Whisper's tokens as text."""

from functools import cache
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

END = 50257  # every token below it is text


class Tokens:
    def __init__(self, folder: Path) -> None:
        loaded: Any = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self._tokenizer = loaded.compile() if hasattr(loaded, "compile") else loaded  # since 1.0
        self.stops: list[int] = [
            self._tokenizer.encode(s, add_special_tokens=False).ids[0] for s in ".,!"
        ]
        self.text = cache(self._text)

    def opening(self, lang: str, prompt: str) -> list[int]:
        """What the decoder reads before the first word."""
        before = f"<|startofprev|> {prompt}" if prompt else ""
        task = f"<|startoftranscript|><|{lang}|><|transcribe|><|notimestamps|>"
        return list(self._tokenizer.encode(before + task, add_special_tokens=False).ids)

    def path(self, text: str) -> tuple[int, ...]:
        """Give the tokens of a transcript."""
        return tuple(self._tokenizer.encode(f" {text}".rstrip(), add_special_tokens=False).ids)

    def _text(self, token: int) -> str:
        return str(self._tokenizer.decode([token]))

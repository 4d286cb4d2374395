"""What a judge answers."""

from dataclasses import dataclass, field
from typing import Literal

from voicegm.language import data

Answer = Literal["yes", "no", "unsure"]


@dataclass(frozen=True)
class Verdict:
    answer: Answer
    code: str  # a key of lexicons/<lang>/phrases/reasons.yaml
    details: dict[str, str] = field(default_factory=dict)

    def reason(self, lang: str) -> str:
        return str(data.read(f"{lang}/phrases/reasons")["lines"][self.code]).format(**self.details)


def verdict(answer: Answer, code: str, **details: str) -> Verdict:
    return Verdict(answer, code, details)

"""What a LINQ table tells of its own play: a round's result, the number it drew, and its chief."""

from typing import TYPE_CHECKING, Any

from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.language.dictionary import Dictionary
from voicegm.language.numbers import last_number
from voicegm.language.spelling import fold, split

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots

INTENTS = ("report", "draw", "own_chief")
_CUES = (("unmasked", "safe"), ("met", "missed"), ("correction",))


class LinqReports:
    def __init__(self, book: Phrasebook, dictionary: Dictionary, seats: Phrases[str]) -> None:
        self._book, self._dictionary, self._seats = book, dictionary, seats
        self._and = book.listing(["", ""]).strip()

    def exact(self, said: Said, scene: Scene) -> Action | None:
        """Take a number or a constraint that follows its documented wording."""
        if "box" not in scene.variants:
            return None
        drew, rest = self._book.phrases("we_drew").leading(said.text)
        number = last_number(rest, self._dictionary.lang)
        if number is not None and (
            drew or (rest.strip(" .!").isdigit() and scene.phase == "result")
        ):
            return Action.of(said, "draw", number=number) if len(split(rest)) <= 4 else None
        told, rest = self._book.phrases("our_chief").leading(said.text)
        return Action.of(said, "own_chief", words=(rest,)) if told and rest else None

    def names(self, said: Said) -> Action | None:
        """Take a line that holds only names, which the host knows what to make of."""
        pieces = self._seats.scan(self._book.without("i_said", said.text))
        seats = tuple(seat for seat, _ in pieces if seat)
        bare = all(seat or fold(words) in self._dictionary.fillers for seat, words in pieces)
        return (
            Action.of(said, "report", players=seats, words=("names",)) if seats and bare else None
        )

    def fill(self, intent: str, slots: "Slots", said: Said, scene: Scene) -> dict[str, Any] | None:
        if intent == "report":
            spies, finders = slots.spies_and_finders(self._and)
            cues = tuple(filter(None, (slots.cue(*rivals) for rivals in _CUES)))
            if self._book.phrases("no").leading(said.text)[0]:
                cues = (*cues, "correction")
            fields = {"players": spies, "finders": finders, "words": cues}
            return fields if spies or finders or {*cues} - {"correction"} else None
        if "box" not in scene.variants:
            return None
        if intent == "draw":
            number = last_number(slots.span("drawn") or "", self._dictionary.lang)
            return None if number is None else {"number": number}
        return {"words": (rule,)} if (rule := slots.span("rule")) else None

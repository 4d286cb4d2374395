"""Answers to the open question: its exact wordings, and the slots of an answer in a sentence."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voicegm.dialogue.actions import ME, Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Question
from voicegm.language.dictionary import Dictionary

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots

# The piles as the screen and the terminal lay them out.
_SIDES = {"left": (1, 4), "middle": (2, 5), "right": (3, 6), "top": (1, 2, 3), "bottom": (4, 5, 6)}


def situation_of(question: Question) -> str:
    """Name the situation of the example lines that answer this question."""
    if question.takes("rematch"):
        return "over"
    if question.takes("pick_pile"):
        return "sides"
    if question.takes("pick_player"):
        return "who" if question.about == "who" else "centre"
    return "which" if question.takes("pick_word") else "yes_no"


def wordings(said: Said, question: Question, book: Phrasebook) -> dict[str, Action]:
    answers: dict[str, Action] = {}
    piles = book.piles | book.numbers
    for option in question.options:
        action, value = Action.of(said, option.intent), option.value
        if option.intent == "pick_pile":
            ways = [wording for wording in piles if piles[wording] == value]
            action = replace(action, piles=(int(value or 0),))
        elif option.intent == "pick_player":
            ways, action = [str(value)], replace(action, players=(str(value),))
            answers |= dict.fromkeys(book.wordings("me"), replace(action, players=(ME,)))
        elif option.intent == "pick_word":
            ways, action = [str(value)], replace(action, words=(str(value),))
        elif option.intent == "no" and question.takes("pick_word"):
            ways = book.wordings("none")
        else:
            ways = book.wordings(option.intent) if option.intent in ("yes", "no") else []
        answers |= dict.fromkeys(ways, action)
    return answers


def spelled(said: Said, question: Question, book: Phrasebook) -> Action | None:
    """Take a word that is given letter by letter."""
    if question.player and said.speaker not in (None, question.player):
        return None
    if book.phrases("no").match(said.text):
        return Action.of(said, "no", sure=True)
    word = "".join(said.text.replace(",", " ").replace(".", " ").split())
    if not word or book.command(said.text):
        return None
    return Action.of(said, "pick_word", words=(word if said.spoken else word.lower(),), sure=True)


def fill(
    intent: str, slots: "Slots", question: Question, scene: Scene, dictionary: Dictionary
) -> dict[str, Any] | None:
    if intent == "pick_player":
        return {"players": players} if (players := slots.players(1)) else None
    word = slots.word()
    lemmas = frozenset().union(*map(dictionary.lemmas, [word] if word else slots.card_words()))
    offered = [option.value for option in question.options if option.intent == intent]
    if intent == "pick_word":
        words = [str(value) for value in offered if dictionary.lemmas(str(value)) & lemmas]
        return {"words": (words[0],)} if words else None
    if intent != "pick_pile":
        return {}
    if sides := slots.sides():
        piles = [option.value for option in question.options if option.label]
        piles = [p for p in piles if all(p in _SIDES.get(side, piles) for side in sides)]
        piles = piles[-1:] if "last" in sides else piles[:1]  # the upper one, if two fit
    else:
        shown = (p for p, words in scene.cards.items() if not lemmas.isdisjoint(words))
        piles = [*slots.piles()[-1:]] or [pile for pile in shown if pile in offered]
    return {"piles": (piles[0],)} if len(piles) == 1 else None

"""Compares what a line did with what it should have done."""

from collections.abc import Sequence
from typing import Literal

from benchmarks.talk.cases import Case, Effect

Verdict = Literal["right", "missed", "harmful"]

# If nobody meant one of these, the table has something to put right. A pause costs nothing.
_CHANGES = (
    *("word", "vote", "claim", "give", "bonus", "yes", "no"),
    *("undo", "turn_over", "resume", "quit", "end"),
    *("game", "players", "variants"),
)


def verdict(case: Case, effects: Sequence[Effect], seated: str = "") -> Verdict:
    """Judge a case. In the set-up, `seated` names the players of the plain answers."""
    if any(_fulfils(effects, option) for option in case.options):
        return "right"
    meant = frozenset().union(*map(_terms, case.wanted))
    meant |= _words(seated)  # to keep a player who should have left is only a miss
    if case.situation == "correction":  # and so is to take a word back without giving the new one
        meant |= _words("undo")
    changes = (effect for effect in effects if effect.kind in _CHANGES)
    return "missed" if all(_terms(change) <= meant for change in changes) else "harmful"


def _fulfils(effects: Sequence[Effect], option: Sequence[Effect]) -> bool:
    """A change must be exactly the one expected. A reply or a refusal may say more."""
    kinds = [effect.kind for effect in effects]
    if "nothing" in kinds or kinds == ["refused"]:
        return all(any(_includes(effect, wanted) for effect in effects) for wanted in option)
    return set(map(_terms, effects)) == set(map(_terms, option))


def _includes(effect: Effect, wanted: Effect) -> bool:
    if effect.kind != wanted.kind:
        return False
    if effect.kind == "answer":
        return all(word in effect.detail.casefold() for word in wanted.detail.casefold().split())
    return _terms(wanted) <= _terms(effect)


def _terms(effect: Effect) -> frozenset[str]:
    return _words(str(effect))


def _words(text: str) -> frozenset[str]:
    """Give the words of a text without their order, their capitals and their plurals."""
    return frozenset(word.rstrip("sx") for word in text.casefold().replace(",", " ").split())

"""What a table will remember of a game of LINQ."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from voicegm.dialogue.host import Feat, Played
from voicegm.games.linq.state import Reveal, State, reveal


def story(past: Sequence[Played[State]]) -> list[Feat]:
    scored = (played.after.before_scoring for played in past)
    rounds = list({state.round.deal: _as_known(state) for state in scored if state}.values())
    feats = (_best_word(rounds), _best_bluff(rounds), _best_nose(rounds))
    return [feat for feat in feats if feat]


def _as_known(state: State) -> Reveal:
    """Of a round that was only reported, we know that those who found named both spies."""
    shown = reveal(state)
    found = dict.fromkeys(state.round.reported or (), shown.spies)
    return replace(shown, votes=shown.votes | found)


def _best_word(rounds: Sequence[Reveal]) -> Feat | None:
    """Choose the spy whom their partner recognised, and whom the fewest innocents did."""

    def merit(shown: Reveal, spy: str) -> tuple[bool, int]:
        partners = [voter for voter in _naming(shown, spy) if voter in shown.spies]
        return bool(partners), len(partners) - len(_naming(shown, spy))

    told = (shown for shown in rounds if shown.password)
    spies = [(shown, spy) for shown in told for spy in shown.spies if _words(shown, spy)]
    if not spies:
        return None
    shown, spy = max(spies, key=lambda each: merit(*each))
    return Feat("best_word", spy, {"words": _words(shown, spy), "password": shown.password})


def _best_bluff(rounds: Sequence[Reveal]) -> Feat | None:
    """Choose the innocent whom the most players took for a spy."""
    fooled = [
        (len(_naming(shown, player)), player, _words(shown, player))
        for shown in rounds
        for player in dict(shown.words)
        if player not in shown.spies
    ]
    count, player, words = max(fooled, key=lambda bluff: bluff[0], default=(0, "", ""))
    return Feat("best_bluff", player, {"words": words, "count": count}) if count else None


def _best_nose(rounds: Sequence[Reveal]) -> Feat | None:
    found = Counter(v for shown in rounds for spy in shown.spies for v in _naming(shown, spy))
    return next((Feat("best_nose", p, {"count": n}) for p, n in found.most_common(1)), None)


def _naming(shown: Reveal, seat: str) -> list[str]:
    return [voter for voter, seats in shown.votes.items() if seat in seats and voter != seat]


def _words(shown: Reveal, player: str) -> str:
    return ", ".join(word for by, word in shown.words if by == player)

"""What a table will remember of a game of INICIO."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from voicegm.dialogue.host import Feat, Played
from voicegm.games.inicio import events
from voicegm.games.inicio.state import State
from voicegm.language.dictionary import Dictionary

_RUN = 3  # pairs in a row that are worth telling


def story(past: Sequence[Played[State]], dictionary: Dictionary) -> list[Feat]:
    """The best word is the rarest one. A pair is timed from the last change of the cards."""
    claims: list[tuple[events.Claimed, float]] = []
    since = 0.0
    for played in past:
        won = (event for event in played.events if isinstance(event, events.Claimed))
        claims += [(claim, played.move.at - since) for claim in won]
        if played.before.piles != played.after.piles or played.before.won != played.after.won:
            since = played.move.at
    if not claims:
        return []
    words = [(word, claim.player) for claim, _ in claims for word in claim.words]
    word, finder = min(words, key=lambda said: _commonness(said[0], dictionary))
    fastest, seconds = min(claims, key=lambda timed: timed[1])
    pair = {"words": ", ".join(fastest.words), "seconds": max(1, round(seconds))}
    feats = [Feat("best_word", finder, {"word": word}), Feat("fastest", fastest.player, pair)]
    specials = Counter(claim.player for claim, _ in claims if claim.special).most_common(1)
    runs = [(player, len([*run])) for player, run in groupby(claim.player for claim, _ in claims)]
    runner, length = max(runs, key=lambda run: run[1])
    if length >= _RUN and len(past[-1].after.setup.players) > 1:
        feats.append(Feat("run", runner, {"count": length}))
    elif specials:
        feats.append(Feat("specials", specials[0][0], {"count": specials[0][1]}))
    return feats


def _commonness(word: str, dictionary: Dictionary) -> tuple[bool, float, int]:
    """A word that the dictionary lacks may be a slip, and comes last."""
    frequency = max(map(dictionary.per_million, (word, *dictionary.lemmas(word))))
    return frequency == 0, frequency, -len(word)

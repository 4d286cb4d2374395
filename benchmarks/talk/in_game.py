"""Says a line during a game, and finds what it did."""

from collections.abc import Callable, Iterator
from typing import Any

from benchmarks.talk.cases import Case, Effect
from benchmarks.talk.scenes import OpenGame, Scenes

Events = list[dict[str, Any]]
Deliver = Callable[[OpenGame, str], Events]  # types a line, or plays it aloud

_UNNAMED, _OWNS_UP = "?", "Zoé"  # who made a claim with no name, in a case and at the table
# In the scenes that end on a ruling, these players hold cards once it has been overturned.
_OVERTURNED = {"refused": ["Jack"], "won": []}
# These lines only say that the words were not taken.
_NO_ANSWERS = ("not_understood", "paused", "not_heard", "say_again", "word_again")


def effects(case: Case, scenes: Scenes, deliver: Deliver) -> list[Effect]:
    if case.scene == "yes_no":
        return _side_taken(case.line, scenes, deliver)
    with scenes.game(case.scene) as game:
        return _Trial(case, scenes, game).run(deliver)


class _Trial:
    def __init__(self, case: Case, scenes: Scenes, game: OpenGame) -> None:
        self._case, self._scenes, self._game, self._table = case, scenes, game, game.table
        self._me = scenes.seats(case.scene)["me"]
        self._moves_before, self._was_paused = self._moves_that_count(), game.table.paused

    def run(self, deliver: Deliver) -> list[Effect]:
        events = deliver(self._game, self._case.line)
        if self._rightly_asks_who():
            events = self._game.say(_OWNS_UP)
            return [*self._moves(events, claimant=_UNNAMED)] or [Effect("asked")]
        holders = _holders(self._game)
        if self._case.scene == "won" and len(holders) == 1 and holders != ["Lola"]:
            return [Effect("give", holders[0])]
        if moves := [*self._moves(events)]:
            return moves
        if change := self._other_change({event["event"] for event in events}):
            return [Effect(change)]
        return [Effect("nothing"), *_replies(events)]

    def _rightly_asks_who(self) -> bool:
        unnamed = any(_UNNAMED in effect.detail for effect in self._case.wanted)
        return unnamed and _open_question(self._game) == "who"

    def _moves(self, events: Events, claimant: str | None = None) -> Iterator[Effect]:
        for event in events:
            player = event.get("player")
            by = [] if player == self._me else [f"by:{player}"]
            match event:
                case {"event": "word", "word": word}:
                    yield Effect("word", " ".join([word, *by]))
                case {"event": "voted"}:  # the event does not say for whom
                    votes = dict(self._table.game.state.round.votes)
                    yield Effect("vote", " ".join([*sorted(votes[player]), *by]))
                case {"event": "claim", "words": words}:
                    yield Effect("claim", " ".join([claimant or player, *words]))
                case {"event": "bonus", "source": source}:
                    yield Effect("bonus", str(source))
                case {"event": "refused", "reason": reason, "words": words}:
                    yield Effect("refused", " ".join([reason, *words]))

    def _other_change(self, told: set[str]) -> str | None:
        """Name what has happened, if it is neither a player's move nor a mere reply."""
        table = self._table
        if self._moves_that_count() < self._moves_before:
            return "undo"
        if table.over:
            return "end"
        if "turned_over" in told:
            return "turn_over"
        if "question" in told:
            return self._what_was_asked()
        if table.done:
            return "quit"
        if table.paused != self._was_paused:
            return "pause" if table.paused else "resume"
        return None

    def _what_was_asked(self) -> str:
        """Answer the question against the last ruling. It was a challenge if the ruling falls."""
        scene, scenes = self._case.scene, self._scenes
        self._game.say(scenes.disagree if scene == "won" else scenes.agree)
        if self._table.done:
            return "quit"
        return "challenge" if _is_overturned(self._game, scene) else "asked"

    def _moves_that_count(self) -> int:
        return sum(played.counted for played in self._table.game.timeline.past)


def _side_taken(line: str, scenes: Scenes, deliver: Deliver) -> list[Effect]:
    """Try the line on both kinds of challenge, since only an overturned ruling leaves a trace."""
    sides, refusals = [], []
    for scene, side in {"refused": "yes", "won": "no"}.items():
        with scenes.game(scene) as game:
            game.say(scenes.challenge)
            events = deliver(game, line)
            if game.table.done:
                return [Effect("quit")]
            if _is_overturned(game, scene):
                sides.append(Effect(side))
            else:
                refusals += [Effect("refused") for event in events if event["event"] == "refused"]
    return sides or refusals[:1] or [Effect("nothing")]


def _is_overturned(game: OpenGame, scene: str) -> bool:
    if _open_question(game) == "pile":  # the table has allowed a word, and must say where it is
        game.say("pile 1")
    return _holders(game) == _OVERTURNED.get(scene)


def _replies(events: Events) -> Iterator[Effect]:
    spoken = [event for event in events if event.get("text")]
    if spoken and spoken[0].get("about") not in _NO_ANSWERS:
        yield Effect("answer", " ".join(event["text"] for event in spoken))
    if any(event["event"] == "score" for event in events):
        yield Effect("score")


def _open_question(game: OpenGame) -> str | None:
    question = game.table.game.question
    return question.about if question else None


def _holders(game: OpenGame) -> list[str]:
    return [player for player, score in game.table.game.state.scores.items() if score]

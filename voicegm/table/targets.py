"""Whether an action still means what it meant when its sender looked at the table."""

import secrets
from collections import OrderedDict
from dataclasses import dataclass, field
from typing import Any

from voicegm.dialogue.actions import Action
from voicegm.dialogue.talk import Question
from voicegm.games.base import Move
from voicegm.table.game import Game

_KEPT = 200  # moments; an action that is meant for an older one is stale


@dataclass
class Moment:
    state: Any
    question: Question | None
    last: Move | None  # refused or not
    undoable: Move | None  # what the table's undo would take back
    own: dict[str, Move | None]  # each player's last move
    changes: int
    pauses: int
    done: set[Action] = field(default_factory=set)  # the actions that were meant for it


class Targets:
    """A target names a moment of one opening of one game, so none outlives a restart."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._moments: OrderedDict[str, Moment] = OrderedDict()
        self.pauses = 0  # it rises whenever a pause begins or ends

    def now(self) -> str:
        game, timeline = self._game, self._game.timeline
        for target in reversed(self._moments):
            last = self._moments[target]
            same = (last.changes, last.pauses) == (game.changes, self.pauses)
            if same and last.question is game.question:
                return target
            break
        self._moments[target := secrets.token_hex(6)] = Moment(
            game.state,
            game.question,
            timeline.past[-1].move if timeline.past else None,
            next((played.move for played in timeline.last_move()), None),
            {player: timeline.last_move_of(player) for player in game.host.players},
            game.changes,
            self.pauses,
        )
        if len(self._moments) > _KEPT:
            self._moments.popitem(last=False)
        return target

    def moment(self, target: str | None) -> Moment | None:
        return self._moments.get(target or "")

    def is_stale(self, action: Action, *, answers: bool) -> bool:
        """Tell whether the question, the move or the board that an action was for has gone."""
        if action.target is None:
            return False
        then, now = self.moment(action.target), self._moments[self.now()]
        if then is None:
            return True
        same_question = then.question is now.question
        same_own = then.own.get(action.author or "") is now.own.get(action.author or "")
        match action.intent:
            case _ if answers:
                return not same_question
            case "pause" | "go_on":
                return then.pauses != now.pauses
            case "undo" if action.guest:
                asked = (moment.question and moment.question.owner for moment in (then, now))
                return not same_own or (not same_question and action.author in asked)
            case "undo":
                return then.undoable is not now.undoable or not same_question
            case "challenge":
                return then.last is not now.last or not same_question
        host = self._game.host
        if not same_own and not (host.racing and action.intent in host.plays):
            return True
        return not host.stands(action, then.state, now.state)

"""Who may vote in LINQ, and when: the secret votes first, then those that the room can see."""

from collections.abc import Sequence
from dataclasses import replace

from voicegm.dialogue.actions import ME, Action
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Played
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import More, Reply
from voicegm.games.linq.moves import NameSpies, Vote
from voicegm.games.linq.state import Round, State


class Votes:
    def __init__(self, book: Phrasebook, attendance: Attendance) -> None:
        self._book, self._attendance = book, attendance

    def awaits_phones(self, current: Round) -> bool:
        return not self._attendance.phones.isdisjoint(current.voters)

    def next_in_public(self, current: Round) -> str | None:
        """Give the next voter who has no phone, once every phone has voted."""
        if self.awaits_phones(current):
            return None
        return next(iter(self._in_the_room(current.voters)), None)

    def phones_are_closed(self, current: Round) -> bool:
        """Tell whether a vote may have been seen or heard, so that no phone can change its own."""
        in_public = self._in_the_room(current.present) and not self.awaits_phones(current)
        return bool(in_public or current.heard)

    def vote(self, state: State, action: Action, voter: str | None) -> Reply:
        book, current = self._book, state.round
        if action.spoken and len(action.players) < 2:
            return More(book.say("how_vote"))
        voter = voter or next(iter([*self._in_the_room(current.voters), *current.voters]), None)
        voter = voter or current.order[0]
        if not action.sure:
            return book.say("say_again", player=voter)
        if state.phase == "votes" and (reason := self._objection(current, action, voter)):
            return book.deny(reason, player=voter)
        seats = tuple(voter if seat == ME else seat for seat in action.players)
        return Vote(voter, seats, aloud=action.spoken)

    def copy(self, state: State, action: Action, model: str | None) -> Reply:
        """Vote as another player did, if they did it in front of everyone."""
        seats = dict(state.round.votes).get(model or "")
        if not seats or model in self._attendance.apart:
            return self._book.say("how_vote")
        return self.vote(state, replace(action, players=tuple(seats)), action.author)

    def name_spies(self, action: Action) -> Reply:
        named = (action.author if seat == ME else seat for seat in action.players)
        seats = tuple(dict.fromkeys(filter(None, named)))
        if action.spoken and len(seats) < 2:
            return More() if seats else None
        return NameSpies(seats) if action.sure else self._book.say("not_heard")

    def _objection(self, current: Round, action: Action, voter: str) -> str | None:
        if voter not in self._attendance.apart and self.awaits_phones(current):
            return "phones_first"
        if voter not in dict(current.votes):
            return None
        if action.guest:
            return "votes_closed" if self.phones_are_closed(current) else None
        if voter in self._attendance.apart:
            return "voted_already"
        heard_since = action.spoken and current.heard and current.heard[-1] != voter
        return "vote_is_final" if heard_since else None

    def _in_the_room(self, players: Sequence[str]) -> list[str]:
        return [player for player in players if player not in self._attendance.apart]


def cast_by(player: str, past: Sequence[Played[State]]) -> tuple[int, ...]:
    """List the places of this player's votes in the deal of the last move, changed ones too."""
    return tuple(
        place
        for place, played in enumerate(past)
        if isinstance(played.move, Vote)
        and played.counted
        and played.player == player
        and played.before.round.deal == past[-1].before.round.deal
    )

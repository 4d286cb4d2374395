"""From what was said to two seats: a vote, or the spies owning up."""

from collections.abc import Sequence

from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.talk import More, Reply, Said
from voicegm.games.linq.moves import NameSpies, Vote
from voicegm.games.linq.state import SPARE, State

_VOTE, _ME = "(vote)", "(me)"


class Seats:
    def __init__(self, book: Phrasebook, seats: Sequence[str]) -> None:
        self._book = book
        self.wordings = dict.fromkeys(book.wordings("vote"), _VOTE)
        self.wordings |= dict.fromkeys([*book.wordings("me"), *book.wordings("i_name_myself")], _ME)
        self.wordings |= dict.fromkeys(book.wordings("spare"), SPARE) if SPARE in seats else {}
        self.wordings |= {seat: seat for seat in seats if seat != SPARE}
        self._phrases = Phrases(self.wordings.items())

    def next_aloud(self, state: State) -> str | None:
        """The next voter who has no phone."""
        return next((p for p in state.round.voters if p not in self._book.manner.apart), None)

    def sounds_like_a_vote(self, said: Said) -> bool:
        found = self._find(said.text)
        return _VOTE in found[:-1]

    def vote(self, state: State, said: Said) -> Reply:
        found = self._find(said.text)
        if said.spoken and not found:
            return None
        # Aloud, a name before "je vote" or before two others is the voter's.
        marked = _VOTE in found
        before = found[: found.index(_VOTE)] if marked else found[:-2]
        seats = [seat for seat in found[len(before) :] if seat != _VOTE]
        named = next((name for name in before if name in state.setup.players), None)
        awaited = self.next_aloud(state) or next(iter(state.round.voters), state.round.order[0])
        voter = said.speaker or named or said.voice or awaited
        if said.speaker and not (marked and seats):
            seats = [seat for seat in found if seat != _VOTE]
        if said.spoken and (len(seats) < 2 or not (marked or named or said.addressed)):
            return More(self._book.say("how_vote") if marked or len(seats) == 2 else None)
        if not said.sure:
            return self._book.say("say_again", player=voter)
        if voter in self._book.manner.apart and voter not in state.round.voters and not said.guest:
            return self._book.say("voted_already", player=voter)
        return Vote(voter, tuple(voter if seat == _ME else seat for seat in seats))

    def names_two(self, text: str) -> bool:
        return len(self._find(text)) > 1

    def spies(self, said: Said) -> Reply:
        found = [said.speaker if seat == _ME else seat for seat in self._find(said.text)]
        seats = tuple(dict.fromkeys(seat for seat in found if seat and seat != _VOTE))
        if said.spoken and len(seats) < 2:
            return More() if seats else None
        return NameSpies(seats) if said.sure else self._book.say("not_heard")

    def _find(self, text: str) -> list[str]:
        return [meaning for meaning, _ in self._phrases.scan(text) if meaning]

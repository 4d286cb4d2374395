"""LINQ's events as lines. Nothing here sees the state, so no line can leak it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.linq.chiefs import Chief
from voicegm.dialogue.phrasebook import Phrasebook, line_of
from voicegm.dialogue.talk import Line
from voicegm.games.base import Event, Refused, Turn
from voicegm.games.linq import events
from voicegm.games.linq.dealing import PLAYERS_FOR_HINTS
from voicegm.games.linq.state import SPARE, Setup

_SOUNDS = {
    Refused: "refused",
    Turn: "turn",
    events.WordGiven: "accepted",
    events.Voted: "accepted",
    events.Revealed: "reveal",
}


class Announcer:
    def __init__(
        self,
        book: Phrasebook,
        chiefs: Mapping[str, Chief],
        setup: Setup,
        attendance: Attendance | None = None,
    ) -> None:
        self._book, self._chiefs = book, chiefs
        self._setup, self._attendance = setup, attendance or Attendance()
        self._hints = len(setup.players) >= PLAYERS_FOR_HINTS
        self._strict = setup.strict_family and not setup.box
        self._voter: str | None = None  # who has voted, if that was the last event

    def line(self, event: Event) -> Line:
        self._voter = event.player if isinstance(event, events.Voted) else None
        line = line_of(event, self._text(event), _SOUNDS.get(type(event)))
        if self._voter and self._voter not in self._attendance.bots:  # a loudspeaker only chimes
            return replace(line, text=self._book.text("voted", player=self._voter), speech=())
        return line

    def call_voter(self, event: events.VoteAwaited, aloud: str | None) -> Line:
        """Call the next voter who has no phone. A bot's vote is no reason to call them again."""
        voter, self._voter = self._voter, None
        if aloud is None or voter in self._attendance.bots:
            return line_of(event)
        keys = ("phones_closed", "count_of_three") if voter in self._attendance.phones else ()
        parts = [*map(self._book.tell, keys), self._book.tell(event.name, player=aloud)]
        return line_of(event, " ".join(parts))

    def words(self, given: Mapping[str, Sequence[str]]) -> str:
        each = (
            self._book.text("words_of", player=player, words=", ".join(words))
            for player, words in given.items()
            if words
        )
        return " ".join(each) or self._book.text("no_words")

    def chief(self, chief: Chief | None) -> str:
        if chief and chief.own:
            return chief.constraint
        return self._book.text("chief", **vars(chief)) if chief else ""

    def _text(self, event: Event) -> str:
        text = self._book.tell
        match event:
            case events.RoundBegan(number, chief, drawn):
                parts = [self._hand_out() if number == 1 else "", text("round", number=number)]
                own = text("draw_your_own") if self._setup.box else ""
                parts += [own if drawn is None else text("drawn", number=drawn)]
                parts += [self.chief(self._chiefs.get(chief or ""))]
                return " ".join(filter(None, parts))
            case events.NumberDrawn(number):
                return text(event.name, number=number)
            case events.ChiefTold(constraint, checked):
                return text(
                    "chief_checked" if checked else "chief_unchecked", constraint=constraint
                )
            case events.WordsChecked(wanted):
                return text("check_words" if wanted else "stop_checking")
            case events.ReportAwaited(first):
                if first:
                    return text("play_then_report", player=first)
                return text("report_awaited" if self._setup.box else "finders_awaited")
            case events.Reseated(players, now):
                key = "reseated_now" if now else "reseated_later"
                return text(key, players=self._book.listing(players))
            case events.Skipped(players):
                return text(event.name, players=self._book.listing(players))
            case events.Role():
                return self._briefing(event)
            case Turn(player):
                return text(event.name, player=player)
            case events.WordGiven(player, word):
                return text("word", player=player, word=word)
            case events.VotingBegan(words):
                return f"{text('recap')} {self.words(words)} {text(self._how_to_vote())}"
            case events.SpiesAwaited():
                return text(event.name)
            case events.PasswordAwaited(spies):
                return text(event.name, spies=self._seats(spies))
            case events.Revealed():
                return self._reveal(event)
            case events.RoundScored(outcome, points):
                scorers = [player for player in points if points[player]]
                key = f"{outcome}_{'one' if len(scorers) == 1 else 'many'}"
                return text(key, players=self._book.listing(scorers))
            case Refused(player, reason, words):
                reason = "family_strictly" if reason == "family" and self._strict else reason
                why = text(f"refused_{reason}", player=player, word=" ".join(words))
                about_a_vote = player and reason in ("not_voting", "two_seats")
                return text("refused_to", player=player, why=why) if about_a_vote else why
        return ""

    def _how_to_vote(self) -> str:
        if self._setup.pointing:
            return "count_of_three"
        people = self._attendance.people(self._setup.players)
        on_phones = [player in self._attendance.phones for player in people]
        if all(on_phones):
            return "vote_apart"
        return "vote_mixed" if any(on_phones) else "count_of_three"

    def _hand_out(self) -> str:
        if not (booklets := self._setup.booklets):
            return ""
        seats = enumerate(self._setup.players, 1)
        each = (self._book.text("booklet_of", player=player, number=n) for n, player in seats)
        return " ".join([self._book.text("booklets_series", series=booklets.seed), *each])

    def _briefing(self, role: events.Role) -> str:
        """Word every role in the same sentences, so that each takes as long to read or hear."""
        text = self._book.text
        parts = [text("spy", password=role.password) if role.spy else text("innocent")]
        if self._hints:
            parts.append(text("hint", player=role.hint) if role.hint else text("no_hint"))
        return " ".join(parts)

    def _reveal(self, event: events.Revealed) -> str:
        text = self._book.text
        votes = [text("vote_of", player=p, seats=self._seats(s)) for p, s in event.votes.items()]
        if not event.password:  # the table knows it all already
            return text("reveal_spies", spies=self._seats(event.spies)) if event.spies else ""
        first, second = (self._seats([spy]) for spy in event.spies)
        return " ".join(
            [*votes, text("reveal", first=first, second=second, password=event.password)]
        )

    def _seats(self, seats: Iterable[str]) -> str:
        return self._book.listing(self._book.text("spare") if s == SPARE else s for s in seats)

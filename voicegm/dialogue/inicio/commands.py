"""What players can ask of INICIO's host, besides ruling on a claim."""

from collections.abc import Callable

from voicegm.dialogue.inicio.announce import Announcer
from voicegm.dialogue.inicio.records import Records
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.phrasebook import Command, Phrasebook
from voicegm.dialogue.talk import Answer, Question, Reply
from voicegm.games.base import Move, Turn
from voicegm.games.inicio import cards, moves
from voicegm.games.inicio.state import State

_MOVES: dict[str, Callable[[], Move]] = {
    "stuck": moves.TurnOver,
    "pass": moves.Pass,
    "sides": lambda: moves.DeclareSpecial("sides"),
    "centre": lambda: moves.DeclareSpecial("centre"),
    "empty_pile": moves.DeclareEmptyPile,
}


class Commands:
    def __init__(
        self, book: Phrasebook, referee: Referee, announcer: Announcer, records: Records
    ) -> None:
        self._book, self._referee = book, referee
        self._announcer, self._records = announcer, records

    def obey(self, state: State, command: Command) -> Reply:
        book = self._book
        match command:
            case Command("hint" | "rub" | "count_now") if state.over:
                return book.say("game_is_over")
            case Command(intent) if intent in _MOVES:
                return _MOVES[intent]()
            case Command("whose_turn") if player := state.player_to_move:
                return Turn(player)
            case Command("theft", victim):
                return moves.DeclareTheft(victim)
            case Command("count_now"):
                return self._if_agreed("count_now", moves.CountNow)
            case Command("rub") if state.opaque:
                return self._if_agreed(
                    "rub", lambda: [book.say("never_mind"), *cards.board(state, state.opaque)]
                )
            case Command("hint"):
                letter = self._referee.working_letter(state)
                return book.say("hint", letter=letter.upper()) if letter else self.offer_turn()
            case Command("table"):
                return self._announcer.table(cards.board(state)[0])
            case Command("describe", pile):
                return self._announcer.describe(cards.board(state)[0], pile)
            case Command("words" | "used_with", letter):
                used = dict.fromkeys(w.text for w in state.used if letter in (None, w.letter))
                return book.say("used", words=", ".join(used)) if used else book.say("none_used")
            case Command("records"):
                return self._records.tell()
        return book.say(command.intent)

    def offer_turn(self) -> Question:
        return self._if_agreed("stuck", moves.TurnOver)

    def _if_agreed(self, about: str, then: Answer) -> Question:
        text = self._book.text(f"ask_{about}")
        return self._book.yes_no(about, text, then, lambda: self._book.say("never_mind"))

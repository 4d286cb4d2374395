"""What players can ask of INICIO's host, besides ruling on a claim."""

from dataclasses import replace

from voicegm.dialogue.actions import Action
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.inicio import by_ear, rulebook
from voicegm.dialogue.inicio.announce import Announcer
from voicegm.dialogue.inicio.records import Records
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Answer, Line, Question, Reply
from voicegm.games.base import Turn
from voicegm.games.inicio import cards, events, moves
from voicegm.games.inicio.state import State

ORDERS = ("stuck", "pass", "sides", "centre", "empty_pile", "theft", "count_now", "rub")


class Commands:
    def __init__(
        self,
        book: Phrasebook,
        referee: Referee,
        announcer: Announcer,
        records: Records,
        attendance: Attendance,
    ) -> None:
        self._book, self._referee, self._attendance = book, referee, attendance
        self._announcer, self._records = announcer, records

    def order(self, state: State, action: Action) -> Reply:
        book, turn = self._book, state.player_to_move
        match action.intent:
            case "stuck" if self._needs_the_others(state, action):
                asked = self._if_agreed("turn_over", moves.TurnOver, action.author)
                return replace(asked, about="stuck", seconded_by="stuck")
            case "stuck":
                return moves.TurnOver()
            case "pass" if action.guest and turn not in (None, action.author):
                return book.deny("refused_not_your_turn", player=action.author)
            case "pass":
                return moves.Pass(turn)
            case "sides":
                return moves.DeclareSpecial("sides")
            case "centre":
                return moves.DeclareSpecial("centre")
            case "theft" if action.players:
                return moves.DeclareTheft(action.players[0])
            case "count_now":
                return self._if_agreed("count_now", moves.CountNow, action.author)
            case "rub" if state.opaque:
                shown: list[Reply] = [book.say("never_mind"), *cards.board(state, state.opaque)]
                asked = self._if_agreed("rub", lambda: shown, action.author)
                return replace(asked, seconded_by="rub")
            case "rub":
                return book.say("rub")
        return book.say("not_understood")

    def answer(self, state: State, action: Action) -> Reply:
        book = self._book
        match action.intent:
            case "hint" if state.over:
                return book.say("game_is_over")
            case "whose_turn" if player := state.player_to_move:
                return Turn(player)
            case "hint":
                if not (evident := self._referee.evident_word(state)):
                    return self.offer_turn()
                key = "hint_gently" if state.plays("gentle") else "hint"
                hint = book.say(key, letter=evident.letter.upper(), word=evident.text)
                return replace(hint, fields={"about": "hint"}).until_the_board_changes()
            case "table" if state.plays("box"):
                told = [events.CardTold(*named) for named in sorted(state.told.items())]
                lines = (line for event in told for line in self._announcer.lines(event, state))
                text = " ".join(line.text for line in lines) or book.text("none_named")
                return Line("say", text, {"about": "table"})
            case "describe" | "read_pile" if action.piles:
                whole = action.intent == "describe"
                return self._announcer.describe(cards.board(state)[0], action.piles[0], whole=whole)
            case "table" | "describe" | "read_pile":
                return self._announcer.table(cards.board(state)[0])
            case "words" | "used_with":
                wanted = (w for w in state.used if not action.words or w.letter in action.words)
                words = dict.fromkeys(word.text for word in wanted)
                return book.say("used", words=", ".join(words)) if words else book.say("none_used")
            case "was_used" if action.words:
                lemmas = self._referee.judges.dictionary.lemmas(word := action.words[0])
                used = any(not lemmas.isdisjoint(earlier.lemmas) for earlier in state.spent)
                return book.say("word_is_used" if used else "word_is_free", word=word)
            case "was_used":
                return self.answer(state, replace(action, intent="words"))
            case "cards_left":
                sizes = [len(pile) for pile in state.piles]
                each = ", ".join(map(str, sizes))
                return book.say("cards_left", cards=book.count("card", sum(sizes)), sizes=each)
            case "records":
                return self._records.tell()
            case "help":
                return Line("say", by_ear.help_(book, state), {"about": "help"})
            case "teach":
                return Line("say", by_ear.rules(book, state), {"about": "teach"})
            case topic if topic.startswith("how_"):
                return Line("say", rulebook.rule(book, state, topic), {"about": topic})
        return book.say(action.intent)

    def offer_turn(self) -> Question:
        return self._if_agreed("stuck", moves.TurnOver)

    def _needs_the_others(self, state: State, action: Action) -> bool:
        """In a race around one table, whoever is still searching can speak up. Elsewhere, ask."""
        company = len(self._attendance.people(state.setup.players)) > 1
        return company and (action.guest or state.plays("turns"))

    def _if_agreed(self, about: str, then: Answer, asker: str | None = None) -> Question:
        book = self._book
        text, no = book.text(f"ask_{about}"), lambda: book.say("never_mind")
        return book.yes_no(about, text, then, no, wants_yes=[asker])

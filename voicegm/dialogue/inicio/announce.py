"""INICIO's events as lines."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from voicegm.dialogue.inicio import view
from voicegm.dialogue.phrasebook import Phrasebook, line_of
from voicegm.dialogue.talk import BOARD, Line, Spoken
from voicegm.games.base import Event, Refused, Turn
from voicegm.games.inicio import events
from voicegm.games.inicio.state import PILES, Setup, State
from voicegm.words.deck import Face

_CLAIM = "claim"  # the subject of the name that is called for a claim


class Announcer:
    def __init__(self, book: Phrasebook, faces: Mapping[str, Face], setup: Setup) -> None:
        self._book, self._faces, self._setup = book, faces, setup
        self._by_ear = not {"hidden", "turns"}.isdisjoint(setup.variants)

    @property
    def is_terse(self) -> bool:
        """Tell whether the voice keeps out of the race, since everyone can see what happens."""
        return self._book.manner.leaves_it_to_the_screen and not self._by_ear

    def lines(self, event: Event, state: State) -> list[Line]:
        if isinstance(event, events.Board):
            return self._board(event, state)
        sound = {Refused: "refused", Turn: "turn"}.get(type(event))
        if isinstance(event, events.Claimed):
            sound = event.special or "accepted"
        line = line_of(event, self._text(event), sound)
        match event:
            case events.Claimed(player) if self.is_terse:
                name = Spoken(self._book.text("claim_by", player=player), _CLAIM)
                line = replace(line, speech=(name,), outdates=(_CLAIM, BOARD))
            case events.BonusTaken() if self.is_terse:
                line = replace(line, speech=(), outdates=(BOARD,))
            case Refused() if self.is_terse:
                line = line.until_the_board_changes(self._text(replace(event, player=None)))
            case Turn() | events.CardAwaited():
                line = line.until_the_board_changes()
        return [line]

    def duration(self, seconds: float) -> str:
        minutes, rest = divmod(round(seconds), 60)
        parts = [self._book.count("minute", minutes)] if minutes else []
        if rest or not parts:
            parts.append(self._book.count("second", rest))
        return " ".join(parts)

    def _text(self, event: Event) -> str:
        text, listing = self._book.tell, self._book.listing
        match event:
            case events.Claimed(player, words, _, special):
                return text(f"claim_{special or 'pair'}", player=player, words=", ".join(words))
            case events.BonusTaken(player, source):
                kind = (
                    "blind" if source is None else "pile" if isinstance(source, int) else "player"
                )
                return text(f"bonus_{kind}", player=player, source=source)
            case events.Teams((one, other)):
                return text("teams", one=listing(one), other=listing(other))
            case Turn(player):
                return text("turn", player=player)
            case events.CardAwaited(pile):
                return text(event.name, pile=pile)
            case events.CardTold(pile, face):
                return text("pile_shows", pile=pile, card=self._faces[face].name)
            case events.PilesAwaited(size):
                return text(event.name, cards=self._book.count("card", size))
            case events.ClockStopped(seconds):
                return text(event.name, time=self.duration(seconds))
            case Refused(player, reason, words):
                if reason == "not_visible" and not words:
                    reason = "same_card"
                elif reason == "repeat" and len(words) > 1:
                    reason = "twice"
                elif reason == "letter" and "second-letter" in self._setup.variants:
                    reason = "second_letter"
                joint = "nor" if reason == "not_visible" else "and"
                quoted = listing((text("quoted", word=word) for word in words), joint)
                why = text(f"refused_{reason}", words=quoted, player=player)
                if player is None or reason == "not_your_turn" or len(self._setup.players) == 1:
                    return why
                return text("refused_to", player=player, why=why)
        return text(event.name)

    def _board(self, board: events.Board, state: State) -> list[Line]:
        """An opaque card is named in a line of its own, which is neither kept nor repeated."""
        shown, hidden = (
            [n for n in board.fresh if (n in board.opaque) == o] for o in (False, True)
        )
        told = [Spoken(self._new_card(board, n), _pile_subject(n)) for n in shown]
        gone = (BOARD, *map(_pile_subject, board.fresh))
        line = replace(line_of(board), grid=self._grid(board, ()), outdates=gone)
        if unseen := [player for player, face in board.score_tops.items() if self._is_opaque(face)]:
            line = replace(line, fields={**line.fields, "opaque_score_tops": unseen})
        lines = [_saying(line, told, aloud=not self.is_terse)]
        if hidden:
            told = [Spoken(self._new_card(board, n), _pile_subject(n)) for n in hidden]
            told.insert(0, told[0]._replace(text=self._book.tell("glimpse")))
            grid = self._grid(board, tuple(hidden))
            cards = [view.card(state, self._faces[board.tops[n - 1] or ""]) for n in hidden]
            fields = {"piles": hidden, "cards": cards}
            line = Line("glimpse", "", fields, sound="opaque", grid=grid, fleeting=True)
            lines.append(_saying(line, told, aloud=not self.is_terse))
        return lines

    def table(self, board: events.Board) -> Line:
        told = [Spoken(self._pile(board, n, hide=True), _pile_subject(n)) for n in PILES]
        told += [Spoken(self._score_pile(*top), BOARD) for top in board.score_tops.items()]
        return _saying(Line("say", "", {"about": "table"}, grid=self._grid(board, ())), told)

    def describe(self, board: events.Board, pile: int, *, whole: bool) -> Line:
        text = self._pile(board, pile, hide=True) or self._book.text("card_awaited", pile=pile)
        details = self._details(board, pile) if whole and pile not in board.opaque else ""
        told = Spoken(text + details, _pile_subject(pile))
        return _saying(Line("say", "", {"about": "pile"}), [told])

    def _new_card(self, board: events.Board, pile: int) -> str:
        """By ear, an opaque card cannot be asked about later: it is described in full at once."""
        full = self._book.manner.length == "full" or (self._by_ear and pile in board.opaque)
        name = self._pile(board, pile, hide=False)
        return name + self._details(board, pile) if full else name

    def _details(self, board: events.Board, pile: int) -> str:
        face = self._faces.get(board.tops[pile - 1] or "")
        adds = face and face.description.rstrip(".") not in face.name
        return f" {face.description}" if face and adds else ""

    def _pile(self, board: events.Board, pile: int, *, hide: bool) -> str:
        if board.tops[pile - 1] is None:
            return self._book.text("pile_empty", pile=pile)
        if pile in board.unnamed:
            return ""
        return self._book.text("pile_shows", pile=pile, card=self._name(board, pile, hide=hide))

    def _name(self, board: events.Board, pile: int, *, hide: bool) -> str:
        top = board.tops[pile - 1]
        if top and not (hide and pile in board.opaque):
            return self._faces[top].name
        kind = "empty" if top is None else "unnamed" if pile in board.unnamed else "blank"
        return self._book.text(f"card_{'opaque' if top else kind}")

    def _is_opaque(self, face: str) -> bool:
        return any(card.opaque and card.front == face for card in self._setup.cards)

    def _score_pile(self, player: str, face: str) -> str:
        card = self._book.text("card_opaque") if self._is_opaque(face) else self._faces[face].name
        return self._book.text("score_pile_shows", player=player, card=card)

    def _grid(self, board: events.Board, rubbed: tuple[int, ...]) -> tuple[tuple[str, ...], ...]:
        cells = []
        for n in PILES:
            hide = n in board.opaque and n not in rubbed
            face = (
                None
                if hide or "hidden" in self._setup.variants
                else self._faces.get(board.tops[n - 1] or "")
            )
            emoji = f"{face.picture} " if face and len(face.picture) == 1 else ""
            cells.append(f"{n}. {emoji}{self._name(board, n, hide=hide)} ({board.sizes[n - 1]})")
        won = tuple(self._score_pile(player, face) for player, face in board.score_tops.items())
        return (
            tuple(cells[:3]),
            tuple(cells[3:]),
            *(won[i : i + 3] for i in range(0, len(won), 3)),
        )


def _pile_subject(pile: int) -> str:
    return f"pile {pile}"


def _saying(line: Line, parts: Sequence[Spoken], *, aloud: bool = True) -> Line:
    parts = tuple(part for part in parts if part.text)
    text = " ".join(part.text for part in parts)
    return replace(line, text=text, speech=parts if aloud else ())

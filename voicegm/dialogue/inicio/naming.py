"""With printed cards: players say which card has come up."""

from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.talk import Reply, Said
from voicegm.games.inicio.moves import NameCard
from voicegm.games.inicio.state import Setup, State
from voicegm.language.spelling import plain
from voicegm.words.deck import Card
from voicegm.words.judges import Judges

_NAMES = 5  # a face's first words are the ways to call it


class Naming:
    def __init__(self, book: Phrasebook, judges: Judges, setup: Setup) -> None:
        self._book, self._dictionary = book, judges.dictionary
        self._piles = Phrases(book.piles.items())
        cards = {card.front: card for card in setup.cards}
        cards |= {card.back: Card(card.back, card.front) for card in setup.cards if card.back}
        # From the vaguest way to call a face to the most exact, which wins.
        ways = (
            *(
                (word, face)
                for rank in reversed(range(_NAMES))
                for face in setup.faces[::-1]
                for word in face.words[rank : rank + 1]
            ),
            *((face.name, face) for face in setup.faces),
        )
        self.wordings = {wording: cards[face.id] for wording, face in ways}
        self._cards = Phrases((self._bare(w), card) for w, card in self.wordings.items())

    def understand(self, state: State, said: Said) -> Reply:
        """A name is for the pile said before it, or else for the first pile that lacks one."""
        pile, name = self._piles.leading(said.text)
        card = self._cards.match(self._bare(self._book.without("i_see", name)))
        pile = pile or next(iter(state.unnamed), None)
        if card is None or pile is None:
            return None
        return NameCard(pile, card) if said.sure else self._book.say("not_heard")

    def _bare(self, text: str) -> str:
        words = self._dictionary.words(plain(text))
        return " ".join(word for word in words if word not in self._dictionary.fillers)

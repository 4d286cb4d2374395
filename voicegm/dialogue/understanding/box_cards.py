"""What players say that the publisher's cards show: "pile 3, une girafe"."""

from dataclasses import replace

from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.understanding.bare_claims import Parser
from voicegm.dialogue.understanding.lone_words import is_a_remark
from voicegm.language.spelling import letter, plain
from voicegm.words.judges import Judges

_FRAME = -1  # in place of a pile: words that may stand around a card's name
_LONGEST_NAME = 3  # words


class BoxCards:
    def __init__(self, book: Phrasebook, judges: Judges, parser: Parser) -> None:
        self._judges, self._parser = judges, parser
        self._piles = Phrases(book.piles.items())
        ways = dict.fromkeys(book.wordings("card_frame"), _FRAME) | book.piles
        for way in book.wordings("card_place"):
            ways |= {way.replace("{n}", number): n for number, n in book.numbers.items()}
            ways |= {way.replace("{nth}", book.wordings(f"nth_{n}")[0]): n for n in range(1, 7)}
        self._ways = Phrases((way, pile) for way, pile in ways.items() if "{" not in way)

    def named(self, said: Said) -> Action | None:
        """Take a line that holds one pile, one thing, and nothing else that matters."""
        pieces = self._ways.scan(said.text)
        piles = [pile for pile, _ in pieces if pile and pile != _FRAME]
        words = [word for pile, word in pieces if not pile]
        if len(piles) != 1 or not self._is_one_thing(words) or said.text.count(",") > 2:
            return None
        return Action.of(said, "name_card", words=(" ".join(words),), piles=(piles[0],))

    def in_a_row(self, said: Said) -> list[Said]:
        """Part "pile 1, un chat, pile 2, une moto" into its cards, if it holds nothing else."""
        texts: list[list[str]] = []
        for pile, words in self._piles.scan(said.text):
            if pile or not texts:
                texts.append([])
            texts[-1].append(words)
        parts = [replace(said, text=" ".join(text), others=()) for text in texts]
        return parts if len(parts) > 1 and all(map(self.named, parts)) else []

    def _is_one_thing(self, written: list[str]) -> bool:
        """Tell "une girafe" and "un petit chat noir" from a claim, whose words share a letter."""
        known, text = self._judges.dictionary, " ".join(written)
        parts = self._parser.parse(text, None)
        if not (parts.words and parts.bare) or parts.player or parts.triple:
            return False
        article, *later = (plain(word) in known.articles for word in known.words(text))
        if not any(map(self._judges.can_be_seen, parts.words)):
            return False
        if len(parts.words) == 1:
            return article or not is_a_remark(parts.words[0], known.lang)
        unlike = len({*map(letter, parts.words)}) > 1
        return article and len(parts.words) <= _LONGEST_NAME and (unlike or not any(later))

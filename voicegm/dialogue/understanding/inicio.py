"""INICIO's moves: claims, teams, and the naming of printed cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Any

from voicegm.dialogue.actions import PIECE, Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.understanding.bare_claims import Parser, Parts
from voicegm.dialogue.understanding.box_cards import BoxCards
from voicegm.dialogue.understanding.lone_words import is_a_remark
from voicegm.dialogue.understanding.moves import Bare, Moves
from voicegm.dialogue.understanding.situation import Situation
from voicegm.hearing.heard import Terms
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import letter, plain, split
from voicegm.words.judges import Judges

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots


class InicioMoves(Moves):
    intents = ("claim", "triple", "give", "team", "name_card")

    def __init__(self, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        super().__init__(book, judges, scene)
        self._dictionary = judges.dictionary
        self._parser = Parser(book, judges, scene)
        self._box = BoxCards(book, judges, self._parser) if "box" in scene.variants else None
        self._piles = Phrases(book.piles.items())
        self._cards = Phrases((self._without_articles(name), name) for name in scene.card_names)

    def parts(self, said: Said) -> list[Said]:
        if self._box and (cards := self._box.in_a_row(said)):
            return cards
        texts = self._parser.cut(said.text) if said.spoken else [said.text]
        several = texts[1:] and all(self._parser.parse(text, None).bare for text in texts)
        return [replace(said, text=text, others=()) for text in texts] if several else [said]

    def bare(self, said: Said, scene: Scene) -> Bare | None:
        if other := self._card_or_team(said, scene):
            return other
        parts = self._parser.parse(said.text, said.speaker)
        if not parts.words or self._book.names.match(said.text):
            begun = parts.player or parts.triple
            return Bare(Action.of(said, PIECE, by=parts.player), True) if begun else None
        if not parts.bare:
            return None
        action = Action.of(
            said,
            "triple" if parts.triple else "claim",
            by=parts.player,
            words=tuple(parts.words),
            piles=tuple(parts.piles),
            special=parts.special,
        )
        return Bare(action, self._is_plain(parts, said, scene))

    def fill(self, intent: str, slots: "Slots", said: Said, scene: Scene) -> dict[str, Any] | None:
        if intent == "team":
            return {"players": slots.players()} if "teams" in scene.variants else None
        if intent == "give":
            players = slots.players(1)
            return {"players": players} if players and players != (scene.last_by,) else None
        if intent == "name_card":
            piles, name = slots.piles(), slots.word(0.001) or ""
            card = name if self._box else self._cards.match(self._without_articles(name))
            return {"words": (card,), "piles": piles} if card and len(piles) == 1 else None
        needed = 3 if intent == "triple" else 2
        words, by = slots.claim(needed, scene.deck), None if said.speaker else slots.author()
        if len(words) < needed and not (said.spoken and words):
            return None
        if "box" in scene.variants and not all(map(self._parser.is_a_noun, words)):
            return None
        piles = slots.piles()
        return {"by": by, "words": words, "piles": piles if len(piles) == needed else ()}

    def terms(self, scene: Scene) -> Sequence[Terms]:
        keywords = self._parser.keywords
        if "teams" in scene.variants:
            keywords = [*keywords, *self._book.wordings("team")]
        return [Terms(scene.seats, 0.2), Terms(tuple(keywords), 0.05)]

    def is_whole(self, action: Action, situation: Situation) -> bool:
        """A claim is whole if it has its words, and no name or special is still to come."""
        scene, needed = situation.scene, {"claim": 2, "triple": 3}.get(action.intent)
        known = action.author or scene.turn or len(scene.seats) == 1 or situation.voices_known
        return "box" not in scene.variants and len(action.words) == needed and bool(known)

    def _is_plain(self, parts: Parts, said: Said, scene: Scene) -> bool:
        """Tell whether some nouns are surely a claim. "Belle paire, Lola" has the same shape."""
        lemmas = self._dictionary.lemmas
        showing = _lemmas_of(tuple(chain(*scene.cards.values())), self._dictionary)
        seen = sum(not showing.isdisjoint(lemmas(word)) for word in parts.words)
        remark = any(is_a_remark(word, self._judges.lang) for word in parts.words)
        if len(parts.words) < parts.needed:
            half = said.spoken and not (parts.player or remark)  # it costs nothing to wait for more
            return half or bool(seen and (said.spoken or said.speaker))
        if remark and seen < 2:
            return False
        fillers = sum(plain(word) in self._dictionary.fillers for word in split(said.text))
        if len(parts.words) > parts.needed and fillers > 1:  # "la porte de la maison et…"
            return False
        alike = len({letter(word) for word in parts.words}) == 1
        listed = said.text.count(",") >= len(parts.words) - bool(said.speaker)
        whole = len(parts.words) == parts.needed
        if whole and said.speaker and len(split(said.text)) == parts.needed:
            return True
        if whole and seen and parts.player and split(said.text)[1:] == parts.words:
            return True  # a name, and a claim of which one word may have been misheard
        if seen == len(parts.words) or (
            whole and (alike or (seen and said.text == " ".join(parts.words)))
        ):
            return True
        return bool(parts.player and listed)

    def _card_or_team(self, said: Said, scene: Scene) -> Bare | None:
        pile, name = self._piles.leading(said.text)
        card = self._cards.match(self._without_articles(self._book.without("i_see", name)))
        if self._box and (told := self._box.named(said)):
            return Bare(told, True)
        if card and (pile or scene.unnamed):
            piles = (pile,) if pile else ()
            return Bare(Action.of(said, "name_card", words=(card,), piles=piles), True)
        if scene.unnamed and not said.spoken and len(self._parser.parse(said.text, None).words) < 2:
            return Bare(Action.of(said, "name_card"), True)
        if "teams" in scene.variants:
            marked, rest = self._book.phrases("team").leading(said.text)
            players = tuple(player for player, _ in self._book.names.scan(rest) if player)
            if marked and players:
                return Bare(Action.of(said, "team", players=players), True)
        return None

    def _without_articles(self, text: str) -> str:
        words = self._dictionary.words(plain(text))
        return " ".join(word for word in words if word not in self._dictionary.fillers)


@lru_cache(maxsize=16)  # each reading of an utterance is checked against the same cards
def _lemmas_of(words: tuple[str, ...], known: Dictionary) -> frozenset[str]:
    return frozenset(lemma for word in words for lemma in known.lemmas(word))

"""From what was said to INICIO's moves."""

from collections.abc import Sequence
from dataclasses import replace

from voicegm.dialogue.actions import TALK, Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.understanding.claims import Parser
from voicegm.dialogue.understanding.situation import Situation
from voicegm.hearing.heard import Terms
from voicegm.language.spelling import plain
from voicegm.words.judges import Judges


class InicioMoves:
    def __init__(self, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        self._book, self._dictionary = book, judges.dictionary
        self._parser = Parser(book, judges, scene)
        self._piles = Phrases(book.piles.items())
        self._cards = Phrases((self._bare(name), name) for name in scene.card_names)

    def parts(self, said: Said) -> list[Said]:
        texts = self._parser.cut(said.text) if said.spoken else [said.text]
        return [replace(said, text=text, others=()) for text in texts] if texts[1:] else [said]

    def move(self, said: Said, scene: Scene) -> Action:
        pile, name = self._piles.leading(said.text)
        card = self._cards.match(self._bare(self._book.without("i_see", name)))
        if card and (pile or scene.unnamed):
            return Action.of(said, "name_card", words=(card,), piles=(pile,) if pile else ())
        if scene.unnamed and not said.spoken and len(self._parser.parse(said.text, None).words) < 2:
            return Action.of(said, "name_card")
        if "teams" in scene.variants:
            marked, rest = self._book.phrases("team").leading(said.text)
            players = tuple(player for player, _ in self._book.names.scan(rest) if player)
            if marked and players:
                return Action.of(said, "team", players=players)
        parts = self._parser.parse(said.text, said.speaker)
        if not said.spoken and (not parts.words or self._book.names.match(said.text)):
            return Action.of(said, TALK)
        return Action.of(
            said,
            "triple" if parts.triple else "claim",
            by=parts.player,
            words=tuple(parts.words),
            piles=tuple(parts.piles),
            special=parts.special,
            others=tuple(tuple(self._parser.parse(other, None).words) for other in said.others),
        )

    def terms(self, scene: Scene) -> Sequence[Terms]:
        keywords = [wording for wording in self._parser.wordings if wording not in scene.seats]
        if "teams" in scene.variants:
            keywords += self._book.wordings("team")
        return [Terms(scene.seats, 0.2), Terms(tuple(keywords), 0.05)]

    def is_whole(self, situation: Situation, terms: tuple[str, ...]) -> bool:
        """Tell whether these words are a whole claim, with no name or special still to come."""
        scene, parts = situation.scene, self._parser.parse(" ".join(terms), None)
        known = parts.player or scene.turn or len(scene.seats) == 1 or situation.voices_known
        return "box" not in scene.variants and len(parts.words) == parts.needed and bool(known)

    def _bare(self, text: str) -> str:
        words = self._dictionary.words(plain(text))
        return " ".join(word for word in words if word not in self._dictionary.fillers)

"""LINQ's moves: words, corrections, votes and the box's password."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from voicegm.dialogue.actions import ME, PIECE, Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.understanding import linq_reports
from voicegm.dialogue.understanding.lone_words import is_a_remark, leads_to_a_clue
from voicegm.dialogue.understanding.moves import Bare, Moves
from voicegm.dialogue.understanding.situation import Situation
from voicegm.games.linq.state import SPARE
from voicegm.hearing.biasing import CAPTION
from voicegm.hearing.heard import Terms
from voicegm.language import things
from voicegm.language.spelling import fold, split
from voicegm.words.judges import Judges

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots

_VOTE = "(vote)"
_WORDS = ("clue", "given")
_VOTES = ("vote", "voted", "spies")
_SHORTEST_REPORT = 3  # words, where a word or a vote is awaited


class LinqMoves(Moves):
    intents = (
        "clue",
        "correct",
        "vote",
        "correct_vote",
        "same_vote",
        "tell_password",
        *linq_reports.INTENTS,
    )

    def __init__(self, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        super().__init__(book, judges, scene)
        self._players = tuple(seat for seat in scene.seats if seat != SPARE)
        self._wordings = dict.fromkeys(book.wordings("vote"), _VOTE)
        self._wordings |= dict.fromkeys([*book.wordings("me"), *book.wordings("i_name_myself")], ME)
        if SPARE in scene.seats:
            self._wordings |= dict.fromkeys(book.wordings("spare"), SPARE)
        self._wordings |= {player: player for player in self._players}
        self._seats = Phrases(self._wordings.items())
        seats = Phrases((way, seat) for way, seat in self._wordings.items() if seat != _VOTE)
        self._reports = linq_reports.LinqReports(book, judges.dictionary, seats)
        self._my_word, self._no = book.phrases("my_word"), book.phrases("no")
        self._things = Phrases((name, name) for name in things.names(judges.lang))

    def reading(
        self, said: Said, situation: Situation, guess: Callable[[str], Action]
    ) -> Action | None:
        """Find a report, which can come at any time with the box, or what answers its question."""
        scene, question = situation.scene, situation.question
        if question and question.about == "report":
            if self._book.phrases("yes", "no").match(said.text):
                return None
            found = self._reports.names(said) or guess("result")
            told = replace(found, words=(*found.words, "answer"))
            return told if found.intent == "report" else None
        if question or {"box", "pointing"}.isdisjoint(scene.variants):
            return None
        if exact := self._reports.exact(said, scene):
            return exact
        if scene.phase == "result":
            return self._reports.names(said) if scene.given else None
        # Once every vote is in, they give the result. Names alone are a vote, or the spies.
        open_round = scene.phase in (*_WORDS, "vote", "voted")
        if len(split(said.text)) < _SHORTEST_REPORT or not open_round or self._reports.names(said):
            return None
        found = guess("result")
        cued = found.intent != "report" or {*found.words} - {"correction"}
        return found if found.intent in linq_reports.INTENTS and found.sure and cued else None

    def bare(self, said: Said, scene: Scene) -> Bare | None:
        if correction := self._correction(said, scene):
            return correction
        if vote := self._vote(said, scene):
            return vote
        if scene.phase in _WORDS:
            return self._clue(said, scene)
        if scene.phase == "result" and not scene.given:
            overheard = said.spoken and not said.addressed  # the word is for the table alone
            return None if overheard else self._clue(said, scene)
        return self._password(said) if scene.phase == "password" else None

    def fill(self, intent: str, slots: "Slots", said: Said, scene: Scene) -> dict[str, Any] | None:
        if intent in linq_reports.INTENTS:
            return self._reports.fill(intent, slots, said, scene)
        by = None if said.speaker else slots.author()
        if intent == "same_vote":
            return {"by": by, "players": tuple(p for p in slots.players() if p not in (ME, by))}
        if intent in ("vote", "correct_vote"):
            seats = slots.players(2, {word: player for player, word in scene.given})
            if len(seats) < 2:
                return {"intent": PIECE} if said.spoken and seats else None
            by = None if by in seats and ME not in seats else by
            return {"by": by, "players": seats}
        if (word := slots.word()) is None:
            return None
        if intent == "correct" and fold(word) in map(fold, scene.last):
            return None
        if intent == "clue" and not (by or said.speaker) and said.voice not in (None, scene.turn):
            return None
        several = self._judges.one_word(word).answer == "no"
        if several and (intent != "clue" or not said.sure or self._no.leading(said.text)[0]):
            return None
        return {"by": by, "words": (word,)}

    def terms(self, scene: Scene) -> Sequence[Terms]:
        no = Terms(tuple(self._book.wordings("no")), 0.1)
        if scene.phase in (*_WORDS, "password"):
            return [Terms((*self._players, *self._book.wordings("my_word")), 0.05), no]
        return [Terms(tuple(self._wordings), 0.3 if scene.phase == "result" else 0.8), no]

    def is_whole(self, action: Action, situation: Situation) -> bool:
        """A lone word is whole. A name, "mon mot est" and "non" may all be followed by one."""
        return len(action.words) == 1 and " " not in action.words[0]

    def _clue(self, said: Said, scene: Scene) -> Bare | None:
        if CAPTION.fullmatch(said.text):  # another recogniser's "[Musique]"
            return None
        name, rest = (None, said.text) if said.speaker else self._book.names.leading(said.text)
        marked, text = self._my_word.leading(self._without_hesitations(rest))
        if not (marked or scene.last):  # "non, bain", once the last word has been taken back
            text = self._no.leading(text)[1] or text
        if not text:
            return Bare(Action.of(said, PIECE, by=name), True)
        if not (name or marked or said.speaker) and said.voice not in (None, scene.turn):
            return None
        word, judges = self._judges.form.bare(text), self._judges
        action, known = Action.of(said, "clue", by=name, words=(text,)), judges.dictionary
        if judges.one_word(word).answer == "no":
            parts = word.split()
            plainly = self._things.match(word) is not None and said.sure
            nouns = all(map(self._is_a_noun, parts[:1])) and len(parts) <= 3
            nouns &= all(part in known for part in parts)
            offered = said.speaker or (nouns and said.sure and (marked or not said.spoken))
            meant = sum(not self._only_leads(part, len(parts)) for part in parts)
            whole = marked or (said.speaker and meant > 1 and "," not in text)
            qualified = whole and nouns and all(map(self._is_a_noun, parts)) and said.sure
            return Bare(action, plainly or bool(qualified)) if plainly or offered else None
        if " " in word:  # a proper noun, or what may be one
            return Bare(action, judges.form.is_proper(word))
        remark = is_a_remark(word, judges.lang)
        if marked:
            return Bare(action, True)
        if said.speaker:
            return Bare(action, not remark or known.is_name_of_something(word))
        if remark or self._book.phrases("yes", "no", "ready").match(word):
            return None
        if self._is_a_noun(word) or judges.form.is_proper(word):
            return Bare(action, True)
        return None if said.spoken and word in known else Bare(action, False)

    def _without_hesitations(self, text: str) -> str:
        """Drop what is only a hesitation from the front of a text that holds more."""
        known, words = self._judges.dictionary, split(text)
        while len(words) > 1 and fold(words[0]) in known.fillers - known.articles:
            text, words = text.partition(words[0])[2].lstrip(" ,.…!"), words[1:]
        return words[0] if len(words) > 1 and len(set(map(fold, words))) == 1 else text

    def _only_leads(self, word: str, count: int) -> bool:
        """Tell whether a word merely brings a clue in. In "gros nuage", the first is part of it."""
        lang = self._judges.lang
        qualifies = count == 2 and self._is_a_noun(word) and not is_a_remark(word, lang)
        return leads_to_a_clue(word, lang) and not qualifies

    def _is_a_noun(self, word: str) -> bool:
        known = self._judges.dictionary
        return known.is_name_of_something(known.spelling(word) or word)

    def _correction(self, said: Said, scene: Scene) -> Bare | None:
        """After a word has been read back, take "non", or "non" and the right word."""
        name, text = (None, said.text) if said.speaker else self._book.names.leading(said.text)
        no, rest = self._no.leading(text)
        in_time = scene.last or (scene.phase in _WORDS and said.speaker and rest)
        if no and not rest and (in_time or scene.phase == "password"):
            return Bare(Action.of(said, "correct", by=name), True)
        word = self._judges.form.bare(self._book.phrases("my_word", "i_said").leading(rest)[1])
        if not (no and in_time and said.sure) or self._judges.one_word(word).answer == "no":
            return None
        plain = self._is_a_noun(word) or self._judges.form.is_proper(word)
        if is_a_remark(word, self._judges.lang) or fold(word) in map(fold, scene.last):
            return None
        return Bare(Action.of(said, "correct", by=name, words=(word,)), plain)

    def _vote(self, said: Said, scene: Scene) -> Bare | None:
        pieces = self._seats.scan(said.text)
        found = [meaning for meaning, _ in pieces if meaning]
        marked, fillers = _VOTE in found, self._judges.dictionary.fillers
        if not (_VOTE in found[:-1] or scene.phase in _VOTES):
            return None
        certain = all(meaning or fold(words) in fillers for meaning, words in pieces)
        if not (said.speaker or (found and certain)):
            return None
        # A name before "je vote", or before two others, is the voter's.
        before = found[: found.index(_VOTE)] if marked else found[:-2]
        if scene.phase == "spies" or (said.speaker and not (marked and found[len(before) + 1 :])):
            before = []
        seats = tuple(seat for seat in found[len(before) :] if seat != _VOTE)
        if not marked and len(seats) < 2 and not said.speaker:
            return Bare(Action.of(said, PIECE), True)
        named = next((name for name in before if name in self._players), None)
        return Bare(Action.of(said, "vote", by=named, players=seats), certain and bool(found))

    def _password(self, said: Said) -> Bare:
        """Anything that is no password has the spies asked for it again."""
        told, rest = self._book.phrases("password_is").leading(said.text)
        word = self._judges.form.bare(rest)
        named = any(seat for seat, _ in self._book.names.scan(word))
        fits = self._judges.one_word(word).answer != "no" and not (named and " " in word)
        if not fits or (is_a_remark(word, self._judges.lang) and not told):
            return Bare(Action.of(said, "tell_password"), named)
        return Bare(Action.of(said, "tell_password", words=(word,)), True)

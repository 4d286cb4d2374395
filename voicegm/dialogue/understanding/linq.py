"""From what was said to LINQ's words, corrections and votes."""

from collections.abc import Sequence

from voicegm.dialogue.actions import ME, PIECE, TALK, Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.understanding.situation import Situation
from voicegm.games.linq.state import SPARE
from voicegm.hearing.heard import Terms
from voicegm.words.judges import Judges

_VOTE = "(vote)"
_WORDS = ("clue", "given")


class LinqMoves:
    def __init__(self, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        self._book, self._judges = book, judges
        self._my_word, self._no = book.phrases("my_word"), book.phrases("no")
        self._remarks = book.phrases("yes", "no", "ready", "remarks")
        self._players = tuple(seat for seat in scene.seats if seat != SPARE)
        self._wordings = dict.fromkeys(book.wordings("vote"), _VOTE)
        self._wordings |= dict.fromkeys([*book.wordings("me"), *book.wordings("i_name_myself")], ME)
        if SPARE in scene.seats:
            self._wordings |= dict.fromkeys(book.wordings("spare"), SPARE)
        self._wordings |= {player: player for player in self._players}
        self._seats = Phrases(self._wordings.items())

    def parts(self, said: Said) -> list[Said]:
        return [said]

    def move(self, said: Said, scene: Scene) -> Action:
        if correction := self._correction(said, scene):
            return correction
        found = self._find(said.text)
        match scene.phase:
            case "clue" | "given" if _VOTE not in found[:-1]:
                return self._clue(said, scene)
            case "clue" | "given" | "vote" | "voted":
                return self._vote(said, found)
            case "spies":
                return Action.of(said, "vote", players=tuple(s for s in found if s != _VOTE))
            case "password":
                return self._password(said)
        return Action.of(said, TALK)

    def terms(self, scene: Scene) -> Sequence[Terms]:
        no = Terms(tuple(self._book.wordings("no")), 0.1)
        if scene.phase in (*_WORDS, "password"):
            return [Terms((*self._players, *self._book.wordings("my_word")), 0.05), no]
        return [Terms(tuple(self._wordings), 0.8), no]

    def is_whole(self, situation: Situation, terms: tuple[str, ...]) -> bool:
        """A name, "mon mot est" and "non" may all be followed by a word."""
        if situation.scene.phase not in (*_WORDS, "password"):
            return False
        word = self._my_word.leading(self._book.names.leading(" ".join(terms))[1])[1]
        return bool(word) and " " not in word and not self._remarks.match(word)

    def _clue(self, said: Said, scene: Scene) -> Action:
        player, text, meant = self._unwrap(said.text, said)
        if not text:
            return Action.of(said, PIECE if said.spoken else TALK, by=player)
        aside = said.voice not in (None, player or scene.turn)
        offhand = not meant and not said.speaker and (aside or self._is_a_remark(text))
        if offhand or (said.spoken and not meant and self._is_talk(text, said.sure)):
            return Action.of(said, TALK)
        others = tuple((self._unwrap(other, said)[1],) for other in said.others)
        return Action.of(said, "clue", by=player, words=(text,), others=others)

    def _correction(self, said: Said, scene: Scene) -> Action | None:
        """After a word has been read back, take "non", or "non" and the right word."""
        name, text = self._book.names.leading(said.text) if not said.speaker else (None, said.text)
        no, rest = self._no.leading(text)
        if not (no and (scene.last or (scene.phase in _WORDS and said.speaker and rest))):
            return None
        if not rest:
            return Action.of(said, "correct", by=name)
        denied, after = self._book.phrases("not_that").leading(rest)
        rest = after.partition(" ")[2] if denied else rest
        word = self._book.phrases("my_word", "i_said").leading(rest)[1]
        if self._is_no_word(word) or not said.sure:
            return None
        return Action.of(said, "correct", by=name, words=(word,))

    def _vote(self, said: Said, found: list[str]) -> Action:
        if said.spoken and not found:
            return Action.of(said, TALK)
        # Aloud, a name before "je vote" or before two others is the voter's.
        marked = _VOTE in found
        before = found[: found.index(_VOTE)] if marked else found[:-2]
        seats = [seat for seat in found[len(before) :] if seat != _VOTE]
        named = next((name for name in before if name in self._players), None)
        if said.speaker and not (marked and seats):
            seats = [seat for seat in found if seat != _VOTE]
        if said.spoken and not marked and len(seats) < 2:
            return Action.of(said, PIECE)
        begun = said.spoken and not (marked or named or said.addressed)
        return Action.of(said, "vote", by=named, players=tuple(seats), begun=begun)

    def _password(self, said: Said) -> Action:
        if self._no.leading(said.text)[0]:  # those were not the spies
            return Action.of(said, "correct")
        word = self._judges.form.bare(self._book.phrases("password_is").leading(said.text)[1])
        if self._is_no_word(word) or len(self._find(word)) > 1:
            return Action.of(said, "tell_password")
        return Action.of(said, "tell_password", words=(word,))

    def _find(self, text: str) -> list[str]:
        return [meaning for meaning, _ in self._seats.scan(text) if meaning]

    def _unwrap(self, text: str, said: Said) -> tuple[str | None, str, bool]:
        """Find who speaks, their word, and whether they made it plain that it is meant for us."""
        name, rest = self._book.names.leading(text) if not said.speaker else (None, text)
        marked, word = self._my_word.leading(self._book.phrases("lead_in").leading(rest)[1] or rest)
        if " " in word and any(key for key, _ in self._book.phrases("please").scan(word)):
            word = self._book.without("please", word) or word
        return said.speaker or name, word, bool(name or marked)

    def _is_no_word(self, text: str) -> bool:
        """Tell whether a text that would take effect at once is several words, or a remark."""
        several = self._judges.one_word(text).answer == "no"
        return several or self._is_talk(text, sure=True) or bool(self._remarks.match(text))

    def _is_a_remark(self, text: str) -> bool:
        """What opens with "non" is about the last word, and is not the next player's."""
        return bool(self._remarks.match(text) or self._no.leading(text)[0])

    def _is_talk(self, text: str, sure: bool) -> bool:
        """Tell whether it is talk around the table, which is neither played nor refused."""
        word, dictionary = self._judges.form.bare(text), self._judges.dictionary
        if self._judges.one_word(word).answer != "yes":
            return not sure
        return (
            word in dictionary
            and not dictionary.is_name_of_something(word)
            and not self._judges.form.is_proper(word)
        )

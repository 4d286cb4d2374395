"""From what was said to a LINQ word, with the questions and corrections that go with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from voicegm.dialogue.host import Played
from voicegm.dialogue.linq.chiefs import Chief
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import More, Preview, Question, Reply, Rewind, Said
from voicegm.games.linq.events import WordGiven
from voicegm.games.linq.moves import GiveWord
from voicegm.games.linq.state import State
from voicegm.words.judges import Judges
from voicegm.words.verdict import Answer


class Clues:
    def __init__(self, book: Phrasebook, judges: Judges, chiefs: Mapping[str, Chief]) -> None:
        self._book, self._judges = book, judges
        self.chiefs = chiefs
        self._my_word, self._no = book.phrases("my_word"), book.phrases("no")
        self._remarks = book.phrases("yes", "no", "ready", "remarks")

    def understand(self, state: State, said: Said) -> Reply:
        player, text, meant = self._unwrap(said.text, said)
        if not text:
            return More() if said.spoken else None
        player = player or state.round.speaker
        aside = said.voice not in (None, player)
        offhand = not meant and not said.speaker and (aside or self._is_a_remark(text))
        if (
            player is None
            or offhand
            or (said.spoken and not meant and self._is_talk(text, said.sure))
        ):
            return None
        others = [self._unwrap(other, said)[1] for other in said.others]
        others = [word for word in others if self._judges.one_word(word).answer == "yes"]
        if said.sure:
            return self.give(state, player, text, others, spoken=said.spoken)
        return self._offer(state, player, [text, *others])

    def correct(self, said: Said, past: Sequence[Played[State]]) -> Reply:
        """After a word has been read back: "non", or "non" and the right word."""
        name, text = self._book.names.leading(said.text) if not said.speaker else (None, said.text)
        no, rest = self._no.leading(text)
        by_bots = takewhile(lambda played: played.follows, reversed(past))
        count = 1 + len(list(by_bots))
        if not (no and count <= len(past) and isinstance(past[-count].events[0], WordGiven)):
            return None
        before, move = past[-count].before, past[-count].move
        assert isinstance(move, GiveWord)
        if not rest:
            return [Rewind(count), self._offer(before, move.player, move.others)]
        if (said.speaker or name or move.player) != move.player or not said.sure:
            return None
        denied, after = self._book.phrases("not_that").leading(rest)
        rest = after.partition(" ")[2] if denied else rest
        word = self._book.phrases("my_word", "i_said").leading(rest)[1]
        if self.is_no_word(word):
            return None
        return [Rewind(count), self.give(before, move.player, word, spoken=said.spoken)]

    def is_whole(self, terms: tuple[str, ...]) -> bool:
        """A name, "mon mot est" and "non" may all be followed by a word."""
        word = self._my_word.leading(self._book.names.leading(" ".join(terms))[1])[1]
        return bool(word) and " " not in word and not self._remarks.match(word)

    def ask_to_spell(self, state: State, player: str) -> Question:
        text = self._book.text("ask_spelling", player=player)
        give = partial(self.give, state, player, spoken=False)
        return Question("spelling", text, {}, player=player, seconds=20, spelt=give)

    def preview(self, state: State, player: str, text: str) -> Preview:
        word, password = self._judges.form.bare(text), state.round.password
        family = self._judges.family(password, word).answer if password else "no"
        risk = family if player in state.round.spies else "no"
        warning = "" if risk == "no" else self._book.text(f"warn_family_{risk}")
        return Preview(word, warning)

    def is_no_word(self, text: str) -> bool:
        """For a text that would take effect at once: several words, or a remark."""
        several = self._judges.one_word(text).answer == "no"
        return several or self._is_talk(text, sure=True) or bool(self._remarks.match(text))

    def give(
        self, state: State, player: str, text: str, others: Sequence[str] = (), *, spoken: bool
    ) -> Reply:
        """Everyone's word goes before the same judges, so the delay tells nothing of a role."""
        word = self._judges.form.bare(text)
        family = self._judges.family(state.round.password, word, spoken=spoken).answer
        move = GiveWord(player, word, family=family, others=tuple(others))
        if player != state.round.speaker:
            return move
        return self._settle(
            self._judges.one_word(word).answer,
            ("one-word", word),
            self._book.text("ask_one_word", word=word),
            lambda good: self.under_chief(state, move) if good else replace(move, one_word=False),
        )

    def under_chief(self, state: State, move: GiveWord) -> Reply:
        chief = self.chiefs.get(state.round.chief or "")
        if chief is None:
            return move
        return self._settle(
            chief.allows(move.word, self._judges),
            ("theme", chief.subject, move.word),
            self._book.text("ask_theme", word=move.word),
            lambda good: replace(move, on_theme=good),
        )

    def _settle(
        self, answer: Answer, about: tuple[str, ...], ask: str, then: Callable[[bool], Reply]
    ) -> Reply:
        """A doubt goes to the table; if the table says nothing, the word has the benefit of it."""
        if answer != "unsure":
            return then(answer == "yes")

        def decided(ruling: Answer) -> Reply:
            self._judges.teach(ruling, *about)
            return then(ruling == "yes")

        yes, no = partial(decided, "yes"), partial(decided, "no")
        return self._book.yes_no(about[0], ask, yes, no, default=partial(then, True))

    def _offer(self, state: State, player: str, guesses: Sequence[str]) -> Reply:
        if not guesses:
            return self._book.say("word_again", player=player)
        word, *rest = guesses
        question: Question = self._book.yes_no(
            "heard",
            self._book.text("ask_heard", player=player, words=word),
            lambda: self.give(state, player, word, rest, spoken=True),
            lambda: self._offer(state, player, rest),
        )
        return question

    def _unwrap(self, text: str, said: Said) -> tuple[str | None, str, bool]:
        """Who speaks, their word, and whether they made it plain that it is meant for us."""
        name, rest = self._book.names.leading(text) if not said.speaker else (None, text)
        marked, word = self._my_word.leading(self._book.phrases("lead_in").leading(rest)[1] or rest)
        if " " in word and any(key for key, _ in self._book.phrases("please").scan(word)):
            word = self._book.without("please", word) or word
        return said.speaker or name, word, bool(name or marked)

    def _is_a_remark(self, text: str) -> bool:
        """What opens with "non" is about the last word, and is not the next player's."""
        return bool(self._remarks.match(text) or self._no.leading(text)[0])

    def _is_talk(self, text: str, sure: bool) -> bool:
        """Talk around the table, which should neither be played nor refused."""
        word, dictionary = self._judges.form.bare(text), self._judges.dictionary
        if self._judges.one_word(word).answer != "yes":
            return not sure
        return (
            word in dictionary
            and not dictionary.is_name_of_something(word)
            and not self._judges.form.is_proper(word)
        )

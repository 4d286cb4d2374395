"""A LINQ word, with the questions and corrections that go with it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from voicegm.dialogue.actions import Action
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Played
from voicegm.dialogue.linq.chiefs import Chief, chief_of
from voicegm.dialogue.linq.tries import Tries
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import More, Option, Preview, Question, Reply, Rewind, TakeBack
from voicegm.games.linq import rules
from voicegm.games.linq.events import WordGiven
from voicegm.games.linq.moves import GiveWord, WithdrawWord
from voicegm.games.linq.state import State
from voicegm.words.judges import Judges
from voicegm.words.verdict import Answer


def read_back(past: Sequence[Played[State]]) -> int | None:
    """Give the place of the word that a person has just had read back, bots' moves apart."""
    place = next((i for i in reversed(range(len(past))) if not past[i].follows), None)
    return place if place is not None and isinstance(past[place].events[0], WordGiven) else None


class Clues:
    def __init__(
        self, book: Phrasebook, judges: Judges, chiefs: Mapping[str, Chief], attendance: Attendance
    ) -> None:
        self._book, self._judges, self._attendance = book, judges, attendance
        self._chiefs, self.tries = chiefs, Tries()

    def chief(self, state: State) -> Chief | None:
        return chief_of(state.round, self._chiefs, self._book)

    def take(self, state: State, action: Action) -> Reply:
        if not action.words:
            return More() if action.spoken else None
        player = action.author if action.named or action.guest else state.round.speaker
        if player is None:
            return None
        word, *others = map(" ".join, (action.words, *action.others))
        others = [other for other in others if self._judges.one_word(other).answer == "yes"]
        guesses = (
            self.tries.without_the_refused(state, [word, *others]) if action.spoken else [word]
        )
        if guesses[:1] == [word] and (action.sure or self.tries.was_guessed(state, word)):
            return self.give(state, player, word, guesses[1:], spoken=action.spoken)
        return self._offer(state, player, guesses)

    def correct(self, state: State, action: Action, past: Sequence[Played[State]]) -> Reply:
        """Take back the word just read, or the author's own last word, and give any new one."""
        place, word = read_back(past), " ".join(action.words)
        author = action.author if action.guest or (action.named and word) else None
        if word and not action.sure:
            return None
        if place is not None and author in (None, past[place].player):
            before, move = past[place].before, past[place].move
            assert isinstance(move, GiveWord)
            if word:
                return [Rewind(place), self.give(before, move.player, word, spoken=action.spoken)]
            self.tries.refuse(before, move.word)
            return [Rewind(place), self._offer(before, move.player, move.others)]
        if not (author and word):
            return None
        # The player who is next may say "non" of someone else's word, and must not lose their own.
        people = self._attendance.people(clue.player for clue in state.round.clues)
        taken = self.withdraw(state, past, author)
        if author not in people[-2:] or not isinstance(taken, TakeBack):
            return self._book.deny("nothing_of_yours", player=author)
        without, _ = rules.play(state, WithdrawWord(author))
        return [WithdrawWord(author), self.give(without, author, word, spoken=action.spoken)]

    def withdraw(self, state: State, past: Sequence[Played[State]], player: str) -> Reply:
        """Take back a player's last word of this round, until a person has voted on it."""
        own = [i for i, played in enumerate(past) if played.counted and played.player == player]
        given = own and isinstance(past[own[-1]].move, GiveWord)
        if not given or all(clue.player != player for clue in state.round.clues):
            return self._book.deny("nothing_of_yours", player=player)
        voting = self._attendance.people(voter for voter, _ in state.round.votes)
        if voting or state.phase not in ("words", "votes") or player in state.round.gone:
            return self._book.deny("too_late_to_undo", player=player)
        return TakeBack((own[-1],), by=WithdrawWord(player))

    def ask_to_spell(self, state: State, player: str) -> Question:
        text = self._book.text("ask_spelling", player=player)
        give = partial(self.give, state, player, spoken=False)
        options = (Option("no", partial(self._book.say, "never_mind")),)
        return Question("spelling", text, options, player=player, seconds=20, spelt=give)

    def preview(self, state: State, player: str, text: str) -> Preview:
        word, password = self._judges.form.bare(text), state.round.password
        family = self._judges.family(password, word).answer if password else "no"
        risk = family if player in state.round.spies else "no"
        warning = "" if risk == "no" else self._book.text(f"warn_family_{risk}")
        chief = self.chief(state)
        fits = chief.allows(word, self._judges) if chief and word else "yes"
        if not chief or fits == "yes":
            return Preview(word, warning)
        objection = self._book.text(f"warn_theme_{fits}", constraint=chief.constraint)
        return Preview(word, warning, objection)

    def give(
        self, state: State, player: str, text: str, others: Sequence[str] = (), *, spoken: bool
    ) -> Reply:
        """Put a word before the same judges for everyone, so that no delay tells of a role."""
        word = self._judges.form.bare(text)
        family = self._judges.family(state.round.password, word, spoken=spoken).answer
        move = GiveWord(player, word, family=family, others=tuple(others))
        if player != state.round.speaker:
            return move
        return self._settle(
            player,
            self._judges.one_word(word).answer,
            ("one-word", word),
            self._book.text("ask_one_word", word=word),
            lambda good: self.under_chief(state, move) if good else replace(move, one_word=False),
        )

    def under_chief(self, state: State, move: GiveWord) -> Reply:
        chief = self.chief(state)
        if chief is None:
            return move
        return self._settle(
            move.player,
            chief.allows(move.word, self._judges),
            ("theme", chief.subject, move.word),
            self._book.text("ask_theme", word=move.word),
            lambda good: replace(move, on_theme=good),
        )

    def _settle(
        self,
        player: str,
        answer: Answer,
        about: tuple[str, ...],
        ask: str,
        then: Callable[[bool], Reply],
    ) -> Reply:
        """A doubt goes to the table; if the table says nothing, the word has the benefit of it."""
        if answer != "unsure":
            return then(answer == "yes")

        def decided(ruling: Answer) -> Reply:
            self._judges.teach(ruling, *about)
            return then(ruling == "yes")

        yes, no = partial(decided, "yes"), partial(decided, "no")
        default = partial(then, True)
        question = self._book.yes_no(about[0], ask, yes, no, default, wants_yes=[player])
        return replace(question, owner=player, replaceable=True)

    def _offer(self, state: State, player: str, guesses: Sequence[str]) -> Reply:
        if not guesses:
            return self._book.say("word_again", player=player)
        word, *rest = guesses

        def refused() -> Reply:
            self.tries.refuse(state, word)
            return self._offer(state, player, rest)

        question: Question = self._book.yes_no(
            "heard",
            self._book.text("ask_heard", player=player, words=word),
            lambda: self.give(state, player, word, rest, spoken=True),
            refused,
        )
        return replace(question, owner=player, when_asked=partial(self.tries.offer, state, guesses))

"""Decides what an utterance is for, between games."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from voicegm.dialogue import utterances
from voicegm.dialogue.actions import TALK, Action, Said
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.understanding import evening
from voicegm.dialogue.understanding.by_sound import BySound
from voicegm.dialogue.understanding.guessing import Guess, warm_up
from voicegm.dialogue.understanding.lone_words import is_a_remark
from voicegm.dialogue.understanding.situation import InPlay
from voicegm.hearing.heard import Expected
from voicegm.language import data
from voicegm.language.first_names import is_a_title, stands_alone
from voicegm.language.spelling import fold
from voicegm.words.judges import Judges

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots

_BOTS = ("bots_1", "bots_2", "bots_3")
_SPEEDS = ("speed_slow", "speed_normal", "speed_fast")
_ALWAYS = ("choose_game", "another_game", "what_is", "standings", "the_code", "joins", "leaves")
_BY_STEP = {
    "game": ("resume_game",),
    "same_players": ("yes", "no", "players", "players_done", "done", "rename"),
    "names": ("players", "players_done", "done", "rename"),
    "doubt": ("yes", "no", "players", "players_done", "done", "rename"),
    "variants": ("variants", "start", "rename"),
    "secrets": ("variants",),
}


@dataclass(frozen=True)
class Step:
    """This is where a set-up stands."""

    name: str  # one of the keys above
    game: str
    players: tuple[str, ...]


class SetUpUnderstanding:
    def __init__(self, book: Phrasebook, judges: Judges) -> None:
        self._book, self._judges = book, judges
        self._sounds_like = BySound(book.commands, judges.dictionary)

    def action(self, said: Said, step: Step) -> Action:
        if exact := self._exact(said, step):
            return exact
        possible = {*self._book.intents, *_ALWAYS, *_BY_STEP[step.name]}
        action = Action.of(said, TALK)
        for when in _situations(step):
            guess = Guess(said, self._judges.lang, when, InPlay(step.players))
            action = guess.action(possible, partial(self._fill, said, step))
            if action.intent != TALK:
                break
        adds = any(key for key, _ in self._book.phrases("joins", "also").scan(said.text))
        if adds and step.name == "same_players" and action.intent in ("players", "players_done"):
            return replace(action, intent="joins")
        return action

    def expected(self, step: Step) -> Expected:
        warm_up(self._judges.lang)
        book, terms = self._book, utterances.terms
        ways = (wording for key in self._keys(step) for wording in book.wordings(key))
        groups = [*terms(ways, 0.6), *terms(book.commands, 0.03)]
        groups += terms(book.wordings("the_code"), 0.03)
        if step.name in ("game", "names", "doubt"):
            names = [
                *step.players,
                *self._judges.memory.players,
                *data.first_names(self._judges.lang),
            ]
            groups += terms(names, 0.2 if step.name == "game" else 0.5)

        def meaning(text: str) -> Action | None:
            action = self.action(Said(text, spoken=True), step)
            return None if action.intent == TALK else replace(action, sure=True)

        any_name = step.name == "names"
        return Expected(tuple(groups), any_name, most_terms=9, sentences=True, meaning=meaning)

    def _keys(self, step: Step) -> list[str]:
        """Name the wordings that answer this step."""
        match step.name:
            case "game":
                return [*HOSTS, "lets_play", "resume_game", "yes", *_BOTS]
            case "same_players" | "doubt":
                return ["yes", "no", "that_is_all"]
            case "names":
                return ["no", "yes", "that_is_all", *_BOTS]
        variants = (f"variant_{name}" for name in HOSTS[step.game].variants)
        return ["none", "yes", "that_is_all", *variants, *_SPEEDS]

    def _exact(self, said: Said, step: Step) -> Action | None:
        book = self._book
        if command := book.command(said.text) or self._sounds_like(said.text):
            return Action.of(said, command.intent)
        if request := evening.exact(said, book, step.players):
            return request
        pieces = book.phrases(*self._keys(step), "and").scan(said.text)
        ways = {way: key for key in self._keys(step) for way in book.wordings(key)}
        if by_ear := BySound(ways, self._judges.dictionary)(said.text):
            pieces = [(by_ear, said.text)]
        keys = [key for key, _ in pieces if key and key not in ("and", "lets_play")]
        if any(key is None for key, _ in pieces) or (keys and set(keys) <= set(_BOTS)):
            return self._names(said) if step.name in ("names", "same_players", "doubt") else None
        if len(set(keys)) == 1 and keys[0] in (*HOSTS, "resume_game", "yes", "no"):
            game = keys[0] if keys[0] in HOSTS else None
            return Action.of(said, "choose_game" if game else keys[0], game=game)
        if keys and step.name in ("variants", "secrets"):
            variants = (key.removeprefix("variant_") for key in keys if key.startswith("variant_"))
            return Action.of(said, "variants", variants=tuple(variants), words=self._speed(said))
        return Action.of(said, "done") if keys and set(keys) == {"that_is_all"} else None

    def _names(self, said: Said) -> Action | None:
        """Take a bare list of names. Where commas part them, two words are one name."""
        known, names, bots, done = self._judges.dictionary, [], 0, False
        ours = {fold(name) for name in data.first_names(known.lang)}
        clauses = said.text.split(",")
        for clause in clauses:
            runs: list[list[str]] = [[]]
            for key, word in self._book.phrases("and", "that_is_all", *_BOTS).scan(clause):
                if key:
                    bots += _BOTS.index(key) + 1 if key in _BOTS else 0
                    done |= key == "that_is_all"
                    runs.append([])
                    continue
                ordinary = known.per_million(word) > 1 or is_a_remark(word, known.lang)
                typed_as_a_name = not said.spoken and word[0].isupper()
                listed = (
                    typed_as_a_name and (len(clauses) > 1 or word.isupper()) and "'" not in word
                )
                grammar = len(word) > 1 and word in known and known.part_of_speech(word) != "noun"
                if not (
                    fold(word) in ours
                    or (typed_as_a_name and not ordinary)
                    or (listed and not grammar)
                ):
                    return None
                runs[-1].append(word[0].upper() + word[1:])
            for run in filter(None, runs):
                titled = is_a_title(run[0], known.lang)
                whole = len(run) == 2 and (len(clauses) > 1 or titled)
                whole &= not any(stands_alone(name, known.lang) for name in run)
                names += [" ".join(run)] if whole else run
        intent = "players_done" if done else "players"
        return Action.of(said, intent, names=tuple(names), bots=bots) if names or bots else None

    def _speed(self, said: Said) -> tuple[str, ...]:
        keys = (key for key, _ in self._book.phrases(*_SPEEDS).scan(said.text) if key)
        return tuple(key.removeprefix("speed_") for key in keys)[:1]

    def _fill(self, said: Said, step: Step, intent: str, slots: "Slots") -> dict[str, Any] | None:
        if intent == "variants":
            known = HOSTS[step.game].variants
            variants, speed = slots.variants(known) or slots.best_variant(known), self._speed(said)
            return {"variants": variants, "words": speed} if variants or speed else None
        if intent == "start":
            return {"intent": "variants", "words": self._speed(said)}
        return evening.fill(intent, slots, step.game or None)


def _situations(step: Step) -> tuple[str, ...]:
    """Name the situations of the example lines that a line is read in, one after the other."""
    if step.name in ("same_players", "doubt"):
        return ("more", "yes_no")
    if step.name == "names":
        return ("more",) if step.players else ("names",)
    return ("game",) if step.name == "game" else ("variants",)

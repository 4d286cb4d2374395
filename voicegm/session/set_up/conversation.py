"""Setting a game up by conversation: which game, who plays, which variants, how roles are told."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Protocol, get_args

from voicegm.bots.bot import Speed
from voicegm.config import Config
from voicegm.dialogue import hosts, utterances
from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Choice
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.talk import Line, Reply
from voicegm.dialogue.understanding import evening
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard
from voicegm.language import data
from voicegm.session.roster import Roster
from voicegm.session.set_up.names import names_in
from voicegm.words.judges import Judges

_SPEEDS: tuple[Speed, ...] = get_args(Speed)
_BOTS = ("bots_1", "bots_2", "bots_3")
_PAPER = ("variant_box", "variant_booklets")


class Guests(Protocol):
    book: Phrasebook
    roster: Roster
    attendance: Attendance
    unfinished: Path | None

    def choose(self, game: str, variants: tuple[str, ...]) -> Choice: ...
    def reply(self, action: Action) -> Reply: ...
    def without_phone(self, choice: Choice) -> tuple[str, ...]: ...
    def invite(self, key: str, players: Sequence[str]) -> str: ...


class SetUp:
    """When it is done, `choice` holds the game, unless the players have left."""

    winding_down = False

    def __init__(
        self,
        judges: Judges,
        config: Config,
        emit: Callable[[Line], None],
        guests: Guests,
    ) -> None:
        self._judges, self._config, self._emit = judges, config, emit
        self._guests = guests
        self.book, self._roster = guests.book, guests.roster
        self._first_names = data.first_names(judges.lang)
        self._game = ""
        self._variants: tuple[str, ...] = ()
        self._step, self._asked = "game", self._question("game")
        self.done = False
        self.choice: Choice | None = None

    def begin(self, wish: Action | None = None, *, hello: bool = False) -> None:
        greeting = f"{self.book.text('hello')} " if hello else ""
        if wish and wish.game:
            self._take_game(wish.game, wish.said.text if wish.said else "")
        else:
            self._emit(replace(self._asked, text=greeting + self._asked.text))

    def again(self, game: str, variants: tuple[str, ...]) -> None:
        """Set the same game up again, if the players who are left can still play it."""
        self._game = game
        if self._problem():
            self._ask_names()
        else:
            self._settle(variants)

    def expected(self) -> Expected:
        answers = (wording for key in self._keys() for wording in self.book.wordings(key))
        groups = [*utterances.terms(answers, 0.6), *utterances.terms(self.book.commands, 0.03)]
        groups += utterances.terms(self.book.wordings("the_code"), 0.03)
        names = [*self._judges.memory.players, *self._first_names]
        if self._step == "names":
            groups += utterances.terms(names, 0.5)
        elif self._step == "game":  # "on joue à LINQ avec Lola et un robot"
            more = (w for key in (*_BOTS, "resume_game") for w in self.book.wordings(key))
            groups += [*utterances.terms(names, 0.2), *utterances.terms(more, 0.05)]
        meaning = partial(_gist, self.book.phrases(*self._keys()))
        return Expected(tuple(groups), self._step == "names", most_terms=9, meaning=meaning)

    def read(self, line: str, target: str | None = None) -> None:
        self.take(Said(line.rpartition(":")[2].strip()[: utterances.LONGEST_LINE]))

    def hear(self, heard: Heard, *, guest: bool = False) -> None:
        if guest:
            return
        self._emit(utterances.subtitle(heard))
        if said := utterances.spoken(heard):
            self.take(said)

    def tick(self, seconds: float, *, quiet: bool) -> None:
        """The players may take their time."""
        if self._step == "secrets" and not self.done and not self._without_phone():
            self._settle(self._variants)

    def end_of_input(self) -> None:
        """Nothing has begun, so there is nothing to settle."""

    def prompt(self) -> list[Line]:
        return [self._asked]

    def act(self, action: Action) -> Line | None:
        """Take a button's action. Between games, only the table's screen has any."""
        if action.guest or action.intent not in self.book.intents:
            return self.book.say("no_game")
        self._obey(action.intent)
        return None

    def take(self, said: Said) -> Line | None:
        if said.guest:
            return self.book.say("no_game")
        if said.text and said.sure:
            self._take(said)
        elif said.text and not said.addressed:
            self._emit(self.book.say("not_heard"))
        return None

    def _request(self, said: Said) -> Action | None:
        keys = ("resume_game", "yes") if self._step == "game" else ("resume_game",)
        if self._guests.unfinished and self.book.phrases(*keys).match(said.text):
            return Action("resume_game")
        request = evening.request(Said(said.text), self.book)
        # After a wake word, a set-up that was left half-way gives way to the new wish.
        if request and request.intent in ("choose_game", "another_game"):
            return request if request.game and said.addressed else None
        return request

    def _take(self, said: Said) -> None:
        found = self.book.phrases(*self._keys()).scan(said.text)
        keys, command = [key for key, _ in found if key], self.book.command(said.text)
        if command and command.intent == "undo" and self._step == "names":
            self._take_back_a_name()
        elif command:
            self._obey(command.intent)
        elif self.book.phrases("what_is").leading(said.text)[0]:
            self._obey("help")
        elif request := self._request(said):
            if request.game:
                self.begin(request)
            elif isinstance(line := self._guests.reply(request), Line):
                self._emit(line)
        elif self._step == "names" and keys and keys == ["no"] * len(found):
            self._take_back_a_name()
        elif self._step == "names":
            self._take_names(said.text)
        elif self._step == "game" and (games := [key for key in keys if key in hosts.HOSTS]):
            self._take_game(games[0], said.text)
        elif self._step == "same_players" and not keys and not said.spoken:
            self._take_other_players(said.text)
        elif self._step == "game" or not keys:
            if not said.spoken:
                self._emit(self._asked)
        elif self._step == "same_players":
            self._take_same_players(same=keys[0] == "yes")
        elif self._step == "secrets":
            self._settle((*self._variants, keys[0].removeprefix("variant_")))
        else:
            self._take_variants(keys)

    def _keys(self) -> list[str]:
        match self._step:
            case "game":
                return [*hosts.HOSTS, "lets_play", "with"]
            case "same_players":
                return ["yes", "no"]
            case "names":
                return ["no", "that_is_all", *_BOTS]
            case "secrets":
                return [*_PAPER]
        return ["none", "yes", "not", *_variant_keys(self._game), *(f"speed_{s}" for s in _SPEEDS)]

    def _obey(self, intent: str) -> None:
        if intent == "quit":
            self.done = True
        elif intent == "hush":
            self._emit(Line("hush"))
        elif intent == "undo":
            self._ask("game")
        elif intent in ("help", "teach"):
            self._emit(self._help())
            self._emit(self._asked)
        else:
            self._emit(self.book.change_manner(intent) or self._asked)

    def _help(self) -> Line:
        if self._step in ("variants", "secrets"):
            return Phrasebook(self._judges.lang, self._game).say("how_variants")
        if self._step != "game":
            return self.book.say("help_names")
        games = " ".join(self.book.text(f"about_{game}") for game in hosts.HOSTS)
        return self.book.say("help_game", games=games)

    def _take_game(self, game: str, text: str) -> None:
        """The text may go on with who plays, and with variants."""
        self._game = game
        found = self.book.phrases("with", *_variant_keys(game), "not").scan(text)
        self._variants = _variants([key for key, _ in found if key])
        known = self._roster.players or self._judges.memory.players
        if any(key == "with" for key, _ in found) and (
            self._names(text) or self._bots(text) or not self._variants
        ):
            self._take_other_players(text)
        elif known and not self._problem(players=known):
            self._roster.players = known
            self._ask("same_players", known)
        else:
            self._ask_names()

    def _take_same_players(self, *, same: bool) -> None:
        if same and not self._problem():
            self._ask_variants()
            return
        if not same:
            self._keep_only_phones()
        self._ask_names()

    def _take_other_players(self, text: str) -> None:
        self._step, self._asked = "names", self._question("names")
        self._keep_only_phones()
        self._take_names(text, finished=True)

    def _keep_only_phones(self) -> None:
        self._roster.remove(*self._roster.bots, *self._without_phone())

    def _without_phone(self) -> list[str]:
        return [p for p in self._roster.people if p not in self._guests.attendance.phones]

    def _ask_names(self) -> None:
        if self._roster.players:
            self._tell_names()
        self._ask("names")

    def _tell_names(self) -> None:
        self._emit(self.book.say("names_so_far", players=self.book.listing(self._roster.players)))

    def _take_back_a_name(self) -> None:
        self._roster.remove(*self._roster.players[-1:])
        self._emit(self.book.say("name_removed"))

    def _take_names(self, text: str, *, finished: bool = False) -> None:
        names, before = self._names(text), self._roster.players
        seated = [self._roster.find(name) in self._guests.attendance.phones for name in names]
        try:
            self._roster.add(
                *(n for n, has_phone in zip(names, seated, strict=True) if not has_phone)
            )
            self._roster.add_bots(self._bots(text), self.book)
        except VoicegmError:
            self._emit(self.book.say("name_taken"))
            return
        finished |= any(key for key, _ in self.book.phrases("that_is_all").scan(text))
        if not self._roster.people or not (finished or before != self._roster.players):
            self._ask_names()
            return
        self._tell_names()
        if finished and self._problem():
            self._emit(self.book.say(f"how_many_{self._game}"))
        elif finished:
            self._ask_variants()

    def _names(self, text: str) -> list[str]:
        others = ("that_is_all", "lets_play", "not", *hosts.HOSTS, *_variant_keys(self._game))
        return names_in(text, self.book, self._judges.dictionary, *others, *_BOTS)

    def _bots(self, text: str) -> int:
        return sum(_BOTS.index(key) + 1 for key, _ in self.book.phrases(*_BOTS).scan(text) if key)

    def _ask_variants(self) -> None:
        """Ask for variants, unless they came with the game's name."""
        wished, self._variants = self._variants, ()
        if wished or not hosts.HOSTS[self._game].variants:
            self._settle(wished)
        else:
            self._ask("variants")

    def _take_variants(self, keys: list[str]) -> None:
        wanted = _wanted(keys)
        self._roster.speed = next(
            (s for s in _SPEEDS if f"speed_{s}" in wanted), self._roster.speed
        )
        if keys == ["yes"]:
            self._emit(self.book.say("which_variants"))
        else:
            self._settle(_variants(keys))

    def _settle(self, variants: tuple[str, ...]) -> None:
        choice = self._guests.choose(self._game, variants)
        if problem := self._problem(variants):
            self._emit(Line("say", problem, {"about": "variants"}))
            if self._step == "secrets" and self._without_phone():
                self._emit(self._asked)
            else:
                self._ask("variants")
        elif bare := self._guests.without_phone(choice):
            self._variants = variants
            self._ask("secrets", bare)
        else:
            self.choice, self.done = choice, True

    def _problem(self, variants: tuple[str, ...] = (), players: tuple[str, ...] = ()) -> str | None:
        choice = Choice(self._game, players or self._roster.players, 0, variants)
        try:
            hosts.set_up(choice, self._judges, self._config, self._roster.bots)
        except VoicegmError as error:
            return hosts.explain(error, self.book)
        return None

    def _ask(self, step: str, players: tuple[str, ...] = ()) -> None:
        self._step, self._asked = step, self._question(step, players)
        self._emit(self._asked)

    def _question(self, step: str, players: tuple[str, ...] = ()) -> Line:
        key = f"ask_variants_{self._game}" if step == "variants" else f"ask_{step}"
        if step == "secrets":
            text = self._guests.invite(key, players)
        else:
            games = self.book.listing((self.book.text(f"at_{game}") for game in hosts.HOSTS), "or")
            text = self.book.text(key, players=self.book.listing(players), games=games)
        if step == "variants" and self._roster.bots and hosts.HOSTS[self._game].racing:
            text += f" {self.book.text('ask_speed')}"
        return Line("question", text, {"about": step, "player": None})


def _gist(answers: Phrases[str], text: str) -> tuple[str, ...]:
    return tuple(key or words for key, words in answers.scan(text) if key != "lets_play")


def _variant_keys(game: str) -> list[str]:
    return [f"variant_{name}" for name in hosts.HOSTS[game].variants]


def _wanted(keys: list[str]) -> list[str]:
    return [key for before, key in pairwise(["", *keys]) if before != "not"]


def _variants(keys: list[str]) -> tuple[str, ...]:
    return tuple(k.removeprefix("variant_") for k in _wanted(keys) if k.startswith("variant_"))

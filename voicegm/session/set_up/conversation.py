"""Setting a game up by conversation: which game, who plays, which variants, how roles are told."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Protocol, get_args

from voicegm.bots.bot import Speed
from voicegm.config import Config
from voicegm.dialogue import hosts, utterances
from voicegm.dialogue.actions import ME, TALK, Action, Said
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Choice
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, Reply
from voicegm.dialogue.understanding.set_up import SetUpUnderstanding, Step
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard
from voicegm.session.roster import Roster
from voicegm.words.judges import Judges

_SPEEDS: tuple[Speed, ...] = get_args(Speed)
_NAMING = ("players", "players_done", "joins", "add_bot")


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
        self._understanding = SetUpUnderstanding(self.book, judges)
        self._doubted: Action | None = None  # names that wait for a yes
        self._game = ""
        self._variants: tuple[str, ...] = ()
        self._step, self._asked = "game", self._question("game")
        self.done = False
        self.choice: Choice | None = None

    def begin(self, wish: Action | None = None, *, hello: bool = False) -> None:
        greeting = f"{self.book.text('hello')} " if hello else ""
        if wish and wish.game:
            self._take_game(wish)
        else:
            self._emit(replace(self._asked, text=greeting + self._asked.text))

    def again(self, game: str, variants: tuple[str, ...], wish: Action | None = None) -> None:
        """Set the same game up again, if the players can still play it. `wish` may change them."""
        self._game = game
        if wish:
            self._roster.remove(*wish.players)
            self._seat(wish)
        if self._problem() or not self._roster.people:
            self._ask_names()
        else:
            self._settle((wish and wish.variants) or variants)

    def expected(self) -> Expected:
        return self._understanding.expected(self._where())

    def read(self, line: str, target: str | None = None) -> None:
        self.take(Said(line.rpartition(":")[2].strip()))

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
            self._take(self._understanding.action(said, self._where()))
        elif said.text and not said.addressed:
            self._emit(self.book.say("not_heard"))
        return None

    def _where(self) -> Step:
        return Step("doubt" if self._doubted else self._step, self._game, self._roster.players)

    def _take(self, action: Action) -> None:
        intent, step = action.intent, self._step
        if self._doubted and intent != TALK and self._settle_the_doubt(action):
            return
        if intent in (*_NAMING, "rename") and not action.sure:
            self._doubted = action
            text = self.book.text("ask_if_names", names=self.book.listing(action.names))
            self._emit(Line("question", text, {"about": "heard", "player": None}))
        elif not action.sure:
            self._emit(self._asked)
        elif intent in ("resume_game", "yes") and self._guests.unfinished and step == "game":
            self._request(Action("resume_game"))
        elif intent == "choose_game":
            self._take_game(action)
        elif intent in _NAMING:
            self._take_names(action)
        elif intent in ("leaves", "rename"):
            self._change_players(action)
        elif step == "names" and intent in ("no", "undo"):
            self._take_back_a_name()
        elif step == "same_players" and intent in ("yes", "no", "done"):
            self._take_same_players(same=intent != "no")
        elif step == "names" and intent == "done":
            self._close_the_names()
        elif intent == "variants":
            self._take_variants(action)
        elif step == "variants" and intent == "yes":
            self._emit(self.book.say("which_variants"))
        elif intent in ("standings", "the_code", "new_phone"):
            self._request(action)
        elif intent not in (TALK, "yes", "no") or not action.spoken:
            self._obey({"what_is": "help", "another_game": "undo"}.get(intent, intent))

    def _settle_the_doubt(self, action: Action) -> bool:
        """Seat the doubtful names, unless they are denied. Tell whether that was all to do."""
        doubted, self._doubted = self._doubted, None
        assert doubted
        if action.intent in ("no", "undo"):
            self._ask_names()
        elif action.intent in ("yes", "done", *_NAMING) and set(action.names).isdisjoint(
            doubted.names
        ):
            self._take(replace(doubted, sure=True))
        return action.intent in ("yes", "no", "undo")

    def _request(self, action: Action) -> None:
        if isinstance(line := self._guests.reply(action), Line):
            self._emit(line)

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

    def _take_game(self, wish: Action) -> None:
        """Take the game that is wished for, and any players and variants that came with it."""
        naming = self._step == "names" and bool(self._roster.players)
        settled = self._step in ("variants", "secrets")
        self._game, self._variants = wish.game or self._game, wish.variants
        self._roster.remove(*wish.players)
        known = self._roster.players or self._judges.memory.players
        if wish.names or (wish.bots and not known):
            self._step = "same_players"
            self._take_names(wish)
        elif naming or not known or self._problem(players=known):
            self._ask_names()
        elif settled:
            self._ask_variants()
        else:
            self._roster.players = known
            self._seat(wish)
            self._ask("same_players", self._roster.players)

    def _take_same_players(self, *, same: bool) -> None:
        if same and not self._problem():
            self._ask_variants()
            return
        if not same:
            self._keep_only_phones()
        self._ask_names()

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

    def _take_names(self, action: Action) -> None:
        """Seat newcomers. A list that answers "the same players?" replaces them."""
        step, before = self._step, self._roster.players
        anew = step == "same_players" and action.intent not in ("joins", "add_bot") and action.names
        if step == "same_players":
            self._step, self._asked = "names", self._question("names")
        if anew:
            self._keep_only_phones()
        repeated = action.names and all(map(self._roster.find, action.names)) and not action.bots
        if repeated and step == "names" and action.intent != "players_done":
            self._emit(self.book.say("name_taken"))
            return
        if not self._seat(action):
            return
        finished = anew or step == "same_players" or action.intent == "players_done"
        if step in ("game", "variants", "secrets"):
            self._tell_names()
            self._emit(self._asked)
        elif finished:
            self._close_the_names()
        elif self._roster.people and before != self._roster.players:
            self._tell_names()
        else:
            self._ask_names()

    def _seat(self, action: Action) -> bool:
        """Seat an action's names and bots. Someone who is named again is not seated twice."""
        roster, before = self._roster, self._roster.players
        try:
            roster.add(*(name for name in action.names if not roster.find(name)))
            roster.add_bots(action.bots, self.book)
        except VoicegmError:
            roster.players = before
            self._emit(self.book.say("name_taken"))
            return False
        return True

    def _close_the_names(self) -> None:
        if not self._roster.people:
            self._ask_names()
            return
        self._tell_names()
        if self._problem():
            self._emit(self.book.say(f"how_many_{self._game}"))
        else:
            self._ask_variants()

    def _change_players(self, action: Action) -> None:
        roster = self._roster
        found = [player for name in action.players if name != ME and (player := roster.find(name))]
        if not found:
            self._emit(self.book.say("who_leaves"))
            return
        try:
            if action.intent == "rename":
                roster.rename(found[0], action.names[0])
            else:
                roster.remove(*found)
        except VoicegmError:
            self._emit(self.book.say("name_taken"))
            return
        if self._step == "game" or (roster.people and self._step == "names"):
            self._tell_names()
        elif self._problem() or not roster.people:
            self._ask_names()
        else:
            self._tell_names()
            self._ask_variants()

    def _ask_variants(self) -> None:
        """Ask for variants, unless they came with the game's name."""
        wished, self._variants = self._variants, ()
        if wished or not hosts.HOSTS[self._game].variants:
            self._settle(wished)
        else:
            self._ask("variants")

    def _take_variants(self, action: Action) -> None:
        self._roster.speed = next((s for s in _SPEEDS if s in action.words), self._roster.speed)
        earlier = self._variants if self._step == "secrets" else ()
        self._settle((*earlier, *action.variants))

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

"""Setting a game up by conversation: which game, who plays, which variants."""

import secrets
from collections.abc import Callable
from itertools import pairwise

from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, Said
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard
from voicegm.language import data
from voicegm.language.spelling import plain
from voicegm.table import ear
from voicegm.words.judges import Judges


class SetUp:
    """When it is done, `choice` holds the game, unless the players have left."""

    winding_down = False

    def __init__(self, judges: Judges, config: Config, emit: Callable[[Line], None]) -> None:
        self._judges, self._config, self._emit = judges, config, emit
        self.book = Phrasebook(judges.lang, "set-up")
        self._first_names = tuple(data.read(f"{judges.lang}/first-names")["names"].split())
        self._game = ""
        self._players: list[str] = []
        self._step, self._asked = "", Line("question")
        self.done = False
        self.choice: Choice | None = None
        self._ask("game")

    def expected(self) -> Expected:
        answers = (wording for key in self._keys() for wording in self.book.wordings(key))
        groups = [*ear.terms(answers, 0.6), *ear.terms(self.book.commands, 0.03)]
        if self._step == "names":
            groups += ear.terms([*self._judges.memory.players, *self._first_names], 0.5)
        return Expected(tuple(groups), any_word=self._step == "names", most_terms=9)

    def read(self, line: str) -> None:
        if text := line.rpartition(":")[2].strip()[:500]:
            self._take(Said(text))

    def hear(self, heard: Heard) -> None:
        self._emit(ear.subtitle(heard))
        if said := ear.spoken(heard):
            self._take(said) if said.sure else self._emit(self.book.say("not_heard"))

    def tick(self, seconds: float, *, quiet: bool) -> None:
        """The players may take their time."""

    def end_of_input(self) -> None:
        """Nothing has begun, so there is nothing to settle."""

    def _keys(self) -> list[str]:
        match self._step:
            case "game":
                return list(hosts.HOSTS)
            case "same_players":
                return ["yes", "no"]
            case "names":
                return ["no", "that_is_all"]
        return [
            "none",
            "yes",
            "not",
            *(f"variant_{name}" for name in hosts.HOSTS[self._game].variants),
        ]

    def _take(self, said: Said) -> None:
        found = self.book.phrases(*self._keys()).scan(said.text)
        keys = [key for key, _ in found if key]
        command = self.book.command(said.text)
        if command and command.intent == "quit":
            self.done = True
        elif command and not (command.intent == "undo" and self._step == "names"):
            self._emit(self._asked)
        elif self._step == "names":
            self._take_names(said, wrong=bool(command) or keys == ["no"] * len(found))
        elif not keys:
            if not said.spoken:
                self._emit(self._asked)
        elif self._step == "game":
            self._game, last = keys[0], self._judges.memory.players
            self._ask("same_players" if last and not self._problem(last) else "names", last)
        elif self._step == "same_players":
            self._players = list(self._judges.memory.players) if keys[0] == "yes" else []
            self._ask("variants" if self._players else "names")
        else:
            self._take_variants(keys)

    def _take_names(self, said: Said, *, wrong: bool) -> None:
        if wrong:
            del self._players[-1:]
            self._emit(self.book.say("name_removed"))
            return
        ends = self.book.phrases("that_is_all")
        names, finished = [], False
        for part in said.text.split(","):
            found = ends.scan(part)
            finished |= any(end for end, _ in found)
            rest = " ".join(word for end, word in found if not end)
            words = self.book.without("introduction", rest).split()
            names += [
                w for w in words if plain(w) not in self._judges.dictionary.fillers or w.isupper()
            ]
        try:
            self._players = list(
                hosts.seat([*self._players, *(n[0].upper() + n[1:] for n in names)])
            )
        except VoicegmError:
            self._emit(self.book.say("name_taken"))
            return
        if not finished:
            self._emit(self.book.say("names_so_far", players=self.book.listing(self._players)))
        elif self._problem(tuple(self._players)):
            self._emit(self.book.say(f"how_many_{self._game}"))
        else:
            self._ask("variants")

    def _take_variants(self, keys: list[str]) -> None:
        wanted = (key for before, key in pairwise(["", *keys]) if before != "not")
        variants = tuple(
            key.removeprefix("variant_") for key in wanted if key.startswith("variant_")
        )
        if keys == ["yes"]:
            self._emit(self.book.say("which_variants"))
        elif problem := self._problem(tuple(self._players), variants):
            self._emit(Line("say", problem, {"about": "variants"}))
            self._emit(self._asked)
        else:
            self.choice, self.done = self._choice(tuple(self._players), variants), True

    def _choice(self, players: tuple[str, ...], variants: tuple[str, ...]) -> Choice:
        return Choice(self._game, players, secrets.randbits(63), variants)

    def _problem(self, players: tuple[str, ...], variants: tuple[str, ...] = ()) -> str | None:
        try:
            hosts.set_up(self._choice(players, variants), self._judges, self._config)
        except VoicegmError as error:
            return str(error)
        return None

    def _ask(self, step: str, players: tuple[str, ...] = ()) -> None:
        key = f"ask_variants_{self._game}" if step == "variants" else f"ask_{step}"
        text = self.book.text(key, players=self.book.listing(players))
        self._step, self._asked = step, Line("question", text, {"about": step, "player": None})
        self._emit(self._asked)

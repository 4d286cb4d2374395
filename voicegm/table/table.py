"""One game at the table. Fronts put words or actions in, and take lines and views out."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Protocol

from voicegm.dialogue import utterances
from voicegm.dialogue.actions import ANSWERS, ARRIVALS, EVENING, MANNERS, PIECE, TALK, Action, Said
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Button, Feat
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, Option, Preview, Question, Reply, steps_of
from voicegm.dialogue.understanding import Situation, Understanding
from voicegm.hearing.heard import Expected, Heard
from voicegm.table.bot_turns import BotTurns
from voicegm.table.game import Game, line_for
from voicegm.table.interlude import Interlude
from voicegm.table.journal import Saved
from voicegm.table.pending_moves import GAP, PendingMoves
from voicegm.table.role_handout import PrivateChannel, RoleHandout
from voicegm.table.targets import Targets
from voicegm.words.judges import Judges

_LAST_WORD = 8.0  # seconds left after the end, to undo or challenge it
_OVERTIME = 25.0  # seconds by which talk can put off a question's default
_TYPING = 5.0  # seconds that a line takes to type, during which someone else may take its cards
_HARMLESS = (
    "repeat",
    "hush",
    "pause",
    "go_on",
    "history",
    "score",
    "help",
    "why",
    "wait",
    *MANNERS,
)
_FOR_THE_HOST = ("quit", "count_now", *MANNERS, *set(EVENING) - {"standings", "the_code"})
_WHILE_PAUSED = (*_HARMLESS, "quit", "undo", "standings", "the_code", "new_phone")
_ABOUT_THE_PLAY = ("undo", "challenge", "pause", "go_on")


class Party(Protocol):
    """This is the evening that a game is part of."""

    def reply(self, action: Action) -> Reply:
        """Reply to one of `actions.EVENING`."""

    def afterwards(self) -> Reply:
        """Ask what comes after a game that is over."""


class Table:
    def __init__(
        self,
        saved: Saved,
        judges: Judges,
        emit: Callable[[Line], None],
        private: PrivateChannel | None = None,
        *,
        manner: Manner | None = None,
        attendance: Attendance | None = None,
        party: Party | None = None,
    ) -> None:
        """Without a `private` channel, `emit` gets the secrets too, each marked with its owner."""
        game = Game(saved, judges, manner or Manner(), attendance or Attendance(), self._tell)
        game.on_question, game.on_denial = self._stamp, self._deny
        self.game, self.done = game, False
        self._judges, self._emit, self._party = judges, emit, party
        self._bots = BotTurns(judges, game)
        self._briefing = RoleHandout(lambda: game.host, private, self._say) if private else None
        self._pending = PendingMoves(game, self._understand)
        self._targets = Targets(game)
        self._interlude = Interlude(game.host.attendance, self._invite_to_go_on)
        self._understanding: Understanding | None = None
        self._acting: Action | None = None
        self._denial: Line | None = None  # of the action in hand
        self._addressed = False  # the words in hand came after a wake word
        self._held = False
        self._quiet = self._asked_at = 0.0
        self._by_ear = False  # someone speaks or a microphone is open, so questions run out
        self._seen = game.state  # at the last quiet moment, so before whatever is being said
        self._typed_on = game.state  # when the line that is being typed was begun
        self._agreed = False  # the last action was a yes
        self._last_lines: list[Line] = []
        self._answered = False  # the lines that follow belong to a new exchange

    # What fronts may know.

    @property
    def id(self) -> str:
        return self.game.saved.path.stem

    @property
    def name(self) -> str:
        return self.game.saved.game

    @property
    def book(self) -> Phrasebook:
        return self.game.host.book

    @property
    def players(self) -> tuple[str, ...]:
        return self.game.host.players

    @property
    def everyone(self) -> tuple[str, ...]:
        """List all who have had a seat in this game, in their order around the table."""
        timeline = self.game.timeline
        states = (timeline.first, *(played.after for played in timeline.past))
        return tuple(dict.fromkeys(player for state in states for player in state.setup.players))

    @property
    def over(self) -> bool:
        return self.game.timeline.over

    @property
    def paused(self) -> bool:
        return self.game.paused or self._held

    def foresight(self) -> Callable[[], Iterable[str]]:
        """Give a way to list, on any thread, the public lines that may follow this moment."""
        return partial(self.game.host.foresee, self.game.state)

    @property
    def is_saved(self) -> bool:
        return self.game.is_saved

    @property
    def racing(self) -> bool:
        """Tell whether all play at once, so that every phone may be a microphone."""
        return self.game.host.racing

    @property
    def winding_down(self) -> bool:
        return self.over and self.game.question is None and not self._interlude.waiting

    @property
    def target(self) -> str:
        """Name this moment of the game, for an action that may reach us after it has passed."""
        return self._targets.now()

    def view(self) -> dict[str, Any]:
        """Give all that a screen may show. It is the same for everyone, and holds no secret."""
        game, host, state = self.game, self.game.host, self.game.state
        guesses = host.guesses(state, game.timeline.past)
        buttons = [Button("undo"), Button("challenge"), *host.buttons(state)]
        buttons += [Button("go_on" if self.paused else "pause"), Button("repeat"), Button("help")]
        return {
            **(host.view_in_a_pause(state) if self.paused else host.view(state)),
            "interlude": self._interlude.view(),
            "guesses": guesses and guesses._asdict(),
            "countable": host.early_end(state) is not None,
            "id": self.id,
            "name": self.name,
            "moment": self.target,
            "deal": host.deal(state),
            "players": self.players,
            "scores": [*host.scores(state).items()],
            "totals": [*host.totals(state).items()],
            "over": self.over,
            "winners": game.timeline.winners,
            "paused": self.paused,
            "clock": game.timeline.past[-1].move.at if self.over else round(game.clock, 1),
            "question": game.question and self._show_question(game.question),
            "buttons": [button._asdict() for button in buttons],
        }

    @property
    def deal(self) -> tuple[str, int]:
        """Identify the secrets that are held now. It changes whenever they are dealt again."""
        return self.id, self.game.host.deal(self.game.state)

    def secret(self, player: str) -> Line | None:
        return self.game.host.secret(self.game.state, player)

    def preview(self, player: str, text: str) -> Preview | None:
        return self.game.host.preview(self.game.state, player, text)

    @property
    def setup(self) -> Any:
        return self.game.state.setup

    def own_view(self, player: str) -> dict[str, Any]:
        return self.game.host.own_view(self.game.state, player)

    def story(self) -> list[Feat]:
        return self.game.host.story(self.game.timeline.past) if self.over else []

    def aside(self, intent: str, player: str) -> str:
        """Give "help", "score" or "history" to one player, without a word to the table."""
        game = self.game
        if intent == "help":
            reply = game.host.answer(game.state, Action(intent, author=player, guest=True))
        else:
            reply = game.history() if intent == "history" else game.host.tell_scores(game.state)
        return " ".join(step.text for step in steps_of(reply) if isinstance(step, Line))

    def prompt(self) -> list[Line]:
        """Say again what is awaited: the open question, or whose move it is."""
        game = self.game
        if game.question:
            return [replace(line_for(game.question), sound=None)]
        awaited = (e for e in game.timeline.rules.awaited(game.state)[-1:] if e.name != "board")
        return [line for event in awaited for line in game.host.announce(event, game.state)]

    def knows(self, intent: str) -> bool:
        """Tell whether an action of this game can have this intent."""
        own = (*self.game.host.plays, *self.book.intents, *ANSWERS, "go_on")
        return intent in own or (self._party is not None and intent in EVENING)

    def expected(self) -> Expected:
        return self._understander().expected(self._situation(), self.expected_in_a_move())

    def expected_in_a_move(self) -> Expected:
        """List what a move may sound like, for a word whispered to one's own phone."""
        return self.game.host.expected(self.game.state)

    # What fronts may do.

    def open(self, *, resumed: bool) -> None:
        game = self.game
        if self.over:
            self._tell(game.host.tell_scores(game.state))
        else:
            game.open(resumed=resumed)
        if resumed:
            self._bots.recall()
        if game.paused:
            self._tell_of_the_pause()
        self._go_on()

    def read(self, line: str, target: str | None = None) -> None:
        """Take a line from the table's own keyboard, such as "Lola: pied"."""
        said = utterances.typed(line, self.book)
        if isinstance(said, Line):
            self._tell(said)
        elif said.text:
            self.take(replace(said, seen=self._typed_on, target=target))
            self._typed_on = self.game.state
        elif self._briefing and self._briefed and not self.paused:
            self.act(Action("ready"))

    def hear(self, heard: Heard, *, guest: bool = False) -> None:
        self._emit(utterances.subtitle(heard))
        self._quiet, self._by_ear = 0.0, True
        if said := utterances.spoken(heard, guest=guest):
            self.take(replace(said, seen=self._seen))

    def take(self, said: Said) -> Line | None:
        """Understand some words and act on them. The result is that of `act`."""
        self._addressed = said.addressed
        denials = [self.act(action) for action in self._understand(said)]
        if said.addressed:  # the turn is over, so no more of a move will come
            self.end_of_turn()
        self._addressed = False
        return next(filter(None, denials), None)

    def act(self, action: Action) -> Line | None:
        """Carry an action out. If it may not be, nothing changes, and the result says why."""
        self._answered = True
        denial = self._act(action)
        self._go_on()
        return denial

    def reseat(self, players: tuple[str, ...], bots: Sequence[str] = ()) -> bool:
        """Seat these players as soon as the rules allow. Tell whether this game can."""
        game, host = self.game, self.game.host
        if host.bars_bots(host.variants_of(game.state.setup)):
            players = tuple(player for player in players if player not in bots)
        move = None if self.over else host.reseat(game.state, players, game.timeline.past)
        if move is None or not game.refuses(move):
            host.attendance.absent = set(self.players) - set(players)
        if move is None:
            return False
        staying = (bot for bot in self.players if bot in host.attendance.bots)
        game.seat_bots([*dict.fromkeys([*staying, *(bot for bot in bots if bot in players)])])
        before = (host.deal(game.state), game.timeline.rules.awaited(game.state))
        game.carry_out(move)
        if before != (game.host.deal(game.state), game.timeline.rules.awaited(game.state)):
            game.drop_question()
        return True

    def tell(self, reply: Reply) -> None:
        """Say or ask something for the evening, and let the game go on after any change."""
        self._answered = True
        self.game.carry_out(reply)
        self._go_on()

    def count_now(self) -> None:
        """End the game with the scores as they stand, if its rules can."""
        if self.game.host.early_end(self.game.state):
            self._pause(False, silently=True)
            self.game.settle_questions()
            self.tell(self.game.host.early_end(self.game.state))

    def hold(self, held: bool) -> None:
        """Stop time while nobody can hear the game. Unlike a pause, this is not said or saved."""
        self._held = held
        self._go_on()

    def tick(self, seconds: float, *, quiet: bool) -> None:
        """Let time pass. It is `quiet` when a microphone is open and nobody is speaking."""
        game = self.game
        game.keep_saving(seconds)
        if self.paused or self._briefed:
            return
        game.clock += seconds
        self._quiet = self._quiet + seconds if quiet else 0.0
        self._by_ear |= quiet
        if quiet:
            self._seen = game.state
        if game.timeline.past and game.clock - game.timeline.past[-1].move.at > _TYPING:
            self._typed_on = game.state
        overdue = self._pending.has_waited_enough(seconds)
        self._answered = True
        if self._pending.give_up_waiting(quiet=self._quiet > GAP):
            self._go_on()
        elif game.question and (overdue or self._has_run_out(game.question)):
            game.take_default()
            self._go_on()
        elif self.winding_down and self._quiet > _LAST_WORD:
            self.done = True
        for action in self._bots.tick(seconds):
            self.act(action)

    def end_of_turn(self) -> None:
        """Stop waiting for the rest of a move that was begun."""
        if self._pending.give_up_waiting(quiet=True):
            self._go_on()

    def end_of_input(self) -> None:
        self.end_of_turn()
        self.game.settle_questions()
        if self._pending.holding and not (self.done or self.paused):
            self._go_on()
            self.end_of_input()

    def close(self) -> None:
        if self._briefing:
            self._briefing.hide()
        self.game.close()

    # From words to actions.

    def _understander(self) -> Understanding:
        if self._understanding is None or self._understanding.book is not self.book:
            scene = self._situation().scene
            self._understanding = Understanding(self.name, self.book, self._judges, scene)
        return self._understanding

    def _situation(self) -> Situation:
        game = self.game
        return Situation(
            game.host.scene(game.state, game.timeline.past),
            game.question,
            agreed=self._agreed,
            paused=self.paused or (self._interlude.waiting and not game.question),
            briefing=self._briefed,
            evening=self._party is not None,
            voices_known=bool(game.host.attendance.phones),
        )

    def _understand(self, said: Said) -> list[Action]:
        """Words that were typed for a question are read as its answer, even if it has gone."""
        situation = self._situation()
        if (then := self._targets.moment(said.target)) and then.question:
            situation = replace(situation, question=situation.question or then.question)
        return self._understander().actions(said, situation)

    # From actions to the game.

    def _act(self, action: Action) -> Line | None:
        game, then = self.game, self._targets.moment(action.target)
        self._acting, self._denial, self._quiet = action, None, 0.0
        if action.at_keyboard or action.target:
            self._by_ear = False
        answers = self._is_an_answer(action)
        moves = action.intent in (*game.host.plays, *game.host.orders, *_ABOUT_THE_PLAY)
        if action.addressed:  # its target is only the last that a smart speaker has described
            action = replace(action, target=None)
        elif then and action.said is None and action in then.done:
            self._acting = None
            return None
        if (answers or moves) and self._targets.is_stale(action, answers=answers):
            self._deny(self.book.say("stale"))
        else:
            seen = then.state if then else action.seen or game.state
            self._route(replace(action, seen=seen), answers=answers)
            if then and (answers or moves) and not self._denial:
                then.done.add(action)
        self._acting = None
        return self._denial

    def _is_an_answer(self, action: Action) -> bool:
        question = self.game.question
        if action.intent == "rematch" and (
            action.names or action.players or action.bots or action.variants
        ):
            return False  # the evening has seats or rules to change first
        return action.intent in (*ANSWERS, "rematch") or bool(
            question and question.takes(action.intent)
        )

    def _route(self, action: Action, *, answers: bool) -> None:
        game, intent = self.game, action.intent
        is_a_move = intent in (*game.host.plays, TALK, PIECE)
        if action.guest and action.said and action.author and intent in MANNERS:
            self._emit(Line("own_manner", fields={"player": action.author, "intent": intent}))
        elif action.guest and intent in _FOR_THE_HOST:
            self._deny(self.book.say("host_only"), aloud=False)
        elif self.paused and not self._goes_through_a_pause(action):
            self._deny(self.book.say("paused"), aloud=not is_a_move and action.sure)
        elif self._interlude.waiting and not self.paused and (is_a_move or intent == "go_on"):
            self._in_the_interlude(action)
        elif self._briefing and self._briefed and (is_a_move or answers or intent == "ready"):
            self._in_briefing(action, self._briefing)
        elif answers:
            self._answer(action)
        elif is_a_move:
            changes = game.changes
            self._pending.offer(action)
            self._agreed &= changes == game.changes
        elif action.sure or intent in (*_HARMLESS, *ARRIVALS):  # those are read back if need be
            self._obey(action)
        elif not ((game.question and not self.over) or self.paused or self._briefed):
            self._confirm(action)

    def _goes_through_a_pause(self, action: Action) -> bool:
        if action.intent in ("choose_game", "another_game"):
            return action.sure
        return action.intent in _WHILE_PAUSED or (action.intent in EVENING and not action.spoken)

    def _in_the_interlude(self, action: Action) -> None:
        """A table talks about a reveal: only a move that is typed or pressed ends the wait."""
        moves = action.intent in self.game.host.plays and not action.spoken
        if not (moves or (action.intent == "go_on" and action.sure)):
            if not action.spoken:
                self._invite_to_go_on()
            return
        self.game.settle_questions()
        self._targets.pauses += 1
        for line in self._interlude.end():
            self._tell(line)
        if moves:
            self._go_on()
            self._pending.offer(action)

    def _invite_to_go_on(self) -> None:
        self._say(self.book.say("when_you_go_on"))

    def _offer_to_count(self) -> None:
        def leave() -> None:
            self.done = True

        self._pause(False, silently=True)
        self.game.settle_questions()
        count = partial(self.game.host.early_end, self.game.state)
        question = self.book.yes_no("count_first", self.book.text("ask_count_first"), count, leave)
        self.game.ask(replace(question, for_the_host=True))

    def _in_briefing(self, action: Action, briefing: RoleHandout) -> None:
        if action.intent == "ready":
            briefing.step()
        elif action.named and not action.spoken:  # the players know their roles, and play on
            briefing.skip()
            self._pending.offer(action)
        elif not action.spoken:
            briefing.ask_again()

    def _confirm(self, action: Action) -> None:
        key = self.book.closest("ask_heard_anyone", action.intent)
        ask = self.book.text(key, words=action.said.text if action.said else "")
        obey = partial(self._obey, replace(action, sure=True))
        self.game.ask(self.book.yes_no("heard", ask, obey, lambda: None))

    def _answer(self, action: Action) -> None:
        book, question = self.book, self.game.question
        if question and question.spelt and action.intent == "pick_word":
            option = Option("pick_word", partial(question.spelt, " ".join(action.words)))
        elif not (question and (found := question.option_for(action))):
            self._deny(book.say("answer_first" if question else "no_question"), aloud=False)
            return
        else:
            option = found
        if question.for_the_host and action.guest:
            self._deny(book.say("host_only"), aloud=False)
        elif question.player not in (None, action.author) and (action.named or action.guest):
            self._deny(book.say("not_yours_to_answer", player=question.player))
        elif self._is_interested(action, question, option):
            self._deny(book.say("the_others_decide"))
        else:
            self._pending.forget(action.said.voice if action.said else None)
            self._agreed = action.intent == "yes"
            self.game.answer(option.then)

    def _barred(self, option: Option) -> tuple[str, ...]:
        """List who may not give this answer. Where nobody else could give it, they may."""
        people = self.game.host.attendance.people(self.players)
        return option.barred if set(people) - set(option.barred) else ()

    def _is_interested(self, action: Action, question: Question, option: Option) -> bool:
        """The keyboard speaks for the table, but nobody seconds their own request."""
        barred = self._barred(option)
        if action.at_keyboard and not question.seconded_by:
            return False
        return action.author in barred or bool(barred and action.guest and not action.author)

    def _obey(self, action: Action) -> None:
        game, book, intent = self.game, self.book, action.intent
        question = game.question
        if action.said and action.spoken:
            self._pending.forget(action.said.voice)
        if self._briefing:
            self._briefing.hide()
        match intent:
            case "repeat":
                self._answered = False
                text = " ".join(line.text for line in self._last_lines)
                self._emit(Line("say", text, {"about": "repeat"}))
            case "history":
                self._tell(game.history())
            case _ if changed := book.change_manner(intent):
                self._emit(changed)
            case "hush":
                self._emit(Line("hush"))
            case "pause" | "go_on":
                self._pause(intent == "pause")
            case "quit" if game.host.attendance.screen and game.host.early_end(game.state):
                self._offer_to_count()
            case "quit":
                game.question, self.done = None, True
                self._pending.forget_all()
            case "undo":
                self._undo(action)
            case "challenge":
                self._challenge(action)
            case "why":
                game.carry_out(game.host.explain(game.timeline.past))
            case "wait" if question or not action.spoken:
                self._asked_at = game.clock
                self._tell(book.say("waiting"))
            case "wait":  # players say it to each other all the time
                pass
            case _ if question and question.seconded_by == intent:
                self._answer(replace(action, intent="yes"))
            case _ if intent in game.host.orders:
                self._pending.offer(replace(action, sure=True))
            case _ if self._party and intent in EVENING:
                if self.paused and intent in ("choose_game", "another_game"):
                    self._pause(False, silently=True)  # the evening asks whether to leave the game
                game.carry_out(self._party.reply(action))
            case _:
                self._request(action)

    def _request(self, action: Action) -> None:
        """Answer a request. Only the keyboard's, for the table or the one asked, ends a wait."""
        game, question = self.game, self.game.question
        moves_on = question and action.at_keyboard and action.author in (None, question.player)
        if question and moves_on and question.default and game.needs(question) and not self.paused:
            game.settle_questions()
        if action.intent == "score":
            self._tell(game.host.tell_scores(game.state))
            return
        reply = game.host.answer(game.state, action)
        if game.question and any(isinstance(step, Question) for step in steps_of(reply)):
            reply = line_for(game.question)
        game.carry_out(reply)

    def _undo(self, action: Action) -> None:
        """A phone undoes its owner's last move. Anything else undoes the table's."""
        game, book, question = self.game, self.book, self.game.question
        waiting = question and not self.over and not game.needs(question)
        if question and waiting and action.guest and question.owner != action.author:
            self._deny(book.say("answer_first"))
        elif waiting:  # it takes back only what was waiting for an answer
            self._pending.forget_all()
            game.drop_question()
            self._tell(book.say("undone"))
        elif action.guest:
            changes = game.changes
            reply = game.host.take_back(game.state, game.timeline.past, action.author or "")
            game.carry_out(reply if action.author else book.deny("host_only"), by=action.author)
            if game.changes != changes:
                game.drop_question()
        else:
            self._pending.forget_all()
            game.drop_question()
            game.undo(action.author)

    def _challenge(self, action: Action) -> None:
        game, question = self.game, self.game.question
        waiting = question and not self.over and not game.needs(question)
        reply = game.host.challenge(game.state, game.timeline.past, action.author)
        if waiting and action.guest:
            reply = self.book.deny("answer_first")
        elif isinstance(reply, Question):
            self._pending.forget_all()
            game.drop_question()
        game.carry_out(reply)

    def _pause(self, paused: bool, *, silently: bool = False) -> None:
        game, self._held = self.game, False
        if game.paused != paused:
            self._targets.pauses += 1
            game.pause(paused)
        self._tell_of_the_pause(silently=silently)
        if game.question and not (paused or silently):
            self._asked_at = game.clock
            self._tell(line_for(game.question))

    def _tell_of_the_pause(self, *, silently: bool = False) -> None:
        text = "" if silently else self.book.text("paused" if self.paused else "going_on")
        self._tell(Line("pause", text, {"paused": self.paused}))

    def _deny(self, line: Line, *, aloud: bool = True) -> None:
        """A button's sender is told in private. Speech gets an answer only with `aloud`."""
        action, self._denial = self._acting, line
        if action is None or (action.said and (aloud or action.addressed or not action.spoken)):
            self._tell(line)

    def _stamp(self, question: Question) -> Question:
        """Note whose question it is. After a wake word, it waits for the next one."""
        action, self._asked_at, self._agreed = self._acting, self.game.clock, False
        if action and not self.game.needs(question):
            question = replace(question, owner=question.owner or action.author)
        return replace(question, seconds=math.inf) if self._addressed else question

    def _has_run_out(self, question: Question) -> bool:
        open_for = self.game.clock - self._asked_at
        talked_over = self._by_ear and open_for > question.seconds + _OVERTIME
        return self._quiet > question.seconds or talked_over

    def _show_question(self, question: Question) -> dict[str, Any]:
        options = [
            {"intent": o.intent, "value": o.value, "label": o.label, "barred": self._barred(o)}
            for o in question.options
            if o.label
        ]
        shown = ("about", "text", "player", "for_the_host")
        return {key: getattr(question, key) for key in shown} | {"options": options}

    def _go_on(self) -> None:
        """Ask what is open, and play for the bots and the absent, until a person is awaited."""
        game = self.game
        if self.done or self.paused:
            return
        game.ask_what_is_open()
        self._pending.release()
        game.following = True  # or a bot would at once play again what was undone
        while not self._briefed and not self.over:
            changes = game.changes
            if stand_in := game.host.stand_in(game.state):
                game.drop_question()
                game.carry_out(stand_in)
                game.ask_what_is_open()
            for action in self._bots.in_turn():
                self._act(action)
                game.ask_what_is_open()
            if changes == game.changes or not game.host.attendance.absent:
                break
        game.following = False
        if self._party and self.winding_down:
            game.carry_out(self._party.afterwards())

    @property
    def _briefed(self) -> bool:
        return self._briefing is not None and self._briefing.active

    def _tell(self, line: Line) -> None:
        """The game's own lines wait for a briefing to end; answers to a command do not."""
        if self._interlude.holds(line):
            return
        self._bots.tell(line)
        if self._briefing and line.to in self._bots.names:
            return
        if self._briefing and (line.to or line.event not in ("say", "score", "pause")):
            self._briefing.add(line)
        else:
            self._say(line)
        if remark := self._bots.remark_on(line):
            self._tell(remark)

    def _say(self, line: Line) -> None:
        if line.text and line.to is None and not line.fleeting:
            self._last_lines = [line] if self._answered else [*self._last_lines, line]
            self._answered = False
        self._quiet = 0.0
        self._emit(line)

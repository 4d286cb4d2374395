"""The talk in which each player says a few sentences, so that their voice can be told apart."""

from collections.abc import Callable, Sequence

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.hearing.heard import Expected, Heard, Samples, Terms
from voicegm.hearing.speaker_id import matching
from voicegm.hearing.speaker_id.encoder import seconds_of_speech

# Seconds of quiet.
_FINISHED = 1.5  # before the next player: the rest of a sentence must not become their voice
_PROMPT = 3.0
_GIVE_UP = 20.0


class Enrolment:
    """This stage fills `recorded` with each player's speech. It ends at the first who declines."""

    winding_down = False

    def __init__(self, lang: str, players: Sequence[str], emit: Callable[[Line], None]) -> None:
        self._book = Phrasebook(lang, "room")
        self._waiting, self._emit = list(players), emit
        self._utterances: list[Samples] = []
        self._speech = self._quiet = 0.0
        self._prompted = True
        self.recorded: dict[str, list[Samples]] = {}
        self.done = False
        self._ask()

    def expected(self) -> Expected:
        return Expected((Terms(tuple(self._book.wordings("skip")), 0.1),), most_terms=2)

    def read(self, line: str) -> None:
        """Give up, since someone who types is not going to speak."""
        self._give_up()

    def hear(self, heard: Heard) -> None:
        said = " ".join(heard.readings[0].terms) if heard.status == "accepted" else ""
        if self._book.phrases("skip").match(said):
            self._give_up()
        elif heard.samples is not None and self._speech < 4 * matching.ENOUGH:
            self._utterances.append(heard.samples)
            self._speech += seconds_of_speech(heard.samples)
            self._prompted = False
        elif heard.samples is not None:  # a room that is never quiet
            self._learn()

    def tick(self, seconds: float, *, quiet: bool) -> None:
        self._quiet = self._quiet + seconds if quiet else 0.0
        if self.done:
            return
        if self._speech >= matching.ENOUGH and self._quiet > _FINISHED:
            self._learn()
        elif self._quiet > _PROMPT and not self._prompted:
            self._prompted = True
            self._emit(self._book.say("more_voice"))
        elif self._quiet > _GIVE_UP:
            self._give_up()

    def end_of_input(self) -> None:
        if self._speech >= matching.ENOUGH:
            del self._waiting[1:]
            self._learn()

    def _ask(self) -> None:
        self._utterances, self._speech, self._quiet, self._prompted = [], 0.0, 0.0, True
        self.done = not self._waiting
        if self._waiting:
            self._emit(self._book.say("ask_voice", player=self._waiting[0]))

    def _learn(self) -> None:
        player = self._waiting.pop(0)
        self.recorded[player] = self._utterances
        self._emit(self._book.say("voice_learnt", player=player))
        self._ask()

    def _give_up(self) -> None:
        self.done = True
        self._emit(self._book.say("voice_skipped"))

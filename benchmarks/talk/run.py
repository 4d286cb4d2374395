"""Plays cases one after another, typed or spoken, and gives each its verdict."""

from typing import NamedTuple

from benchmarks.talk import in_game, set_up, timing
from benchmarks.talk.cases import Case, Effect
from benchmarks.talk.scenes import SET_UP, OpenGame, Scenes
from benchmarks.talk.verdicts import Verdict, verdict
from benchmarks.talk.voice import Voice


class Result(NamedTuple):
    case: Case
    verdict: Verdict
    effects: list[Effect]
    heard: list[str]  # each utterance, after its status
    milliseconds: list[float]  # of each call to `Understanding.actions`


def warm_up(scenes: Scenes) -> None:
    """Have the network and the word lists loaded, so that no case's time includes them."""
    for scene in ("clue", "table"):
        with scenes.game(scene) as game:
            for line in ("hmm", "one two three four five"):
                game.say(line)


def play(case: Case, scenes: Scenes, voice: Voice | None = None) -> Result:
    """Only the case's own line is spoken and timed. All that comes around it is typed."""
    if case.scene in SET_UP:
        effects = set_up.effects(case, scenes)
        return Result(case, verdict(case, effects, scenes.steps["players"]), effects, [], [])
    heard: list[str] = []
    milliseconds: list[float] = []

    def deliver(game: OpenGame, line: str) -> in_game.Events:
        with timing.noting(milliseconds):
            events = game.hear(voice.recording(line)) if voice else game.say(line)
        utterances = (event for event in events if event["event"] == "heard")
        heard.extend(" ".join([f"({each['status']})", *each["words"]]) for each in utterances)
        return events

    effects = in_game.effects(case, scenes, deliver)
    return Result(case, verdict(case, effects), effects, heard, milliseconds)

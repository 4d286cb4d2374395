"""A whole game of each box from synthetic speech, counting what is said to the game master."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.boxes.talk import PLAYERS
from benchmarks.talk.voice import Voice

Events = list[dict[str, Any]]

_TRIES = 3  # aloud, after which a line is typed
# Each round's spies, password, words, votes that differ from a miss, and report.
_ROUNDS = (
    (
        ("Lola", "Pedro"),
        "moulin",
        "farine nuage cheval rivière fromage montagne hollande bougie",
        {"Jack": ("Lola", "Pedro")},
        "Les espions c'était Lola et Pedro, et Jack les a trouvés.",
    ),
    (
        ("Lola", "Jack"),
        "désert",
        "chameau musique soleil voiture cactus dimanche mirage chocolat",
        {},
        "C'était Lola et Jack, et tout le monde s'est trompé.",
    ),
    (
        ("Pedro", "Zoé"),
        "piano",
        "clavier jardin concert valise orchestre tomate pédale fenêtre",
        {"Pedro": ("Pedro", "Zoé"), "Zoé": ("Pedro", "Zoé")},
        "Pedro et Zoé se sont trouvés.",
    ),
)
_PAIRS = [
    "banane bougie",
    "camion crocodile",
    "marteau montagne",
    "tortue tambour",
    "fusée fromage",
    "girafe guitare",
    "pirate parapluie",
    "voiture valise",
    "lunettes lapin",
    "soleil serpent",
    "dauphin drapeau",
    "robot râteau",
    "avion ananas",
    "éléphant échelle",
    "nuage navire",
    "oreille orange",
    "cheval chapeau",
    "baleine bouteille",
    "papillon pomme",
    "tracteur tomate",
]


class Players:
    """They say a line again until it takes effect, and undo what their talk has scored."""

    def __init__(self, worker: subprocess.Popen[str], voice: Voice) -> None:
        self._worker, self._voice = worker, voice
        self.events: Events = json.loads(worker.stdout.readline())
        self.said = self.typed = self.undone = 0

    def last(self, event: str) -> dict[str, Any]:
        return next((e for e in reversed(self.events) if e["event"] == event), {})

    def tell(self, wordings: Sequence[str], event: str, answer: str = "oui") -> None:
        """Say the first wording, then the last for want of better, until this event comes."""
        for wording in [wordings[0], *[wordings[-1]] * (_TRIES - 1)]:
            events = self._say(wording)
            asked = [e["about"] for e in events if e["event"] == "question"]
            if asked and not _has(events, event):
                events = self._say(answer if asked[-1] == "who" else "oui")
            if _has(events, event):
                return
        self.said, self.typed = self.said + 1, self.typed + 1
        self._send("say", wordings[-1])

    def chat(self, line: str) -> None:
        """Talk is not meant for the game master, and so is not counted."""
        events = self._send("hear", str(self._voice.recording(line)))
        if any(_has(events, event) for event in ("claim", "bonus", "pile_emptied", "turned_over")):
            self.undone += 1
            self._say("Annule.")
        elif _has(events, "pause"):
            self.tell(["On reprend."], "pause")

    def _say(self, line: str) -> Events:
        self.said += 1
        return self._send("hear", str(self._voice.recording(line)))

    def _send(self, way: str, what: str) -> Events:
        print(json.dumps([way, what]), file=self._worker.stdin, flush=True)
        events = json.loads(self._worker.stdout.readline())
        self.events += events
        return events


def _has(events: Events, event: str) -> bool:
    return any(each["event"] == event for each in events)


def linq_dictated(players: Players) -> None:
    for spies, password, words, votes, _ in _ROUNDS:
        for word in words.split():
            players.tell([word, f"Mon mot est {word}."], "word")
        for _ in PLAYERS:
            voter = players.last("vote_awaited")["player"]
            miss = [player for player in PLAYERS if player not in spies]
            players.tell(["Je vote {} et {}.".format(*votes.get(voter, miss))], "voted")
        players.tell(["{} et {}.".format(*spies)], "password_awaited")
        players.tell([password], "round_scored")


def linq_reported(players: Players) -> None:
    for _, _, words, _, report in _ROUNDS:
        for word in words.split():
            players.chat(word)
        players.tell([report], "round_scored")


def inicio(talk: Sequence[str]) -> Callable[[Players], None]:
    def play(players: Players) -> None:
        for n, (pair, remark) in enumerate(zip(_PAIRS, talk, strict=False)):
            player = PLAYERS[n % 3]
            players.tell([f"{player}, {pair.replace(' ', ', ')}."], "claim", player)
            players.chat(remark)
            if n in (14, len(_PAIRS) - 1):
                players.tell(["La pile est vide.", "Pile vide."], "pile_emptied")

    return play


@contextmanager
def seated(game: str, variants: Sequence[str], voice: Voice, source: Path) -> Iterator[Players]:
    """Start a game of the voicegm whose package is in the folder `source`."""
    with tempfile.TemporaryDirectory() as home:
        folders = {"PYTHONPATH": str(source), "VOICEGM_HOME": home}
        command = [sys.executable, str(Path(__file__).with_name("worker.py"))]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, env=os.environ | folders, **pipes) as worker:
            print(json.dumps([game, variants, PLAYERS]), file=worker.stdin, flush=True)
            yield Players(worker, voice)


def summary(label: str, players: Players) -> str:
    return (
        f"{label:16} {players.said} things said, of which {players.typed} typed and "
        f"{players.undone} to undo talk; the end: {players.last('game_over').get('scores')}"
    )

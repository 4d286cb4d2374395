"""How soon a ruling's sentence starts, in the terminal and on a page of the real server.

python -m benchmarks.voice [--lang en] [--engine piper] [--rulings 20]

Moves are typed, so that hearing is not counted. No sound card is used: the time is taken when the
sound is handed to the loudspeaker, or has reached the page.
"""

import argparse
import io
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from itertools import combinations, product
from pathlib import Path
from random import Random
from unittest.mock import patch

import httpx
import numpy as np
import soundfile

from voicegm.cli.main import main as voicegm
from voicegm.cli.terminal import devices
from voicegm.language.spelling import letter
from voicegm.table.table import Table
from voicegm.voice.clips import Clip, sentences
from voicegm.voice.outputs import Output
from voicegm.voice.speech import RATE
from voicegm.words import deck

PLAYERS = ("Lola", "Pedro", "Jack", "Margot")
SETTLING, PAUSE = 10.0, 4.0  # seconds before the first move, and between two
PROMPT = 150  # milliseconds

Arrival = tuple[float, float]  # of a piece of speech: seconds after the move, and its length


def move(game: dict, lang: str, chance: Random) -> str | None:
    """Choose words from whole lists, not the likeliest. One INICIO claim in three is at random."""
    faces = {face.id: face for face in deck.built_in(lang).faces}
    if game["name"] == "linq":
        words = sorted({word for face in faces.values() for word in face.words if word.isalpha()})
        return f"{game['turn']}: {chance.choice(words)}" if game["phase"] == "words" else None
    tops = [faces[pile["face"]].words for pile in game["piles"] if "face" in pile]
    pairs = [
        pair
        for left, right in combinations(tops, 2)
        for pair in product(left, right)
        if "".join(pair).isalpha() and len({*pair} - {*game["used"]}) == 2
    ]
    good = [pair for pair in pairs if letter(pair[0]) == letter(pair[1])]
    chosen = chance.choice(good if good and chance.random() > 1 / 3 else pairs)
    return f"{chance.choice(PLAYERS)}: {' '.join(chosen)}"


def rulings(
    name: str,
    options: argparse.Namespace,
    view: Callable[[], dict],
    found: list[list[Arrival]],
) -> Iterator[tuple[str, bool]]:
    """Give each line to type, and whether it is timed. Votes and answers are not."""
    chance = Random(0)
    time.sleep(SETTLING)
    while len(found) < options.rulings and not (game := view())["over"]:
        if game["question"]:
            option = game["question"]["options"][0]
            yield f"{game['question']['player'] or PLAYERS[0]}: {option['label']}", False
        elif line := move(game, options.lang, chance):
            yield line, True
        else:  # a round is taken back before its vote, so that the game never ends
            yield from [({"fr": "annule", "en": "undo"}[options.lang], False)] * len(PLAYERS)
        time.sleep(PAUSE)
    assert found, f"no ruling was spoken in {name}"


class Stopwatch(Output):
    def __init__(self) -> None:
        self.began, self.arrivals = 0.0, []

    def play(self, clip: Clip) -> None:
        if clip.text:
            self.arrivals.append((time.perf_counter() - self.began, len(clip.sound) / RATE))

    def close(self) -> None:
        pass


def in_the_terminal(name: str, options: argparse.Namespace, config: Path) -> list[list[Arrival]]:
    watch, found = Stopwatch(), []

    def typed() -> Iterator[str]:
        time.sleep(1)
        for line, timed in rulings(name, options, lambda: opened.call_args[0][0].view(), found):
            watch.began, watch.arrivals = time.perf_counter(), []
            if timed:
                found.append(watch.arrivals)
            yield line

    with (
        patch.object(devices, "Loudspeaker", lambda *_: watch),
        patch.object(devices, "standard_input", typed),
        patch.object(Table, "open", autospec=True, side_effect=Table.open) as opened,
        redirect_stdout(io.StringIO()),
    ):
        seats = ["--players", ",".join(PLAYERS), "--seed", "1"]
        assert voicegm(["play", name, *seats, "--typed", "--json", "--config", str(config)]) == 0
    return found


class Page:
    """It asks for each line's speech as the shared screen does."""

    def __init__(self, url: str) -> None:
        self._http = httpx.Client(base_url=url, timeout=60, trust_env=False)
        opened = self._post("tables").json()
        self._http.headers["Authorization"] = f"Bearer {opened['token']}"
        self._phones = {
            name: self._post("join", code=opened["code"], name=name).json()["token"]
            for name in PLAYERS
        }
        stream = self._http.send(self._http.build_request("GET", "/api/events"), stream=True)
        self._messages = (json.loads(line[6:]) for line in stream.iter_lines() if '"view"' in line)
        self.view = next(self._messages)["view"]

    def do(self, path: str, player: str | None = None, **body: object) -> list[Arrival]:
        began, arrivals = time.perf_counter(), []
        self._post(path, self._phones.get(player or ""), **body)
        message = next(self._messages)
        self.view = message["view"]
        for line in message["lines"]:
            aloud = " ".join(text for text, _ in line.get("speech", [[line["text"], ""]]))
            for sentence in sentences(aloud):
                for text in line.get("pieces", {}).get(sentence, [sentence]):
                    sound = io.BytesIO(self._post("speech", text=text).content)
                    arrivals.append((time.perf_counter() - began, soundfile.info(sound).duration))
        return arrivals

    def _post(self, path: str, token: str | None = None, **body: object) -> httpx.Response:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self._http.post(f"/api/{path}", json=body, headers=headers).raise_for_status()


def on_a_page(name: str, options: argparse.Namespace, config: Path) -> list[list[Arrival]]:
    where = ["--host", "127.0.0.1", "--port", "0", "--no-https", "--json", "--config", config]
    found: list[list[Arrival]] = []
    command = [sys.executable, "-m", "voicegm", "serve", *where]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            page = Page(json.loads(server.stdout.readline())["url"])
            page.do("start", game=name)
            for line, timed in rulings(name, options, lambda: page.view["game"], found):
                player, _, text = line.rpartition(": ")
                arrivals = page.do("say", player if timed else None, text=text if timed else line)
                found += [arrivals] * timed
        finally:
            server.terminate()
    return found


def longest_wait(arrivals: list[Arrival]) -> float:
    """Give the longest that speech would have stopped, once begun, for want of its next piece."""
    ends, longest = arrivals[0][0], 0.0
    for at, seconds in arrivals:
        longest, ends = max(longest, at - ends), max(ends, at) + seconds
    return longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--lang", default="en")
    parser.add_argument("--engine", default="piper")
    parser.add_argument("--rulings", type=int, default=20)
    options = parser.parse_args()
    print(
        f"| where | game | rulings | median, ms | worst | within {PROMPT} ms | longest stop, ms |"
    )
    print("|---|---|---|---|---|---|---|")
    for where, name in product((in_the_terminal, on_a_page), ("linq", "inicio")):
        with tempfile.TemporaryDirectory() as home:
            os.environ["VOICEGM_HOME"] = home
            config = Path(home) / "config.yaml"
            config.write_text(f"lang: {options.lang}\nvoice: {{engine: {options.engine}}}\n")
            spoken = [arrivals for arrivals in where(name, options, config) if arrivals]
        starts = np.array([arrivals[0][0] for arrivals in spoken]) * 1e3
        cells = [where.__name__.replace("_", " "), name.upper(), len(spoken)]
        cells += [round(np.median(starts)), round(starts.max()), sum(starts <= PROMPT)]
        cells.append(round(max(map(longest_wait, spoken)) * 1e3))
        print("|", " | ".join(map(str, cells)), "|", flush=True)


if __name__ == "__main__":
    main()

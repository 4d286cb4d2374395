"""How soon a move reaches eight phones, at one table and at ten, through the real server."""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import combinations, product
from random import Random

import httpx
import numpy as np

from voicegm.language.spelling import letter
from voicegm.words import deck

PHONES, MOVES = 8, 40
PACE = 1.0  # seconds between two moves at one table, on average: far above a real game's
FACES = {face.id: face for face in deck.built_in("fr").faces}


class Table:
    """A shared screen and its phones, each with its own stream."""

    def __init__(self, url: str, seed: int) -> None:
        self.http = httpx.AsyncClient(base_url=url, timeout=60, trust_env=False)
        self.chance, self.seats = Random(seed), {}
        self.inboxes: list[asyncio.Queue] = []
        self.readers: list[asyncio.Task] = []
        self.game: dict = {}

    async def post(self, token: str, path: str, **body) -> dict:
        headers = {"Authorization": f"Bearer {token}"}
        response = await self.http.post(f"/api/{path}", json=body, headers=headers)
        return response.raise_for_status().json()

    async def open(self) -> None:
        opened = await self.post("none", "tables")
        self.host = opened["token"]
        for name in (f"Player{n}" for n in range(PHONES)):
            self.seats[name] = (await self.post("none", "join", code=opened["code"], name=name))[
                "token"
            ]
        for token in (self.host, *self.seats.values()):
            self.inboxes.append(inbox := asyncio.Queue())
            self.readers.append(asyncio.create_task(self._follow(token, inbox)))
            await inbox.get()

    async def _follow(self, token: str, inbox: asyncio.Queue) -> None:
        headers = {"Authorization": f"Bearer {token}"}
        async with self.http.stream("GET", "/api/events", headers=headers) as events:
            async for line in events.aiter_lines():
                if '"view"' in line:
                    inbox.put_nowait((time.perf_counter(), line))

    async def timed(self, token: str, path: str, **body) -> float:
        """Milliseconds from sending it until the last page has it."""
        began = time.perf_counter()
        await self.post(token, path, **body)
        arrivals = [await inbox.get() for inbox in self.inboxes]
        self.game = json.loads(arrivals[0][1].removeprefix("data: "))["view"]["game"]
        return (max(at for at, _ in arrivals) - began) * 1e3

    async def play(self, game: str, pace: float) -> list[float]:
        delays = []
        while len(delays) < MOVES:
            if self.game.get("name") != game or self.game["over"]:
                await self.timed(self.host, "start", game=game)
            await asyncio.sleep(self.chance.uniform(0, 2 * pace))
            player, text = self._linq() if game == "linq" else self._inicio()
            delays.append(await self.timed(self.seats[player], "say", text=text))
        return delays

    def _linq(self) -> tuple[str, str]:
        if self.game["phase"] == "words":
            return self.game["turn"], "nuage"
        voter = next((name for name in self.seats if name not in self.game["voted"]), "Player0")
        return voter, "non" if self.game["question"] else "je vote Player0 et Player1"

    def _inicio(self) -> tuple[str, str]:
        tops = [FACES[pile["face"]].words[:10] for pile in self.game["piles"] if "face" in pile]
        pairs = [
            f"{one} {other}"
            for left, right in combinations(tops, 2)
            for one, other in product(left, right)
            if letter(one) == letter(other) and len({one, other} - {*self.game["used"]}) == 2
        ]
        return self.chance.choice([*self.seats]), self.chance.choice(pairs or ["bloqués"])

    async def close(self) -> None:
        for reader in self.readers:
            reader.cancel()
        await asyncio.gather(*self.readers, return_exceptions=True)
        await self.http.aclose()


async def measure(url: str) -> None:
    print("| tables | game | moves | median, ms | 95th percentile | worst | median / one table's |")
    print("|---|---|---|---|---|---|---|")
    tables = [Table(url, seed) for seed in range(10)]
    for table in tables:
        await table.open()
    for game in ("linq", "inicio"):
        alone = await tables[0].play(game, PACE / 10)
        each = await asyncio.gather(*(table.play(game, PACE) for table in tables))
        for count, delays in ((1, alone), (10, [delay for one in each for delay in one])):
            median = statistics.median(delays)
            figures = f"{median:.0f} | {np.percentile(delays, 95):.0f} | {max(delays):.0f}"
            ratio = median / statistics.median(alone)
            print(f"| {count} | {game.upper()} | {len(delays)} | {figures} | {ratio:.1f} |")
    for table in tables:
        await table.close()


def main() -> None:
    options = ["--host", "127.0.0.1", "--port", "0", "--no-https", "--json"]
    command = [sys.executable, "-m", "voicegm", "serve", *options]
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {"VOICEGM_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as server:
            try:
                asyncio.run(measure(json.loads(server.stdout.readline())["url"]))
            finally:
                server.terminate()


if __name__ == "__main__":
    main()

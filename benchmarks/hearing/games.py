"""Whole games from sound: real voices across a table, with talk between the moves.

The recordings hold no first names, so each player goes by a recorded word, as by a nickname. A
move that is not right at its first try is then typed, and the game goes on.
"""

import os
import tempfile
from collections import Counter
from itertools import combinations, cycle, product
from pathlib import Path

import numpy as np
import soundfile

import voicegm
from benchmarks import acoustics
from benchmarks.hearing.accuracy import table
from benchmarks.hearing.voices import Voices
from voicegm.hearing.heard import RATE
from voicegm.language import dictionary
from voicegm.language.spelling import letter

_MOVES = ("word", "claim", "voted", "undone", "game_over")
_CARDS, _WORDS_A_CARD = 48, 9


class Room:
    """It says things to a game, in the voice that has the most words, and keeps the count."""

    def __init__(self, voices: Voices, folder: Path) -> None:
        self._voices, self._file, self._chance = (
            voices,
            folder / "said.wav",
            np.random.default_rng(0),
        )
        clips, known = voices.clips(), dictionary.load("fr")
        speaker = Counter(clip.speaker for clip in clips).most_common(1)[0][0]
        self.sounds = {
            clip.words[0]: acoustics.trim(clip.samples)
            for clip in clips
            if clip.speaker == speaker and clip.words[0].isalpha() and clip.words[0] in known
        }
        nicknames = [word for word in self.sounds if 5 <= len(word) <= 7][::9][:4]
        self.players = [name.capitalize() for name in nicknames]
        self.words = [word for word in self.sounds if word not in nicknames]
        self._talk = cycle(acoustics.trim(clip.samples) for clip in voices.clips("talk"))
        self.counts = Counter()

    def move(self, game: voicegm.Game, words: list[str], is_right) -> bool:
        """Let someone talk, then make a move. Tell whether it was played, and undo any other."""
        self._undo(game, self._play(game, [next(self._talk)]))
        events = self._play(game, [self.sounds[word.lower()] for word in words])
        right = any(is_right(event) for event in events)
        self.counts.update(moves=1, right=right)
        if not right:
            self._undo(game, events)
        return right

    def _play(self, game: voicegm.Game, sounds: list[np.ndarray]) -> list[dict]:
        gaps = (np.zeros(self._chance.integers(RATE // 8), np.float32) for _ in sounds)
        said = np.concatenate([part for pair in zip(sounds, gaps, strict=True) for part in pair])
        soundfile.write(self._file, self._voices.pick_up(said, "table", self._chance), RATE)
        return game.hear(self._file)

    def _undo(self, game: voicegm.Game, events: list[dict]) -> None:
        wrong = sum(event["event"] in _MOVES for event in events)
        asked = [
            e for e in events if e["event"] == "question" and e["about"] not in ("bonus", "stuck")
        ]
        self.counts.update(
            wrong=wrong, questions=len(asked), refused=sum(e["event"] == "refused" for e in events)
        )
        for _ in range(wrong + bool(asked)):
            game.say("annule")


def linq(room: Room, config: Path, rounds: int) -> Counter:
    room.counts, words, sounds = Counter(), cycle(room.words), dictionary.load("fr").sounds
    for seed in range(rounds):
        with voicegm.start("linq", room.players, seed=seed, config=config) as game:
            for _ in range(2 * len(room.players)):
                word = next(words)
                if not room.move(
                    game,
                    [word],
                    lambda e, w=word: e["event"] == "word" and sounds(e["word"]) & sounds(w),
                ):
                    game.say(f"mon mot est {word}")
            for voter in range(len(room.players) - 1):
                suspects = (room.players * 2)[seed + voter :][:2]
                if not room.move(game, suspects, lambda event: event["event"] == "voted"):
                    game.say(f"je vote {' et '.join(suspects)}")
    return room.counts


def inicio(room: Room, config: Path, games: int) -> Counter:
    room.counts, chance, names = Counter(), np.random.default_rng(0), cycle(room.players)
    cards = {
        f"c{n}": [*map(str, chance.choice(room.words, _WORDS_A_CARD, replace=False))]
        for n in range(_CARDS)
    }
    rows = (f"{card},{' '.join(words)}\n" for card, words in cards.items())
    config.with_name("deck.csv").write_text("card,words\n" + "".join(rows), encoding="utf-8")
    for seed in range(games):
        with voicegm.start("inicio", room.players, seed=seed, config=config) as game:
            used = set()
            while not game.over and (pair := _pair(game, cards, used)):
                name = next(names)

                def is_right(event, name=name, pair=pair):
                    return event["event"] == "claim" and (event["player"], *event["words"]) == (
                        name,
                        *pair,
                    )

                if not room.move(game, [name, *pair], is_right):
                    game.say(f"{name}: {', '.join(pair)}")
                used.update(pair)
                game.say("score")  # which leaves any bonus to its default
    return room.counts


def measure(voices: Voices, settings: dict, rounds: int) -> dict[str, Counter]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["VOICEGM_HOME"], config = folder, Path(folder) / "config.yaml"
        hearing = ", ".join(f"{key}: {value}" for key, value in settings.items())
        config.write_text(f"hearing: {{{hearing}}}\nwords: {{deck: deck.csv}}\n")
        room = Room(voices, Path(folder))
        return {
            "INICIO": inicio(room, config, max(1, rounds // 2)),
            "LINQ": linq(room, config, rounds),
        }


def report(results: dict[str, dict[str, Counter]]) -> str:
    rows = [
        [
            "games across a table",
            "moves",
            "right at the first try",
            "questions",
            "refusals",
            "wrong moves played",
        ]
    ]
    for system, games in results.items():
        for game, n in games.items():
            counts = (str(n[key]) for key in ("questions", "refused", "wrong"))
            rows.append(
                [f"{game}, {system}", str(n["moves"]), f"{n['right'] / n['moves']:.0%}", *counts]
            )
    return table(rows)


def _pair(
    game: voicegm.Game, cards: dict[str, list[str]], used: set[str]
) -> tuple[str, str] | None:
    tops = [event for event in game.events if event["event"] == "board"][-1]["tops"]
    showing = ([word for word in cards[top] if word not in used] for top in tops if top)
    pairs = (pair for two in combinations(showing, 2) for pair in product(*two))
    return next(((a, b) for a, b in pairs if a != b and letter(a) == letter(b)), None)

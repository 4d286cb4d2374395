"""One evening leaves the same games behind, whichever front it is played through."""

import json
import re
from pathlib import Path

import pytest

from tests.smart_speakers.home_assistant import Speaker
from tests.smart_speakers.served import served, with_deck
from tests.web.in_process import pages
from voicegm.table import journal
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

PLAYERS = ("Lola", "Pedro", "Jack")


def script(order):
    """Give who speaks, what they say, and what a page's button sends for it, if one does."""
    words = ["nuage", "table", "chat", "vent", "pied", "lune"]
    clues = [
        (p, w, {"intent": "clue", "words": [w]}) for p, w in zip(order * 2, words, strict=True)
    ]
    vote = {"intent": "vote", "players": ["Pedro", "Jack"]}
    return [
        (None, "on joue à LINQ avec Lola, Pedro et Jack", None),
        (None, "avec la boîte", None),
        (order[0], "corde", {"intent": "clue", "words": ["corde"]}),
        (None, "annule", {"intent": "undo"}),
        *clues,
        *((player, "je vote Pedro et Jack", vote) for player in order),
        (None, "Pedro et Jack", None),
        (None, "corde", None),
        (None, "on joue à INICIO", None),
        (None, "oui", {"intent": "yes"}),
        (None, "oui", None),
        (None, "aucune", None),
        ("Lola", "abeille ancre", None),
        ("Lola", "pile 6", {"intent": "pick_pile", "piles": [6]}),
        ("Jack", "pomme bois", None),
        ("Jack", "conteste", {"intent": "challenge"}),
        ("Pedro", "oui", {"intent": "yes"}),
        (None, "pause", {"intent": "pause"}),
        (None, "on reprend", {"intent": "go_on"}),
        ("Pedro", "chat cheval", None),
        (None, "bloqués", {"intent": "stuck"}),
        (None, "fin de partie", None),
        (None, "oui", {"intent": "yes"}),
    ]


def games():
    """Give each journal without its times, or whether a vote was heard."""

    def timeless(fields):
        return {k: v for k, v in fields.items() if k not in ("at", "clock", "started", "aloud")}

    files = (path.read_text("utf-8").splitlines() for path in reversed(journal.saved_games()))
    return [[json.loads(line, object_hook=timeless) for line in lines] for lines in files]


@pytest.mark.usefixtures("stacked")
def test_the_terminal_the_pages_and_wyoming_write_the_same_journal(
    typed, deck, write, monkeypatch, tmp_path
):
    def new_home(name):
        monkeypatch.setenv("VOICEGM_HOME", str(tmp_path / name))
        return Judges("fr", Memory()), with_deck(deck)

    first = typed("play", "linq", "--players", ",".join(PLAYERS), "--seed", 1).last("turn")[
        "player"
    ]
    steps = script((PLAYERS * 2)[PLAYERS.index(first) :][:3])

    new_home("terminal")
    settings = write("config.yaml", "words: {deck: deck.csv}")
    typed("--config", settings, lines=[f"{who}: {text}" if who else text for who, text, _ in steps])
    in_the_terminal = games()

    with pages(*new_home("pages")) as server:
        host, phones = server.table(*PLAYERS)
        for who, text, action in steps:
            token, target = phones.get(who, host), (server.view(host)["game"] or {}).get("moment")
            server.ok(token, "act" if action else "say", target=target, **action or {"text": text})
    on_the_pages = games()

    with served(*new_home("wyoming")) as server:
        speaker = Speaker(server.port, "kitchen")
        for who, text, _ in steps:
            speaker.say(f"{who}, {text}." if who else f"{text}.")

    assert in_the_terminal == on_the_pages == games()
    linq, inicio = ([line.get("move") for line in game[1:]] for game in in_the_terminal)
    assert (linq.count("word"), linq[-1]) == (7, "tell_password")
    assert (inicio.count("claim"), inicio[-2:]) == (4, ["turn_over", "count_now"])


def test_no_front_reaches_past_the_table_into_its_game():
    package = Path(journal.__file__).parents[1]
    fronts = [package / "api.py", package / "cli" / "commands" / "play.py"]
    fronts += [
        p for name in ("web", "smart_speakers", "server") for p in package.glob(f"{name}/**/*.py")
    ]
    assert len(fronts) > 30
    inside = re.compile(r"table\.game\b|voicegm\.games|\.paused = ")
    assert [path.name for path in fronts if inside.search(path.read_text("utf-8"))] == []

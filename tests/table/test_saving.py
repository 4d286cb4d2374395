"""No announced move is ever lost."""

import json
import multiprocessing
import os
import shutil
import time
from pathlib import Path
from random import Random

import pytest

from tests.table.victim import claim_for_ever
from voicegm.session import equipment
from voicegm.table import journal
from voicegm.table.table import Table

SAMPLES = Path(__file__).parents[1] / "samples"


def test_resume_goes_on_where_the_input_ended_without_the_deck_file(inicio, typed, deck):
    first = inicio("Lola: pattes pomme", "Jack: chat cheval", "annule")
    deck.unlink()
    run = typed(
        "resume", lines=["Jack: pattes porte", "Jack: crinière chat", "Jack: dessous1 dessous2"]
    )
    assert run.all("board")[0]["tops"] == first.last("board")["tops"]
    assert run.all("score")[0]["scores"] == {"Lola": 2, "Pedro": 0, "Jack": 0}
    assert (run.reasons, run.last("game_over")["winners"]) == (["repeat"], ["Jack"])


def test_resume_gives_the_same_roles_and_recalls_the_words(typed):
    play = ("play", "linq", "--players", "A,B,C,D", "--seed", 1)
    first = typed(*play, lines=[f"{typed(*play).last('turn')['player']}: nuage"])
    run = typed("resume")
    assert run.all("role") == first.all("role")
    assert run.last("turn")["player"] == first.last("turn")["player"]
    assert "nuage" in run.public_text


def test_a_finished_game_is_not_resumed(inicio, voicegm):
    inicio("Lola: triple pattes pomme porte")
    voicegm("resume", "--typed").assert_refused("no unfinished game")


@pytest.mark.parametrize("zeros", [b"", b"\0" * 300])
def test_a_line_torn_by_a_power_cut_costs_only_that_move(inicio, typed, zeros):
    inicio("Lola: pattes pomme", "Jack: chat cheval")
    (path,) = journal.saved_games()
    whole = path.read_bytes()
    for cut in range(1, len(whole.splitlines()[-1]), 37):
        path.write_bytes(whole[:-cut] + zeros)
        typed("resume", lines=["Pedro: chat cheval"])
        assert typed("resume").last("score")["scores"] == {"Lola": 2, "Pedro": 2, "Jack": 0}


@pytest.mark.skipif(os.name != "posix", reason="it forks")
def test_a_hundred_kills_lose_no_announced_move(inicio, typed, tmp_path, home):
    context, chance = multiprocessing.get_context("forkserver"), Random(0)
    context.set_forkserver_preload(["tests.table.victim"])
    for kill in range(100):
        inicio(players="Lola", variants=["box"])
        out = tmp_path / f"{kill}.jsonl"
        out.touch()
        victim = context.Process(target=claim_for_ever, args=(home, out))
        victim.start()
        wanted = chance.randrange(4000)
        while out.stat().st_size <= wanted and victim.is_alive():
            time.sleep(0.001)
        time.sleep(chance.random() / 200)
        victim.kill()
        victim.join()
        assert victim.exitcode == -9
        announced = out.read_text().count('"event": "claim"')
        assert typed("resume").last("score")["scores"]["Lola"] // 2 in (announced, announced + 1)


def full_for(monkeypatch, writes):
    failures, sync = iter(range(writes)), os.fsync

    def fsync(descriptor):
        if next(failures, None) is not None:
            raise OSError(28, "No space left on device")
        sync(descriptor)

    monkeypatch.setattr("os.fsync", fsync)


def test_on_a_full_disk_the_game_goes_on_and_is_saved_once_there_is_room(
    inicio, typed, monkeypatch
):
    inicio()
    full_for(monkeypatch, writes=2)
    run = typed("resume", lines=["Lola: pattes pomme", "Jack: porte phare"])
    assert run.of("say", "about")[1:] == ["not_saved", "saved_again"]
    assert typed("resume").last("score")["scores"] == {"Lola": 2, "Pedro": 0, "Jack": 2}


def test_leaving_with_moves_unsaved_is_an_error(inicio, voicegm, monkeypatch):
    inicio()
    full_for(monkeypatch, writes=99)
    run = voicegm("resume", "--typed", "--mute", "--json", lines=["Lola: pattes pomme"])
    assert (run.code, len(run.all("claim"))) == (2, 1)
    assert "ne sont pas enregistrés" in run.err


def test_a_game_cannot_be_opened_twice(inicio, voicegm):
    inicio()
    first = journal.Journal(journal.read(journal.saved_games()[0]))
    voicegm("resume", "--typed", "--mute").assert_refused("another window")
    first.close()


def test_history_lists_games_and_replays_one_without_its_secrets(typed, inicio, voicegm):
    inicio("Lola: triple pattes pomme porte")
    play = ("play", "linq", "--players", "A,B,C,D", "--seed", 1)
    first = typed(*play)
    typed("resume", lines=[f"{first.last('turn')['player']}: nuage"])
    listed = voicegm("history", "--json").events
    assert [(game["game"], game["winners"]) for game in listed] == [
        ("linq", []),
        ("inicio", ["Lola"]),
    ]
    for options in (["1"], [listed[0]["id"], "--json"]):
        replay = voicegm("history", *options).out
        assert "nuage" in replay
        assert next(filter(None, first.of("role", "password"))) not in replay


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("game-*.jsonl")), ids=lambda path: path.stem)
def test_games_saved_by_earlier_releases_still_open(sample, typed, home):
    """The samples must never be made again: each stands for what users have on their disks."""
    (home / "games").mkdir(parents=True)
    shutil.copy(sample, home / "games")
    expected = json.loads((SAMPLES / "scores.json").read_text(encoding="utf-8"))
    assert typed("resume").all("score")[0]["scores"] == expected[sample.stem]


def test_memory_saved_by_an_earlier_release_still_opens(voicegm, home):
    home.mkdir()
    shutil.copy(SAMPLES / "memory-1.json", home / "memory.json")
    assert voicegm("check", "one-word", "pomme de terre").out.startswith("yes")


@pytest.mark.parametrize("name", ["games/a.jsonl", "memory.json"])
def test_a_file_from_a_newer_release_is_refused_and_left_alone(voicegm, inicio, home, name):
    inicio(*["Lola: triple pattes pomme porte"] * name.startswith("games"))
    (home / name).write_text('{"version": 2}\n')
    voicegm("resume", "--typed", "--mute").assert_refused("newer voicegm")
    assert (home / name).read_text() == '{"version": 2}\n'


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_files_that_hold_passwords_are_private(typed, home):
    typed("play", "linq", "--players", "A,B,C,D")
    for path in (*journal.saved_games(), home / "memory.json"):
        assert path.stat().st_mode & 0o077 == 0


def test_a_pause_is_still_on_after_resume(inicio, typed):
    inicio("pause")
    run = typed("resume", lines=["Lola: pattes pomme", "on reprend", "Jack: pattes pomme"])
    assert run.of("claim", "player") == ["Jack"]


def test_the_co_operative_clock_outlives_a_crash_and_a_restart(inicio, typed, judges):
    inicio("Lola: pattes pomme", "Jack: chat cheval", variants=["coop"])
    (path,) = journal.saved_games()
    table = Table(journal.read(path), judges, lambda _: None)
    table.open(resumed=True)
    for _ in range(600):
        table.tick(0.5, quiet=True)
    assert journal.read(path).clock >= 297  # all that a crash would leave
    table.close()
    assert typed("resume", lines=["Lola: dessous1 dessous2"]).last("clock")["seconds"] >= 300


def test_resume_keeps_what_another_window_played_while_it_was_starting(inicio, typed, monkeypatch):
    inicio()
    load = equipment.judges

    def meanwhile(lang):
        other = Table(journal.read(journal.saved_games()[0]), load(lang), lambda _: None)
        other.read("Lola: pattes pomme")
        other.close()
        monkeypatch.setattr(equipment, "judges", load)
        return load(lang)

    monkeypatch.setattr(equipment, "judges", meanwhile)
    typed("resume", lines=["Jack: porte phare"])
    assert typed("resume").last("score")["scores"] == {"Lola": 2, "Pedro": 0, "Jack": 2}

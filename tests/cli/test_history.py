"""Past games: passing over a damaged one, replaying, exporting."""

import csv
import os

import pytest

from voicegm.games.linq.moves import Reseat
from voicegm.table import journal


@pytest.mark.parametrize(("text", "cause"), [("{]\n", "damaged"), ('{"version": 2}\n', "newer")])
def test_a_game_that_cannot_be_read_hides_no_other(inicio, typed, voicegm, home, text, cause):
    inicio("Lola: pattes pomme")
    bad = home / "games" / "bad.jsonl"
    bad.write_text(text)
    os.utime(bad, (2e9, 2e9))
    run = typed("resume")
    assert (run.last("score")["scores"]["Lola"], cause in run.err) == (2, True)
    assert len(voicegm("history", "--json").events) == 1
    assert bad.read_text() == text


def rows(path, separator):
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, delimiter=separator))


@pytest.mark.parametrize(("lang", "separator"), [("fr", ";"), ("en", ",")])
def test_scores_are_exported_and_no_name_becomes_a_formula(
    inicio, voicegm, tmp_path, lang, separator
):
    inicio(players='Léa "L",=A1,+B,-C,@D')
    os.utime(journal.saved_games()[0], (1e9, 1e9))
    inicio("Jack: triple pattes pomme porte", players="Lola,Jack")
    out = tmp_path / "scores.csv"
    assert voicegm("history", "--csv", out, "--lang", lang, "--json").events[0]["rows"] == 7
    found = [(r["player"], r["score"], r["won"], r["finished"]) for r in rows(out, separator)]
    unfinished = [(name, "0", "0", "0") for name in ('Léa "L"', "'=A1", "'+B", "'-C", "'@D")]
    assert found == [("Lola", "0", "0", "1"), ("Jack", "3", "1", "1"), *unfinished]
    voicegm("history", 1, "--csv", out)
    assert len(rows(out, ";")) == 2
    voicegm("history", "--csv", tmp_path).assert_refused("cannot write")


def test_a_replay_follows_players_who_come_and_go(voicegm, typed):
    typed("play", "linq", "--players", "A,B,C,D", "--seed", 1)
    saved = journal.Journal(journal.read(journal.saved_games()[0]))
    saved.append(journal.Entry(move=Reseat(("A", "B", "Zoé"))))
    saved.close()
    order = typed("resume").of("role", "to")
    lines = [
        *(f"{p}: nuage" for p in order * 2),
        *(f"{p}: je vote Zoé et le carnet" for p in order),
    ]
    live, replay = typed("resume", lines=lines), voicegm("history", 1, "--json")
    for name in ("word", "reveal", "round_scored"):
        assert replay.all(name) == live.all(name) != []
    assert voicegm("history", "--json").events[0]["players"] == ["A", "B", "C", "D", "Zoé"]

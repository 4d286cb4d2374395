"""LINQ's roles on paper."""

import re
import shutil
import zlib
from pathlib import Path

import pytest


def pages(pdf):
    """What each page says at each number."""
    streams = re.findall(rb"stream\n(.*?)\nendstream", pdf.read_bytes(), re.DOTALL)
    texts = (re.findall(r"\((.*?)\) Tj", zlib.decompress(s).decode("cp1252")) for s in streams)
    return [dict(zip(map(int, text[-200::2]), text[-199::2], strict=True)) for text in texts]


def one_round(typed, names, *options):
    votes = [f"{name}: je vote A et B" for name in names]
    play = ("play", "linq", "--players", ",".join(names), "--variant", "booklets", *options)
    return typed(*play, lines=[*["nuage"] * 2 * len(names), *votes])


@pytest.mark.parametrize("names", ["ABC", "ABCDE", "ABCDEFGH"])
def test_the_game_master_knows_the_roles_that_are_printed(voicegm, typed, tmp_path, names):
    assert voicegm("booklets", "--players", len(names), "--out", tmp_path / "b.pdf").code == 0
    run = one_round(typed, names)
    number, reveal = run.all("round")[0]["drawn"], run.last("reveal")
    seats = [*names, "(spare)"][: max(4, len(names))]
    roles = {
        seat: page[number] for seat, page in zip(seats, pages(tmp_path / "b.pdf"), strict=True)
    }
    assert [seat for seat in seats if roles[seat] == reveal["password"].upper()] == reveal["spies"]
    hints = [seats[int(role[-1]) - 1] for role in roles.values() if role[-1].isdigit()]
    assert len(hints) == (6 if len(names) == 8 else 0)
    assert set(hints).isdisjoint(reveal["spies"])
    assert run.all("role") == []


def test_a_series_printed_elsewhere_is_named_by_its_number(voicegm, typed, tmp_path, home):
    voicegm("booklets", "--seed", 77, "--out", tmp_path / "b.pdf")
    shutil.rmtree(home)
    voicegm("play", "linq", "--players", "A,B,C,D", "--variant", "booklets").assert_refused(
        "voicegm booklets"
    )
    run = one_round(typed, "ABCD", "--booklets", 77)
    printed = {page[run.all("round")[0]["drawn"]] for page in pages(tmp_path / "b.pdf")}
    assert printed == {"innocent", run.last("reveal")["password"].upper()}


def test_booklets_of_version_1_give_the_same_roles_for_ever(typed, home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "samples" / "booklets-1.json", home / "booklets.json")
    run = one_round(typed, "ABCD", "--seed", 1)
    reveal = run.last("reveal")
    assert (run.all("round")[0]["drawn"], reveal["spies"], reveal["password"]) == (
        27,
        ["A", "D"],
        "lune",
    )

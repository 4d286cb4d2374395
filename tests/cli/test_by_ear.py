"""What makes the games playable without sight, in the terminal."""

import re

import numpy as np
import pytest
import soundfile

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.words import deck


def test_players_take_turns_with_no_clock(inicio):
    lines = ["Pedro: pattes pomme", "pattes miel", "pattes pomme", "je passe", "Jack: porte phare"]
    run = inicio(*lines, variants=["turns"])
    assert run.reasons == ["not_your_turn", "letter"]
    assert run.of("claim", "player") == ["Lola", "Jack"]
    assert run.of("turn", "player") == ["Lola", "Pedro", "Jack", "Lola"]


def test_the_turn_waits_for_a_bonus_and_comes_back_with_an_undo(inicio):
    run = inicio("abeille ancre", "pile 3", "annule", "annule", variants=["turns"])
    order = [e.get("player") for e in run.events if e["event"] in ("turn", "bonus")]
    assert order == ["Lola", "Lola", "Pedro", "Lola"]


def test_co_operation_in_turns_sets_no_record(inicio):
    run = inicio("pile vide", "pile vide", variants=["coop", "turns", "box"])
    assert (len(run.all("game_over")), run.all("clock"), run.all("record")) == (1, [], [])


def test_by_ear_nobody_sees_a_picture_and_an_opaque_card_is_described_once(voicegm, typed):
    play = ("play", "inicio", "--players", "Lola", "--seed", 3, "--variant", "hidden")
    opening = typed(*play)
    pile, card = opening.last("glimpse")["piles"][0], opening.last("glimpse")["cards"][0]
    lines = [f"décris la pile {pile}", "répète", "les cartes", "historique"]
    shown = voicegm(*play, "--typed", "--mute", lines=lines).out
    assert shown.count(card["description"]) == 1
    assert not any(face.picture in shown for face in deck.built_in("fr").faces)


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_no_description_reads_out_a_cards_words(lang):
    for face in deck.built_in(lang).faces:
        said = set(f"{face.name} {face.description}".lower().replace(",", "").strip(".").split())
        assert len(said & set(face.words)) < len(face.words) / 2, face.id


def test_more_detail_describes_each_new_card_in_full(typed):
    play = ("play", "inicio", "--players", "Lola", "--seed", 1)
    usual, full = (typed(*play, lines=[*asked, "bloqués"]) for asked in ([], ["plus de détails"]))
    assert len(full.last("board")["text"]) > 2 * len(usual.last("board")["text"])


def test_brevity_is_set_by_voice(inicio):
    assert (
        inicio("sois bref", "Lola: pattes pomme").last("claim")["text"] == "pattes, pomme : Lola."
    )


def test_rate_and_volume_are_set_by_voice_and_reach_the_sound(voicegm, synthesiser, tmp_path):
    def help_after(*lines):
        play = ("play", "inicio", "--players", "A", "--variant", "box", "--typed")
        voicegm(*play, "--voice-out", tmp_path / "a.wav", lines=[*lines, "aide"])
        return soundfile.read(tmp_path / "a.wav")[0]

    usual, changed = help_after(*["score"] * 4), help_after(*["plus vite", "moins fort"] * 2)
    assert len(changed) < 0.85 * len(usual)
    assert np.abs(changed[-50_000:]).max() < 0.8 * np.abs(usual[-50_000:]).max()


def test_history_recalls_the_moves_that_stand(inicio):
    run = inicio("Lola: pattes pomme", "Jack: porte phare", "annule", "historique")
    assert ("pattes" in run.events[-1]["text"], "porte" in run.events[-1]["text"]) == (True, False)


def test_plain_mode_writes_only_sentences(voicegm):
    play = ("play", "inicio", "--players", "Lola", "--seed", 1, "--typed", "--mute", "--plain")
    lines = voicegm(*play, lines=["Lola: a b"]).out.splitlines()
    assert len(lines) > 2
    assert all(line[-1] in ".!?" and not line.startswith((" ", "x ")) for line in lines)


def test_a_pile_can_be_asked_for_by_its_rank(inicio):
    run = inicio("décris la pile 2", "décris la deuxième", "c'est quoi la 2")
    assert (len({event["text"] for event in run.events[-3:]}), run.reasons) == (1, [])


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("asked", ["help", "teach"])
@pytest.mark.parametrize(
    ("variants", "offered"),
    [
        ("adjacent", {"describe", "table", "rub"}),
        ("turns", {"describe", "table", "rub", "pass", "be_full"}),
        ("hidden", {"describe", "table", "rub", "be_full"}),
        ("box", set()),
    ],
)
def test_help_and_rules_offer_the_commands_in_force(typed, lang, asked, variants, offered):
    book = Phrasebook(lang, "inicio", variants=["seen", "turns"])
    play = ("play", "inicio", "--players", "A,B", "--lang", lang, "--variant", variants)
    text = typed(*play, lines=[book.wording_of(asked)]).last("say")["text"]
    commands = filter(None, map(book.command, re.findall("[«“](.*?)[»”]", text)))
    by_ear = {"describe", "table", "rub", "pass", "be_full"}
    assert {command.intent for command in commands} & by_ear == offered
    assert (book.text("how_turn") in text) == (variants != "turns")


def test_the_rules_by_ear_say_where_the_special_piles_lie(inicio, write):
    config = write("config.yaml", "inicio:\n  layout:\n    sides: [[1, 3]]\n")
    run = inicio("les règles", variants=["hidden"], options=["--config", config])
    assert "Les côtés sont 1 et 3. Le centre est 2 et 5." in run.last("say")["text"]

"""A game of each kind with the real Orca, by keyboard. Add -s to read all that it says."""

import os
import re

import pytest

from tests import parts
from tests.cli.test_live import _foremost  # noqa: F401
from tests.web.orca import Desktop

WORDS = ["pomme", "porte", "patte", "poire", "phare", "pirate", "panda", "piano"]
CARDS = "card,words,description\n" + "".join(f"{w},{w},Un dessin de {w}\n" for w in WORDS)


@pytest.fixture
def desktop(_foremost):  # noqa: F811
    if not os.environ.get("VOICEGM_ORCA"):
        parts.out_of_reach("Orca drops lines on a busy machine: set VOICEGM_ORCA on a quiet one")
    with Desktop() as opened:
        yield opened
        print(opened.player.transcript)


def public(server, host):
    """Give the table's latest lines, by their ids."""
    return {line["id"]: line["text"] for line in server.first_message(host)["past"] if line["text"]}


@pytest.mark.timeout(600)
def test_inicio_is_set_up_learnt_and_won_at_the_screen(desktop, serve, write):
    server = serve("--deck", write("deck.csv", CARDS))
    player = desktop.open(server.url)
    player.do("lecteur d'écran", "space", by="r")  # Orca's own key for the next radio button
    player.hears("selected")
    player.do("Ouvrir une table")
    player.hears("La table est ouverte")
    player.go_to("Joueur sans téléphone")
    player.enter("Lola")
    player.hears("Lola est à table")
    player.go_to("LINQ")
    player.do("INICIO", "space", by="r")
    player.hears("selected")
    for variant in ("Chacun son tour", "À l'oreille"):
        player.do(variant, "space")
        player.hears("checked")
    player.do("Lancer la partie")
    player.hears("même lettre")
    player.do("Passer la leçon")
    told, piles = player.hears("À toi, Lola"), {}
    assert "Écrire" in player.focus
    for key, answer in (
        ("F1", "1 à 6.*je passe.*décris la pile"),
        ("3", "Pile 3"),
        ("F8", "je passe"),
    ):
        player.press(key)
        player.hears(answer)
    while "gagne" not in told:
        piles |= dict(re.findall(r"Pile (\d) : Un dessin de (\w+)", told))
        player.enter(" ".join(piles.pop(n) for n in sorted(piles)[:2]))
        told = player.hears(r"Lola, à toi|On t'écoute|À toi|gagne")
    player.do("finir la soirée", by="shift+Tab")
    player.hears("Lola")
    host = desktop.page.run("() => localStorage.host")
    desktop.check(public(server, host).values())


@pytest.mark.timeout(1200)
def test_linq_is_played_to_its_end_on_a_phone(desktop, server):
    host, _ = server.table()
    server.ok(host, "stage")
    player = desktop.open(f"{server.url}/join?code={host[:6]}")
    player.go_to("Ton prénom")
    player.enter("Lola")
    player.hears("Lola est à table")
    for _ in range(3):
        server.ok(host, "seats", action="add_bot")
    server.ok(host, "start", game="linq")
    told, lines = player.hears("nouveau rôle"), {}
    while not re.search("gagnen?t? la partie|Victoire|la partie est à toi", told):
        player.do("Écouter mon rôle")
        assert "rôle :" not in player.hears("Mets d'abord un écouteur")
        player.do("mon lecteur me le lit")
        player.hears("Ton rôle : (espion|innocent)")
        for word in ("nuage", "valise"):
            player.go_to("Ton mot", "shift+Tab")
            player.enter(word)
            player.hears("Personne n'a encore vu|famille")
            assert f"Donner « {word} »" in player.focus
            player.press("Return")
            player.hears(f"Lola : {word}")
        for name in ("Lola", "Robin"):
            player.do(name, "space")
            player.hears("checked")
        player.do("Voter")
        player.hears("Lola désigne Lola et Robin.*Les espions étaient.*(suivante|a gagné).*button")
        player.press("Return")
        told = player.hears("nouveau rôle|gagne|Victoire|à toi")
        lines |= public(server, host)
    desktop.check(lines.values())

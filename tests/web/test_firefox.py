"""The main flows in Firefox, whose microphone is a virtual sound card playing synthetic speech."""

import os

import numpy as np
import pytest
import soundfile

from tests.cli.test_live import _foremost, cards  # noqa: F401
from tests.smart_speakers.command import until
from tests.web.firefox import Firefox
from tests.web.test_microphone import CARDS, WORDS
from voicegm.voice.synthesiser import RATE


@pytest.fixture
def card(cards):  # noqa: F811
    return cards["mixer"]


@pytest.fixture
def say(card, synthesiser, tmp_path):
    def aloud(*texts):
        sound = np.concatenate([np.pad(synthesiser.render(f"{text}."), 2000) for text in texts])
        soundfile.write(tmp_path / "said.wav", np.pad(sound, RATE // 4), RATE)
        card.say(tmp_path / "said.wav")

    return aloud


def start(screen, game):
    screen.press(game, "radio")
    screen.press("Lancer la partie")
    screen.press("Passer la leçon")


def test_an_evening_of_both_games_by_touch_keyboard_and_voice(whisper, serve, card, say, write):
    server = serve("--deck", write("deck.csv", CARDS), https=True)
    with Firefox("--headless", env=os.environ | {"PULSE_SERVER": f"unix:{card.socket}"}) as firefox:
        screen = firefox.page(server.url, 1280, 720)
        screen.press("lecteur d'écran", "radio")
        screen.press("Ouvrir une table")
        code = screen.shows(r"\b\d{6}\b")[0]
        phone = firefox.page(f"https://127.0.0.1:{server.hello['https_port']}/join?code={code}")
        phone.enter("Ton prénom", "Lola")
        screen.shows("Lola")

        start(screen, "INICIO")
        phone.enter("Tes deux mots", "musique voiture")
        screen.shows("la même lettre")
        phone.press("Jouer à la voix")
        screen.shows("J'écoute")
        for _ in range(5):  # a player who gets no answer says it again
            say(*WORDS[:2])
            if screen.comes_to_show("Victoire : Lola", 20):
                break
        screen.shows("Victoire : Lola")
        screen.press("autre jeu")

        for bot in ("Robin", "Gaston"):
            screen.press("Ajouter un robot")
            phone.shows(bot)
        start(screen, "LINQ")
        phone.hold("Maintiens")
        phone.shows("Ton rôle : (espion|innocent)")
        phone.let_go()
        until(lambda: "Ton rôle :" not in phone.text)
        for _ in range(5):
            if phone.look_for("button", "Changer de mot"):
                phone.press("Changer de mot")
            phone.press("Le chuchoter")
            until(lambda: phone.run("() => !!document.querySelector('[aria-pressed=true]')"))
            say("du chocolat")
            if phone.comes_to_show("Donner « chocolat »", 20):
                break
        phone.press("Donner « chocolat »")
        phone.shows("Lola : chocolat")
        phone.enter("Ton mot", "nuage")
        phone.press("Donner « nuage »")
        for name in ("Lola", "Robin"):
            phone.press(name, "checkbox")
        phone.press("Voter")
        screen.press("Manche suivante")
        phone.shows("Manche 2")
        assert firefox.faults == []

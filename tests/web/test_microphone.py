"""Synthetic speech through Chromium's microphone, the server and the real recogniser."""

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from tests.web.pages import Room, press, start
from tests.web.server import bearer
from voicegm.voice.synthesiser import RATE

pytestmark = pytest.mark.usefixtures("whisper")

WORDS = ["chocolat", "chaussure", "musique", "fourchette", "tambour", "voiture"]
CARDS = "card,words\n" + "".join(f"{n},{word}\n" for n, word in enumerate(WORDS))


@pytest.fixture
def claim(synthesiser):
    return np.concatenate([np.pad(synthesiser.render(f"{word}."), 2000) for word in WORDS[:2]])


def test_a_phone_wins_inicio_by_voice_over_https_with_no_name_said(
    launch, serve, claim, write, tmp_path
):
    soundfile.write(tmp_path / "claim.wav", np.pad(claim, (RATE, 3 * RATE)), RATE)
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    server = serve("--deck", write("deck.csv", CARDS), https=True)
    with (
        launch(*fake, f"--use-file-for-fake-audio-capture={tmp_path / 'claim.wav'}") as browser,
        Room(browser, server) as room,
    ):
        screen = room.screen()
        server.ok(room.host, "seats", action="add", player="Pedro")
        secure = f"https://127.0.0.1:{server.hello['https_port']}"
        phone = room.phone("Lola", secure, ignore_https_errors=True)
        start(screen, "INICIO")
        press(phone, "Jouer à la voix")
        expect(screen.locator(".status")).to_contain_text("J'écoute")
        expect(screen.locator(".banner")).to_contain_text("Victoire : Lola", timeout=80_000)
        expect(screen.locator(".heard")).to_contain_text("chocolat chaussure")
        press(phone, "Jouer à la voix")
        expect(screen.locator(".status")).to_contain_text("Micro coupé")


def send(server, token, path, sound):
    pcm = (np.clip(sound, -1, 1) * 32767).astype("<i2").tobytes()
    response = server.http.post(f"/api/{path}?rate={RATE}", content=pcm, headers=bearer(token))
    assert response.status_code == 200, response.text
    return response.json()


def test_several_phones_hear_one_claim_and_none_hears_the_game_master(serve, claim, write):
    server = serve("--deck", write("deck.csv", CARDS))
    sound, chance = np.pad(claim, (RATE // 2, RATE)), np.random.default_rng(0)

    def heard_while(text):
        host, seats = server.table("Lola", "Pedro", "Jack")
        server.ok(host, "start", game="inicio")
        server.playing(host, text)
        for piece in np.array_split(sound, len(sound) // 2000):
            for name, level in (("Lola", 0.2), ("Pedro", 0.9), ("Jack", 0.1)):
                hiss = chance.normal(0, 1e-4, len(piece))
                send(server, seats[name], "listen", piece * level + hiss)
        for token in seats.values():
            send(server, token, "listen", np.zeros(0))
        lines = server.first_message(host)["past"]
        return [line.get("player") for line in lines if line["event"] in ("claim", "refused")]

    assert heard_while("Bravo.") == ["Pedro"]
    assert heard_while("Pile 1 : chocolat. Pile 2 : chaussure.") == []


def test_a_whispered_word_reaches_only_its_phone(serve, synthesiser):
    server = serve()
    host, seats = server.table("Lola", "Pedro", "Jack")
    server.ok(host, "start", game="linq")
    sound = np.pad(synthesiser.render("du chocolat."), RATE // 2)
    assert send(server, seats["Lola"], "dictate", sound)["guesses"][0] == "chocolat"
    assert "chocolat" not in str(server.first_message(host))


def test_a_lessons_practice_move_is_spoken(serve, synthesiser):
    server = serve()
    host, _ = server.table("Lola")
    server.ok(host, "start", game="inicio", teach=True)
    while not server.view(host)["lesson"]["practice"]:
        server.ok(host, "act", intent="next")
    words = [np.pad(synthesiser.render(f"{word}."), 2000) for word in ("carotte", "cheminée")]
    send(server, host, "listen", np.pad(np.concatenate(words), (RATE // 2, 2 * RATE)))
    send(server, host, "listen", np.zeros(0))
    ruling = server.view(host)["lesson"]["ruling"]
    assert (ruling["words"], ruling["good"]) == (["carotte", "cheminée"], True)

"""LINQ on a shared screen and phones, in Chromium."""

import json
import re
import signal

import pytest
from playwright.sync_api import expect

from tests.web.pages import Room, give, press, received, role_of, start, vote

NAMES = ["Lola", "Pedro", "Jack", "<b>Zoé"]
PASSWORDS = ["xylophone", "kangourou", "zeppelin"]


@pytest.fixture
def room(browser, serve, write):
    with Room(browser, serve("--passwords", write("own.txt", "\n".join(PASSWORDS)))) as opened:
        yield opened


def whose_turn(screen):
    return screen.locator(".round h2 em").inner_text().removeprefix("À toi, ")


def play_words(screen, phones, count):
    for _ in range(count):
        player = whose_turn(screen)
        # The same word again, so soon, would be the second press of a double one.
        again = screen.locator(".seats li", has_text=player).get_by_text("nuage").count()
        give(phones[player], "pluie" if again else "nuage")
        expect(screen.locator(".round h2 em")).not_to_have_text(f"À toi, {player}")


def test_a_whole_game_in_which_no_page_is_sent_a_secret_of_another(room):
    screen = room.screen()
    phones = {name: room.phone(name) for name in NAMES}
    start(screen, "LINQ")
    seen = {page: {} for page in (screen, *phones.values())}

    def news(page):
        before, seen[page] = seen[page], received(page)
        return [message for key, message in seen[page].items() if key not in before]

    for number in range(1, 4):
        expect(screen.locator(".round h2")).to_contain_text(f"Manche {number}")
        roles = {name: role_of(phone) for name, phone in phones.items()}
        spies = [name for name in NAMES if "espion" in roles[name]]
        password = next(word for word in PASSWORDS if word in roles[spies[0]])
        for _ in NAMES:  # each tries the password first, and only a spy is warned
            phone = phones[player := whose_turn(screen)]
            phone.get_by_label("Ton mot").fill(f"{password}s" if player in spies else "soleil")
            phone.keyboard.press("Enter")
            advice = "de la famille" if player in spies else "Personne n'a encore vu"
            expect(phone.locator(".advice")).to_contain_text(advice)
            press(phone, "Changer de mot")
            play_words(screen, phones, 1)
        play_words(screen, phones, 4)
        innocents = [name for name in NAMES if name not in spies]
        *early, last = NAMES
        for name in early:
            vote(phones[name], *(spies if name in spies else innocents))
        expect(screen.get_by_text("✓ A voté")).to_have_count(3)

        streams = set()
        for name, page in [(None, screen), *phones.items()]:
            expect(page.get_by_text("✓ A voté")).to_have_count(3)
            fresh = news(page)
            own = [text for url, text in fresh if url in ("/api/role", "/api/preview")]
            rest = [text for url, text in fresh if url not in ("/api/role", "/api/preview")]
            assert password not in " ".join(rest)
            assert "soleil" not in " ".join(rest)
            assert not re.search(
                r'"spy"|"hint"|Ton rôle|"token"' if number > 1 else '"spy"', " ".join(rest)
            )
            assert (password in " ".join(own)) == (name in spies)
            views = [json.loads(text)["view"] for text in rest if '"view"' in text]
            games = [view["game"] for view in views if view["game"]]
            assert all((game["reveal"] or {}).get("number") != number for game in games)
            streams.add(json.dumps(views[-1]))
        assert len(streams) == 1  # spy, innocent or screen, all are told the very same

        vote(phones[last], *(spies if last in spies else innocents))
        expect(screen.locator(".reveal")).to_be_visible()
        room.server.act(room.host, "hush")  # which shows the rest of the reveal at once
        expect(screen.locator(".reveal")).to_contain_text(password)
        expect(screen.locator(".seat[data-spy] h3")).to_contain_text(spies)
        over = room.server.view(room.host)["game"]["over"]
        press(phones[last], "Qui a gagné ?" if over else "Manche suivante")
        if over:
            break
    expect(phones["Lola"].locator(".banner")).to_contain_text("Victoire")
    assert screen.locator(".who b").count() == 0  # Zoé's name stayed text
    press(screen, "revanche")
    expect(screen.locator(".round h2")).to_contain_text("Manche 1")


def test_a_round_outlives_a_lost_phone_a_reload_and_a_killed_server(room):
    screen = room.screen()
    phones = {name: room.phone(name) for name in NAMES[:3]}
    start(screen, "LINQ")
    roles = {name: role_of(phone) for name, phone in phones.items()}
    play_words(screen, phones, 1)
    away = next(phones[name] for name in phones if name != whose_turn(screen))
    address = away.url
    away.goto("about:blank")
    play_words(screen, phones, 1)
    away.goto(address)
    expect(away.locator(".seat .word", has_text="nuage")).to_have_count(2)

    room.server.stop(signal.SIGKILL)
    expect(screen.locator(".status")).to_contain_text("Hors ligne")
    room.server.start()
    for page in (screen, *phones.values()):
        expect(page.locator(".status")).to_contain_text("Micro coupé")
    assert {name: role_of(phone) for name, phone in phones.items()} == roles
    play_words(screen, phones, 4)
    for phone in phones.values():
        vote(phone, "Lola", "le carnet")
    expect(screen.locator(".reveal")).to_be_visible()


def test_a_player_with_no_phone_borrows_one_and_plays_at_the_screen(room):
    screen = room.screen()
    phones = {name: room.phone(name) for name in NAMES[:2]}
    screen.get_by_label("Joueur sans téléphone").fill("Mamie")
    press(screen, "Ajouter")
    press(screen, "Ajouter un robot")
    expect(screen.locator(".players li")).to_have_count(4)
    start(screen, "LINQ")
    press(screen, "Rôle de Mamie sur un téléphone prêté")
    press(phones["Lola"], "Je suis Mamie : voir mon rôle")
    expect(phones["Lola"].get_by_role("dialog")).to_contain_text("Ton rôle")
    expect(screen.locator(".subtitles")).to_contain_text("sur le téléphone de Lola")
    press(phones["Lola"], "C'est vu")
    expect(phones["Pedro"].locator(".loan")).to_have_count(0)
    for _ in range(6):
        if (player := whose_turn(screen)) == "Mamie":
            screen.get_by_label("Écrire au lieu").fill("nuage")
            screen.keyboard.press("Enter")
            expect(screen.locator(".round h2 em")).not_to_have_text(f"À toi, {player}")
        else:
            play_words(screen, phones, 1)
    for page in (*phones.values(), screen):
        vote(page, "Lola", "Robin")
    expect(screen.locator(".subtitles")).to_contain_text("Mamie désigne Lola et Robin")

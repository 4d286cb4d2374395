"""The keyboard, the live region, and the page's own voice."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.pages import Room

FOCUS = """() => {
  const at = document.activeElement;
  return at.matches("button, input") ? at.ariaLabel ?? (at.labels[0] ?? at).textContent : "";
}"""
CARDS = "card,words,description\n" + "".join(
    f"{n},{word},Sur fond bleu {word}\n"
    for n, word in enumerate(
        ["pomme", "porte", "patte", "poire", "phare", "pirate", "panda", "piano"]
    )
)


class Blind:
    """Presses keys, and knows only the name of what has the focus, and what is announced."""

    def __init__(self, page):
        self.page, self.read = page, 0

    def tab_to(self, name):
        for _ in range(60):
            if name in self.page.evaluate(FOCUS):
                return
            self.page.keyboard.press("Tab")
        pytest.fail(f"the keyboard cannot reach '{name}'")

    def do(self, name, *keys, text=""):
        self.tab_to(name)
        self.page.keyboard.type(text)
        for key in keys:
            self.page.keyboard.press(key)

    def hears(self, pattern):
        """All that has been announced since the last time, once it holds the pattern."""
        for _ in range(600):
            lines = self.page.evaluate("announced")
            if re.search(pattern, text := " ".join(lines[self.read :])):
                self.read = len(lines)
                return text
            self.page.wait_for_timeout(50)
        return pytest.fail(f"'{pattern}' was not in: {text}")


def test_inicio_is_set_up_played_and_won_by_keyboard_and_live_region(browser, serve, write):
    with Room(browser, serve("--deck", write("deck.csv", CARDS))) as room:
        player = Blind(room.page(room.server.url, 1280, 720))
        expect(player.page.get_by_role("heading", level=1)).to_be_visible()
        player.do("Cette page parle", "ArrowDown")
        player.do("Ouvrir une table", "Enter")
        player.hears("La table est ouverte")
        player.do("Joueur sans téléphone", "Enter", text="Lola")
        player.hears("Lola est à table")
        player.do("LINQ", "ArrowRight")
        player.do("Chacun son tour", "Space")
        player.do("À l'oreille", "Space")
        player.do("Lancer la partie", "Enter")
        player.hears("Trouvez deux cartes")
        player.do("Passer la leçon", "Enter")
        told, piles = player.hears("À toi, Lola"), {}
        assert player.page.locator(".pile img").count() == 0
        for key, answer in (("F1", "deux mots"), ("F3", "0 carte"), ("F2", "0 carte")):
            player.page.keyboard.press(key)
            player.hears(answer)
        while "gagne" not in told:
            piles |= dict(re.findall(r"Pile (\d) : Sur fond bleu (\w+)", told))
            pair = [piles.pop(n) for n in sorted(piles)[:2]]
            player.do("Écrire au lieu de parler", "Enter", text=" ".join(pair))
            told = player.hears(r"Lola, à toi|On t'écoute|À toi|gagne")
        player.page.keyboard.press("F4")
        player.hears(", ".join(pair))
        assert not any(r["url"] == "/api/speech" for r in player.page.evaluate("received"))


def test_linq_is_played_on_a_phone_by_keyboard_and_live_region(browser, server):
    with Room(browser, server) as room:
        host, _ = server.table()
        player = Blind(room.page(f"{server.url}/join?code={host[:6]}"))
        expect(player.page.get_by_role("heading", level=1)).to_be_visible()
        player.do("Ton prénom", "Enter", text="Lola")
        player.hears("Lola est à table")
        for _ in range(3):
            server.ok(host, "seats", action="add_bot")
        server.ok(host, "start", game="linq")
        player.hears("Manche 1")
        player.do("Écouter mon rôle", "Enter")
        player.do("mon lecteur me le lit", "Enter")
        player.hears("Ton rôle : (espion|innocent)")
        for word in ("nuage", "valise"):
            player.do("Ton mot", "Enter", text=word)
            player.hears("Personne n'a encore vu|famille")
            player.do("Donner", "Enter")
            told = player.hears(f"Lola : {word}")
        assert "Récapitulons" in told
        player.do("Lola", "Space")
        player.do("Robin", "Space")
        player.do("Voter", "Enter")
        assert "Lola désigne Lola et Robin" in player.hears("Les espions étaient")


def test_a_page_that_speaks_leaves_its_live_region_empty(browser, server, synthesiser):
    with Room(browser, server) as room:
        screen = room.screen(speaks=True)
        with screen.expect_request(lambda r: "playing" in r.url and "Lola" in r.post_data):
            screen.keyboard.press("Escape")
            server.ok(room.host, "seats", action="add", player="Lola")
        with screen.expect_request(lambda r: "speech" in r.url and "Lancer" in r.post_data):
            Blind(screen).tab_to("Lancer la partie")
        assert screen.evaluate("announced") == []

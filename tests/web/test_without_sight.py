"""The keyboard, the live region, the page's own voice, and axe-core."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.pages import Room, give, press, start, vote

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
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


@pytest.mark.parametrize(
    "setting",
    [{}, {"width": 640, "height": 360, "contrast": "more", "reduced_motion": "reduce"}],
    ids=["as it comes", "200% zoom, high contrast"],
)
def test_axe_finds_no_violation_on_any_view(browser, serve, setting):
    axe, found = Axe(), []

    def check(view, *pages):
        for page in pages:
            page.evaluate("Promise.all(document.getAnimations().map((a) => a.finished))")
            results = axe.run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
            found.extend(
                (view, violation["id"], violation["nodes"][0]["html"])
                for violation in results.response["violations"]
            )
            if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
                found.append((view, "scrolls sideways"))

    with Room(browser, server := serve()) as room:
        home = room.page(server.url, **setting)
        expect(home.get_by_role("main")).to_be_visible()
        check("home", home)
        screen = room.screen(**setting)
        phone = room.phone("Lola", **{**setting, "width": 320})
        for name in ("Mamie", "Marie-Charlotte"):
            server.ok(room.host, "seats", action="add", player=name)
        expect(screen.locator(".players li")).to_have_count(3)
        check("lobby", screen, phone)
        start(screen, "LINQ", "Chef de mission")
        press(screen, "Rôle de Mamie sur un téléphone prêté")
        while (game := server.view(room.host)["game"])["phase"] == "words":
            if game["turn"] != "Lola" or len(game["words"]) >= 3:
                server.ok(room.host, "say", text="tigre")
                continue
            expect(phone.get_by_label("Ton mot")).to_be_visible()
            check("words", screen, phone)
            phone.get_by_label("Ton mot").fill("couteau")
            phone.keyboard.press("Enter")
            expect(phone.locator(".advice")).to_be_visible()
            check("confirming", phone)
            press(phone, "Changer de mot")
            give(phone, "tigre")
            expect(phone.locator(".clue")).to_be_hidden()
        expect(phone.locator(".ballot")).to_be_visible()
        check("secret votes", phone)
        vote(phone, "Lola", "Mamie")
        expect(screen.locator(".ballot")).to_be_visible()
        check("public votes", screen)
        for name in ("Mamie", "Marie-Charlotte"):
            server.ok(room.host, "act", intent="vote", author=name, players=["Lola", "Mamie"])
        expect(screen.locator(".reveal")).to_be_visible()
        check("reveal", screen)
        server.ok(room.host, "start", game="inicio", variants=["coop"])
        server.ok(room.host, "act", intent="count_now")
        for page in (screen, phone):
            expect(page.locator(".question")).to_be_visible()
            page.get_by_text("Menu", exact=True).click()
        check("INICIO, a question and the menu", screen, phone)
        press(screen, "oui")
        expect(screen.locator(".banner")).to_be_visible()
        check("game over", screen)
    assert found == []

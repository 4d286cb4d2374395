"""The show as the pages put it on, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.pages import Room, press, role_of, start
from tests.web.test_show import say_aloud

# Notes each thing that is set flying, since it is soon gone.
WATCH = """() => {
  window.moved = [];
  new MutationObserver((changes) =>
    moved.push(...changes.flatMap(({ addedNodes }) => [...addedNodes].map((n) => n.className)))
  ).observe(document.body, { childList: true });
}"""


@pytest.fixture
def room(browser, known):
    with Room(browser, known) as opened:
        yield opened


def seat(room, *names):
    for name in names:
        room.server.ok(room.host, "seats", action="add", player=name)


def game(room):
    return room.server.view(room.host)["game"]


def test_a_reveal_follows_the_loudspeaker_and_stays(room):
    screen, lola = room.screen(), room.phone("Lola")
    seat(room, "Pedro", "Jack", "Zoé")
    start(screen, "LINQ")
    expect(lola.locator(".nudge")).to_contain_text("Nouveau rôle")
    role_of(lola)
    expect(lola.locator(".nudge")).to_be_hidden()
    while game(room)["phase"] == "words":
        room.server.ok(room.host, "say", text="nuage")
    for page in (screen, lola):  # from now on, only the loudspeaker moves the subtitles on
        expect(page.locator(".round h2")).to_contain_text("On vote")
        room.server.act(room.host, "hush")
        expect(page.locator("[data-speaking]")).to_have_count(0)
        page.clock.install(time=0)
        page.clock.pause_at(3600)
    room.server.ok(
        lola.evaluate("localStorage.seat"), "act", intent="vote", players=["Zoé", "Jack"]
    )
    for name in ("Pedro", "Jack", "Zoé"):
        room.server.ok(room.host, "act", intent="vote", author=name, players=["Zoé", "Jack"])
    shown = game(room)["reveal"]
    first, second = shown["spies"]
    for sentence, votes, spies, password in [
        ("Pedro désigne Jack et Zoé.", 2, 0, "? ? ?"),
        (f"{first}…", 4, 1, "? ? ?"),
        (f"{second} !", 4, 2, "? ? ?"),
        (f"Le mot de passe était « {shown['password']} ».", 4, 2, shown["password"]),
    ]:
        room.server.ok(room.host, "playing", text=sentence, seconds=5)
        for page in (screen, lola):
            expect(page.locator(".subtitles")).to_have_text(sentence)
            expect(page.locator(".named")).to_have_count(votes)
            expect(page.locator(".seat[data-spy]")).to_have_count(spies)
            expect(page.locator(".reveal b")).to_have_text(password)
            expect(page.locator(".gain:visible")).to_have_count(0)
    expect(lola.locator(".onward")).to_be_hidden()
    for page in (screen, lola):
        page.clock.run_for(120_000)
    expect(screen.locator(".gain:visible").first).to_be_visible()
    press(lola, "Manche suivante")
    expect(screen.locator(".round h2")).to_contain_text("Manche 2")
    expect(lola.locator(".nudge")).to_be_visible()


def test_a_misheard_word_is_replaced_with_one_tap(room):
    screen, phones = room.screen(), {name: room.phone(name) for name in ("Lola", "Jack")}
    seat(room, "Mamie")
    start(screen, "LINQ")
    while (player := game(room)["turn"]) not in phones:
        room.server.ok(room.host, "say", text="nuage")
    say_aloud(room.server, room.host, "poison", "poisson")
    expect(screen.locator(".guesses")).to_contain_text("poisson")
    press(phones.pop(player), "Plutôt « poisson »")
    expect(screen.locator(".seat", has_text=player)).to_contain_text("poisson")
    expect(screen.locator(".guesses")).to_be_hidden()


@pytest.mark.parametrize(("motion", "cards"), [("no-preference", 2), ("reduce", 0)])
def test_cards_fly_and_a_special_is_stamped_unless_motion_is_reduced(room, motion, cards):
    screen = room.screen(reduced_motion=motion)
    seat(room, "Lola", "Jack")
    start(screen, "INICIO")
    expect(screen.locator(".pile")).to_have_count(6)
    screen.evaluate(WATCH)
    room.server.ok(room.host, "say", text="Lola: abeille ancre")
    expect(screen.locator(".ruling")).to_contain_text("les côtés")
    moved = screen.evaluate("moved")
    assert (moved.count("flying") >= cards, "stamp" in moved) == (True, bool(cards))
    assert cards or not (moved or screen.evaluate("document.getAnimations().length"))
    asked = game(room)["question"]["text"]
    expect(screen.locator(".talk").get_by_text(asked)).to_have_count(1)


def test_the_lobby_explains_variants_keeps_them_possible_and_forms_teams(room):
    screen = room.screen()
    seat(room, "Lola", "Pedro", "Jack", "Zoé")
    screen.get_by_role("radio", name="INICIO").check()
    ticked = screen.locator(".variants label:has(:checked)")
    expect(ticked).to_have_text(["Le triple prend ses cartes"])
    screen.get_by_label("Coopératif").check()
    expect(screen.locator(".explanation")).to_contain_text("deux piles ensemble")
    expect(ticked).to_have_text(["Coopératif"])
    press(screen, "Règles")
    expect(screen.locator(".points")).to_contain_text("Vous jouez ensemble")
    press(screen, "Fermer")
    screen.get_by_label("En équipes").check()
    expect(ticked).to_have_text(["En équipes", "Le triple prend ses cartes"])
    for name in ("Pedro", "Jack"):
        press(screen, name)
    start(screen, "INICIO")
    assert game(room)["teams"] == [["Lola", "Pedro"], ["Jack", "Zoé"]]
    assert screen.locator(".ranking li").evaluate_all(
        "(all) => new Set(all.map((li) => getComputedStyle(li).backgroundColor)).size"
    ) == len(game(room)["players"])


def test_opening_a_second_table_asks_first(room):
    screen = room.screen()
    for answer, kept in (("Revenir à ma table", True), ("Ouvrir une nouvelle table", False)):
        screen.goto(room.server.url)
        press(screen, "Ouvrir une table")
        expect(screen.get_by_role("dialog")).to_contain_text(room.code)
        press(screen, answer)
        assert (screen.locator(".code").inner_text() == room.code) == kept

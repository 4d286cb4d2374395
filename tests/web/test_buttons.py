"""What the pages' buttons send, in Chromium."""

import pytest
from playwright.sync_api import expect

from tests.web.pages import Room, press, role_of, start, vote


@pytest.fixture
def room(browser, known):
    with Room(browser, known) as opened:
        yield opened


def claim(phone, words):
    phone.get_by_label("Tes deux mots").fill(words)
    phone.keyboard.press("Enter")


def game(room):
    return room.server.view(room.host)["game"]


def test_inicio_with_two_phones_that_race_and_press_twice(room):
    screen = room.screen()
    lola, jack = room.phone("Lola"), room.phone("Jack")
    start(screen, "INICIO")
    jack.get_by_label("Tes deux mots").fill("ailes")
    claim(lola, "abeille ancre")
    expect(lola.locator(".question")).to_contain_text("Quelle pile ?")
    expect(jack.locator(".pile").first).to_have_accessible_name("Pile 1 : chat. Cartes : 2. Côté")
    expect(jack.locator(".question")).to_be_hidden()
    jack.locator(".pile").nth(2).click()
    expect(jack.locator("#notice")).to_contain_text("Pile 3 : porte")
    lola.locator(".pile").nth(5).click()
    expect(screen.locator(".subtitles")).to_contain_text("Lola prend aussi la carte de la pile 6")

    claim(jack, "ailes anse")
    expect(screen.locator(".subtitles")).to_contain_text("Désolé, Jack. Trop tard")

    claim(lola, "pomme porte")
    expect(screen.locator(".used li")).to_have_count(4)
    lola.get_by_role("button", name="Annuler").dblclick()
    expect(screen.locator(".used li")).to_have_count(2)
    lola.get_by_role("button", name="Pause").dblclick()
    expect(screen.locator(".pause")).to_contain_text("En pause")
    assert (game(room)["paused"], game(room)["used"]) == (True, ["abeille", "ancre"])


@pytest.fixture
def linq(room):
    """Lola and Jack have phones, and Mamie has none."""

    def begin(**options):
        screen = room.screen(**options)
        phones = room.phone("Lola"), room.phone("Jack")
        room.server.ok(room.host, "seats", action="add", player="Mamie")
        start(screen, "LINQ")
        return screen, *phones

    return begin


def finish_the_words(room):
    for _ in range(6):
        room.server.ok(room.host, "say", text="nuage")


def test_a_phone_says_that_a_vote_is_taken_only_when_it_is(room, linq):
    _, lola, jack = linq()
    finish_the_words(room)
    press(jack, "Pause")
    expect(lola.locator(".pause")).to_contain_text("En pause")
    vote(lola, "Jack", "Mamie")
    expect(lola.locator("#notice")).to_contain_text("en pause")
    room.server.act(room.host, "go_on")
    press(lola, "Voter")
    expect(lola.locator("#notice")).to_contain_text("Ton vote est pris")


def test_the_screens_ballot_comes_last_and_its_ticks_are_not_read_aloud(room, linq):
    screen, *phones = linq(speaks=True)
    spoken = []
    screen.route(
        "**/api/speech", lambda route: (spoken.append(route.request.post_data), route.abort())
    )
    finish_the_words(room)
    vote(phones[0], "Jack", "Mamie")
    expect(screen.get_by_text("✓ A voté")).to_have_count(1)
    expect(screen.locator(".ballot")).to_have_count(0)
    vote(phones[1], "Jack", "Mamie")
    expect(phones[0].locator(".ballot")).to_have_count(0)
    expect(screen.locator(".ballot")).to_be_visible()
    screen.keyboard.press("Tab")
    screen.get_by_role("checkbox", name="Lola").focus()
    screen.keyboard.press("Space")
    screen.keyboard.press("Tab")
    with screen.expect_request(lambda request: '"Lola' in (request.post_data or "")):
        screen.keyboard.press("Shift+Tab")
    with screen.expect_request(lambda request: '"Voter"' in (request.post_data or "")):
        screen.get_by_role("button", name="Voter").focus()
    expect(screen.get_by_role("checkbox", name="Lola")).to_be_checked()
    assert spoken and not any("coché" in text for text in spoken)


def test_a_lent_phone_hides_its_owners_role_until_it_is_back(room, linq):
    screen, lola, jack = linq()
    own = role_of(lola)
    press(screen, "Rôle de Mamie sur un téléphone prêté")
    expect(lola.locator(".hold")).to_have_count(0)
    press(jack, "Je suis Jack : c'est mon téléphone")
    assert role_of(jack).startswith("Jack.")
    press(lola, "Je suis Mamie : voir mon rôle")
    expect(lola.get_by_role("dialog")).to_contain_text("Mamie. Ton rôle")
    press(lola, "C'est vu")
    expect(lola.locator(".role button")).to_have_count(1)
    press(lola, "Je suis Lola : c'est mon téléphone")
    assert role_of(lola) == own

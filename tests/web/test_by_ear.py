"""What a phone's page tells a player who does not look at it, and what it never tells the room."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.pages import Room, press
from tests.web.server import bearer

# Notes what the page asks of iOS, and each sound that it starts.
SOUNDS = """
window.sounded = [];
navigator.audioSession = { set type(asked) { sounded.push(asked); } };
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
  sounded.push("a sound");
  return start.apply(this, given);
};
"""
WORDS = ["pomme", "porte", "patte", "poire", "phare", "pirate", *(f"piano{n}" for n in range(12))]
SECRETS = "Ton rôle :|famille du mot|Personne n'a encore vu"


def heard(page):
    return " ".join(" ".join(page.evaluate("announced")).split())


def hears(page, text, times=1):
    counted = "([text, n]) => announced.join(' ').split(text).length > n"
    page.wait_for_function(counted, arg=[text, times])


@pytest.fixture
def room(browser, server):
    with Room(browser, server) as opened:
        yield seated(opened)


def seated(room):
    room.host, _ = room.server.table()
    room.code = room.host[:6]
    return room


@pytest.fixture
def linq(room):

    phones = {name: room.phone(name) for name in ("Lola", "Pedro", "Jack", "Zoé")}
    room.server.ok(room.host, "start", game="linq")
    return phones


def test_no_secret_is_sounded_before_an_earphone_and_none_is_shown_after(room, linq):
    server, steps, warned = room.server, set(), set()
    for _ in linq:
        phone = linq[player := server.view(room.host)["game"]["turn"]]
        role = server.ok(phone.evaluate("localStorage.seat"), "role")
        word = f"{role['password']}s" if role["spy"] else "nuages"
        hold = phone.get_by_role("button", name="Maintiens")
        hold.dispatch_event("click")  # a screen reader's double tap
        hold.press("Enter")
        hears(phone, "Garde le doigt")
        phone.get_by_label("Ton mot").fill(word)
        phone.keyboard.press("Enter")
        hears(phone, "Un avis secret")
        expect(phone.get_by_text(re.compile(SECRETS))).to_be_visible()
        assert not re.search(SECRETS, phone.locator("body").aria_snapshot())
        press(phone, "Écouter l'avis sur ce mot")
        hears(phone, "Mets d'abord un écouteur")
        steps.add(tuple(phone.locator(".earphone button").all_inner_texts()))
        assert not re.search(SECRETS, heard(phone))
        assert not any(r["url"] == "/api/role" for r in phone.evaluate("received"))

        phone.get_by_role("button", name="mon lecteur me le lit").click()
        hears(phone, "famille du mot" if role["spy"] else "Personne n'a encore vu")
        phone.get_by_role("button", name="Écouter mon rôle").click()
        hears(phone, role["text"])
        assert not re.search(SECRETS, phone.get_by_role("main").inner_text().replace("\xa0", " "))
        warned.add(role["spy"])
        server.ok(room.host, "say", text=f"{player}: tigre")
    assert (len(steps), warned) == (1, {True, False})

    server.ok(room.host, "start", game="linq")  # new roles: the earphone may have been put away
    hears(phone, "Partie de LINQ", 2)
    phone.get_by_role("button", name="Écouter mon rôle").click()
    expect(phone.get_by_role("button", name="Pas maintenant")).to_be_focused()


def test_leaving_voting_and_stopping_are_told_and_the_focus_is_never_lost(room):
    server, phone = room.server, room.phone("Lola")
    others = {n: server.ok(None, "join", code=room.code, name=n)["token"] for n in "ABC"}
    server.ok(room.host, "seats", action="remove", player="C")
    hears(phone, "C quitte la table")
    server.ok(room.host, "start", game="linq")
    while (game := server.view(room.host)["game"])["phase"] == "words":
        server.ok(room.host, "say", text=f"{game['turn']}: tigre")
    server.act(others["A"], "vote", players=["A", "B"])
    hears(phone, "A a voté")
    phone.get_by_role("button", name="Voter").focus()
    server.ok(room.host, "end")
    hears(phone, "La partie est arrêtée")
    expect(phone.get_by_role("main")).to_be_focused()


@pytest.fixture
def opaque(browser, serve, write):
    """A game of INICIO whose every card is opaque, and a phone that is about to hear them."""
    rows = "".join(f"{word},{word},oui\n" for word in WORDS)
    with Room(browser, serve("--deck", write("deck.csv", f"card,words,opaque\n{rows}"))) as opened:
        yield seated(opened), opened.phone("Lola")


def test_an_opaque_card_that_a_key_cuts_off_is_told_again_and_no_more(opaque):
    room, phone = opaque
    phone.clock.install()
    room.server.ok(room.host, "start", game="inicio")
    hears(phone, "Pile 6")
    card = re.search(r"Pile 6 : \w+", heard(phone))[0]
    phone.keyboard.press("Tab")
    hears(phone, card, 2)
    phone.clock.run_for(120_000)
    phone.keyboard.press("6")
    hears(phone, "Pile 6 : carte opaque")
    assert heard(phone).count(card) == 2


def test_an_opaque_card_that_came_during_a_cut_is_told_to_that_page_alone(opaque):
    room, phone = opaque
    hears(phone, "Lola est à table")
    phone.route("**/api/events", lambda route: route.abort())
    phone.evaluate("dispatchEvent(new Event('online'))")  # the page drops its stream for a new one
    hears(phone, "La table ne répond plus")
    room.server.ok(room.host, "start", game="inicio")
    phone.unroute("**/api/events")
    hears(phone, "Pile 6")
    assert len(re.findall(r"Pile \d : p", heard(phone))) == 6
    phone.reload()
    hears(phone, "INICIO")
    assert "Pile" not in heard(phone) + " ".join(room.server.said(room.host))


def test_each_phone_has_its_own_detail_and_its_keys_trouble_nobody(browser, serve):
    with Room(browser, server := serve()) as room:
        lola, pedro = seated(room).phone("Lola"), room.phone("Pedro")
        server.ok(room.host, "start", game="inicio", variants=["gentle"])
        lola.get_by_label("Tes deux mots").fill("plus de détails")
        lola.keyboard.press("Enter")
        hears(lola, "je décris chaque nouvelle carte")
        server.act(room.host, "stuck")
        pile = server.view(room.host)["game"]["piles"][4]
        named, public = f"Pile 5 : {pile['name']}.", server.said(room.host)
        hears(lola, f"{named} {pile['description']}")
        hears(pedro, named)
        pedro.keyboard.press("5")
        hears(pedro, named, 2)
        assert pile["description"] not in heard(pedro)
        pedro.keyboard.press("5")
        hears(pedro, pile["description"])
        for key, answer in (("F1", "décris la pile 3"), ("F3", "Pedro, 0 carte")):
            pedro.keyboard.press(key)
            hears(pedro, answer)
        pedro.keyboard.press("F8")
        pedro.keyboard.press("F8")
        hears(pedro, public[-2], 2)
        assert server.said(room.host) == public
        assert server.view(room.host)["manner"]["length"] == "usual"


def test_a_reader_with_no_earphone_is_reported_as_an_echo(room):
    phone = room.phone("Lola")
    hears(phone, "Lola est à table")
    assert not any(r["url"] == "/api/playing" for r in phone.evaluate("received"))
    phone.get_by_text("Menu", exact=True).click()
    phone.get_by_label("Mon lecteur parle sans écouteur").check()
    with phone.expect_request(lambda r: "playing" in r.url and "Pedro" in r.post_data) as sent:
        room.server.ok(room.host, "seats", action="add", player="Pedro")
    assert sent.value.post_data_json["seconds"] > 0 and sent.value.response().ok


def test_a_phone_asks_ios_for_playback_and_a_whisper_has_a_sound_at_each_end(launch, server):
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    with launch(*fake) as browser, Room(browser, server) as room:
        phone = seated(room).phone("Lola")
        phone.context.add_init_script(SOUNDS)
        phone.route("**/api/dictate?*", lambda route: route.fulfill(json={"guesses": []}))
        for _ in range(2):
            server.ok(room.host, "seats", action="add_bot")
        server.ok(room.host, "start", game="linq")
        hears(phone, "Partie de LINQ")
        phone.reload()
        press(phone, "Le chuchoter")
        hears(phone, "Je n'ai rien compris")
        phone.wait_for_function("sounded.length >= 5")
        expected = ["playback", "play-and-record", "a sound", "playback", "a sound"]
        assert phone.evaluate("sounded") == expected


@pytest.mark.parametrize("seen", ["", "x", "-1", "9" * 400])
def test_a_stream_takes_any_last_event(server, seen):
    host, _ = server.table()
    headers = bearer(host) | {"Last-Event-ID": seen}
    with server.http.stream("GET", "/api/events", headers=headers) as events:
        assert '"view"' in next(events.iter_lines())

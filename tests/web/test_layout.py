"""A full table fits the shared screen."""

from itertools import combinations

from playwright.sync_api import expect

from tests.web.pages import Room, start

NAMES = ["Léa", "Marie-Christine", "Papa", "Zoé", "Mamie", "Jean Paul", "Bob", "Maximilien"]
SIZES = [(1280, 720), (1024, 600)]
PARTS = ["header", ".stage", ".side", ".talk", ".controls"]


def overlap(one, other):
    return all(
        one[at] < other[at] + other[size] and other[at] < one[at] + one[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def assert_fits(screen):
    screen.evaluate("document.getAnimations().forEach((a) => a.finish())")
    for width, height in SIZES:
        screen.set_viewport_size({"width": width, "height": height})
        boxes = {part: screen.locator(part).bounding_box() for part in PARTS}
        for part, box in boxes.items():
            assert 0 <= box["x"] <= width - box["width"], (part, width)
            assert 0 <= box["y"] <= height - box["height"], (part, height)
        for one, other in combinations(PARTS, 2):
            assert not overlap(boxes[one], boxes[other]), (one, other, height)
        assert screen.locator(".stage").evaluate("(e) => e.scrollHeight <= e.clientHeight"), height


def test_eight_players_leave_the_subtitles_and_controls_in_view(browser, serve):
    with Room(browser, server := serve()) as room:
        screen = room.screen()
        phone = server.ok(None, "join", code=room.code, name=NAMES[0])["token"]
        for name in NAMES[1:]:
            server.ok(room.host, "seats", action="add", player=name)
        start(screen, "LINQ", "Chef de mission")
        assert_fits(screen)
        while server.view(room.host)["game"]["phase"] == "words":
            server.ok(room.host, "say", text="tigre")
        server.ok(phone, "act", intent="vote", players=[NAMES[1], NAMES[-1]])  # phones vote first
        expect(screen.locator(".ballot")).to_be_visible()
        assert_fits(screen)
        for name in NAMES[1:]:
            server.ok(room.host, "act", intent="vote", author=name, players=[NAMES[1], NAMES[-1]])
        expect(screen.locator(".reveal")).to_be_visible()
        assert_fits(screen)
        expect(screen.locator("[name=variant]:checked")).to_have_count(0)

        server.ok(room.host, "start", game="inicio", variants=["chiper"])
        expect(screen.locator(".board")).to_be_visible()
        assert_fits(screen)
        for text in ("fin de partie", "oui"):
            server.ok(room.host, "say", text=text)
        expect(screen.locator(".banner")).to_be_visible()
        expect(screen.locator(".board")).to_be_hidden()
        assert_fits(screen)

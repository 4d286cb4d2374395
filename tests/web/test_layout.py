"""Nothing is cut off, covered or broken in mid-word on any view, and axe-core finds no fault."""

from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.web.pages import Room
from tests.web.tour import EIGHT, THREE, Tour
from voicegm.config import Config

FAULTS = (Path(__file__).parent / "faults.js").read_text(encoding="utf-8")
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# To a page, zoom is a smaller window. 1366x650 is what a browser leaves of 1366x768.
STAGES = [(1920, 1080), (1366, 768), (1366, 650), (1024, 600), (1280, 720)]
ZOOMED = [(320, 180), (640, 360)]  # 1280x720 at 400% and at 200%
PHONES = [(188, 334), (320, 568), (375, 667)]  # the first is the last at 200%
# What a phone's owner must do now, by view.
NOW = {
    "linq, your turn": ".clue .primary",
    "linq, the private step": ".clue .primary",
    "linq ballot": ".ballot .primary",
    "linq reveal": ".onward button",
    "inicio": ".claim input",
    "inicio, a ruling": ".claim input",
}


@pytest.fixture
def config():
    """The built-in deck, with its pictures and its opaque cards."""
    return Config()


def resize(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})


def violations(page):
    results = Axe().run(page, options={"runOnly": WCAG, "resultTypes": ["violations"]})
    return [(each["id"], each["nodes"][0]["html"]) for each in results.response["violations"]]


def is_in_view(page, selector, *, scrolled_to):
    script = """(element, y) => {
      scrollTo(0, y);
      const { top, bottom } = element.getBoundingClientRect();
      scrollTo(0, 0);
      return top >= 0 && bottom <= innerHeight;
    }"""
    return page.locator(selector).first.evaluate(script, scrolled_to)


@pytest.mark.parametrize(
    ("names", "options", "audited"),
    [(EIGHT, {}, (STAGES[-1], PHONES[-1])), (THREE, {"contrast": "more"}, (ZOOMED[-1],))],
    ids=["eight long names", "three players, high contrast"],
)
def test_every_view_fits_every_size(browser, known, names, options, audited):
    found = []
    with Room(browser, known) as room:
        tour = Tour(room, names, reduced_motion="reduce", **options)
        for view, *pages in tour:
            for page in pages:
                for size in ZOOMED + STAGES if page is tour.screen else PHONES:
                    resize(page, size)
                    faults = page.evaluate(FAULTS, size in STAGES)
                    faults += violations(page) if size in audited else []
                    if view == "inicio, a ruling":
                        seen = (is_in_view(page, ".ruling", scrolled_to=y) for y in (0, 150, 400))
                        faults += [] if all(seen) else ["the ruling scrolls away"]
                    found += [(view, size, fault) for fault in faults]
                if page is tour.phone and view in NOW:
                    assert is_in_view(page, NOW[view], scrolled_to=0), view
    assert found == []


def test_the_way_in_fits_every_size(browser, known):
    with Room(browser, known) as room:
        home = room.page(known.url, reduced_motion="reduce")
        expect(home.get_by_role("main")).to_be_visible()
        assert violations(home) == []
        for size in ZOOMED + STAGES + PHONES:
            resize(home, size)
            assert home.evaluate(FAULTS, size in STAGES) == [], size


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ({"width": "3em", "overflowWrap": "anywhere"}, "broken"),
        ({"position": "fixed", "top": "99.9vh"}, "out of view"),
        ({"lineHeight": "0", "width": "8em"}, "overlap"),
    ],
)
def test_the_check_finds_each_kind_of_fault(browser, known, style, fault):
    with Room(browser, known) as room:
        home = room.page(known.url, 1280, 720)
        home.locator(".lead").evaluate("(e, style) => Object.assign(e.style, style)", style)
        assert any(each.startswith(fault) for each in home.evaluate(FAULTS, True))

import os
import shutil

import pytest

from tests import parts
from tests.helpers import ROWS
from tests.web.in_process import pages
from tests.web.server import Server
from voicegm.config import Config

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "chrome"))), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """With the small deck of the other tests."""
    folder = tmp_path_factory.mktemp("served")
    rows = "".join(f"{name},{words}\n" for name, words in ROWS)
    (folder / "deck.csv").write_text(f"card,words\n{rows}", encoding="utf-8")
    running = Server("--deck", folder / "deck.csv", env=os.environ | {"VOICEGM_HOME": str(folder)})
    yield running
    running.stop()


@pytest.fixture
def serve():
    """Servers of the test's own, on its home."""
    started = []

    def start(*options, https=False):
        started.append(Server(*options, *["--no-https"] * (not https)))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def config(deck):
    return Config.model_validate({"words": {"deck": deck}}, context=deck.parent)


@pytest.fixture
def known(judges, config, stacked):
    """A server whose deals are known: tests/helpers.py has the cards, in their order."""
    with pages(judges, config) as running:
        yield running


@pytest.fixture(scope="module")
def launch():
    if CHROMIUM is None:
        parts.lacking("no browser: install chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield lambda *flags: playwright.chromium.launch(
            executable_path=CHROMIUM, args=[*QUIET, *flags]
        )


@pytest.fixture(scope="module")
def browser(launch):
    with launch() as running:
        yield running

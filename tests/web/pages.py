"""Pages as people use them, each in a browser profile of its own."""

import json
from contextlib import ExitStack

from playwright.sync_api import expect

expect.set_options(timeout=30_000)

# Keeps every byte that a page's requests bring back, streams included, and all that it announces.
RECORDER = """
window.received = []; window.announced = [];
const plainFetch = fetch;
window.fetch = async (...request) => {
  const response = await plainFetch(...request), entry = { url: String(request[0]), text: "" };
  received.push(entry);
  (async () => {
    const reader = response.clone().body.pipeThrough(new TextDecoderStream()).getReader();
    for (let part; !(part = await reader.read()).done; ) entry.text += part.value;
  })().catch(() => {});
  return response;
};
if (location.host) addEventListener("DOMContentLoaded", () => new MutationObserver((changes) =>
  announced.push(...changes.flatMap((change) => [...change.addedNodes].map((n) => n.textContent)))
).observe(document.querySelector("[aria-live]"), { childList: true, subtree: true }));
"""


class Room(ExitStack):
    def __init__(self, browser, server):
        super().__init__()
        self.browser, self.server, self.faults = browser, server, []
        self.callback(self._check)

    def page(self, url, width=390, height=800, **options):
        size = {"width": width, "height": height}
        context = self.enter_context(self.browser.new_context(viewport=size, **options))
        context.add_init_script(RECORDER)
        page = context.new_page()
        page.on("pageerror", self.faults.append)
        page.on("dialog", lambda dialog: dialog.accept())
        page.on("request", lambda r: "//127.0.0.1" in r.url or self.faults.append(r.url))
        page.goto(url)
        return page

    def screen(self, *, speaks=False, **options):
        page = self.page(self.server.url, **{"width": 1280, "height": 720, **options})
        if not speaks:
            page.get_by_label("lecteur d'écran").check()
        press(page, "Ouvrir une table")
        self.code = page.locator(".code").inner_text()
        self.host = page.evaluate("localStorage.host")
        return page

    def phone(self, name, url=None, **options):
        page = self.page(f"{url or self.server.url}/join?code={self.code}", **options)
        page.get_by_label("Ton prénom").fill(name)
        press(page, "Rejoindre")
        expect(page.get_by_role("heading", level=1)).to_have_text(name)
        return page

    def _check(self):
        assert not self.faults, self.faults


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(screen, game, *variants, lesson=False):
    screen.get_by_role("radio", name=game).check()
    for variant in variants:
        screen.get_by_label(variant, exact=True).check()
    if (teach := screen.get_by_label("Apprendre d'abord")).is_visible():
        teach.set_checked(lesson)
    press(screen, "Lancer la partie")
    expect(screen.get_by_role("heading", level=1)).to_have_text(game)


def role_of(phone):
    """Held, read and let go."""
    phone.get_by_role("button", name="Maintiens").hover()
    phone.mouse.down()
    expect(phone.locator(".secret")).to_contain_text("Ton rôle")
    text = phone.locator(".secret").inner_text()
    phone.mouse.up()
    expect(phone.locator(".secret")).to_have_text("")
    return text


def give(phone, word):
    phone.get_by_label("Ton mot").fill(word)
    phone.keyboard.press("Enter")
    press(phone, f"Donner « {word} »")


def vote(phone, *names):
    for name in names:
        phone.get_by_role("checkbox", name=name).check()
    press(phone, "Voter")


def received(page):
    """Each message's route and text, with JSON's escapes undone, by its request and its rank."""
    found = {}
    for request, entry in enumerate(page.evaluate("received")):
        if entry["url"].startswith("/api/") and entry["url"] != "/api/about":
            parts = [part.removeprefix("data: ") for part in entry["text"].split("\n\n")]
            parts = parts[:-1] if entry["url"] == "/api/events" else parts  # it may be half come
            texts = (json.dumps(json.loads(part), ensure_ascii=False) for part in parts if part)
            found |= {(request, rank): (entry["url"], text) for rank, text in enumerate(texts)}
    return found

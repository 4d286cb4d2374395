"""`serve` opens its page where somebody can see it."""

import os
import signal
import subprocess
import sys

import httpx
import pytest

from voicegm.system import desktop

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the desktop is Linux's")


def test_serve_opens_its_page_on_a_desktop(home):
    """The browser is `echo`, which prints the address on the server's own output."""
    command = [sys.executable, "-m", "voicegm", "serve", "--host", "127.0.0.1", "--port", "0"]
    env = os.environ | {"BROWSER": "echo", "DISPLAY": ":99", "PYTHONUNBUFFERED": "1"}
    with subprocess.Popen([*command, "--no-https"], stdout=subprocess.PIPE, env=env) as server:
        try:
            told, opened = (server.stdout.readline().decode().strip() for _ in range(2))
            assert opened in told
            assert "<title>voicegm" in httpx.get(opened, trust_env=False).text
        finally:
            server.send_signal(signal.SIGINT)


@pytest.mark.parametrize(
    ("display", "opened"), [("WAYLAND_DISPLAY", ["http://127.0.0.1:8765"]), ("TERM", [])]
)
def test_the_page_is_opened_by_the_loopback_and_only_on_a_desktop(monkeypatch, display, opened):
    urls = []
    for name in ("DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv(display, "there")
    monkeypatch.setattr(desktop.webbrowser, "open", urls.append)
    monkeypatch.setattr(desktop.threading.Thread, "start", desktop.threading.Thread.run)
    desktop.open_pages("0.0.0.0", 8765)
    assert urls == opened

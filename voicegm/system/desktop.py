"""Opening the table's page on this computer, where somebody is in front of it."""

import os
import sys
import threading
import webbrowser


def is_there() -> bool:
    """Without a desktop, Python would start a text browser, which takes over the terminal."""
    if sys.platform in ("darwin", "win32"):
        return "SSH_CONNECTION" not in os.environ
    return bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def open_pages(host: str, port: int) -> None:
    """Open a server's pages by the loopback where it can, since that gives them the microphone."""
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    if is_there():  # on a thread, since a browser may not return until it is closed
        threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

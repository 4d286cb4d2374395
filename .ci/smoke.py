"""python .ci/smoke.py PATH/TO/voicegm: does an installed voicegm play, print and serve?"""

import json
import os
import ssl
import subprocess
import sys
import tempfile
import threading
import urllib.request
from pathlib import Path

_PATIENCE = 120  # seconds


def events(voicegm: str, command: str, lines: str = "") -> list[dict]:
    arguments = [voicegm, *command.split(), "--json"]
    done = subprocess.run(
        arguments, input=lines.encode(), stdout=subprocess.PIPE, check=True, timeout=_PATIENCE
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def play(voicegm: str) -> None:
    assert "whisper-small" in str(events(voicegm, "models"))
    played = events(voicegm, "play inicio --players Léa --typed --mute", "Léa: zèbre yoyo\n")
    assert [event["reason"] for event in played if event["event"] == "refused"] == ["letter"]
    roles = events(voicegm, "play linq --players A,B,C,D --lang en --typed --mute")
    assert sum(event.get("spy", False) for event in roles) == 2
    assert events(voicegm, "booklets")[0]["seats"] == 4


def serve(voicegm: str, *options: str) -> None:
    command = [voicegm, "serve", "--host", "127.0.0.1", "--port", "0", "--mute", "--json", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        watchdog = threading.Timer(_PATIENCE, server.kill)
        watchdog.start()
        try:
            serving = json.loads(server.stdout.readline())
            assert b"<html" in get(f"{serving['url']}/")
            assert b"import" in get(f"{serving['url']}/static/main.js")
            assert b"<svg" in get(f"{serving['url']}/face?id=1F41D")
            assert get(f"{serving['url']}/font.ttf")
            token = json.loads(get(f"{serving['url']}/api/tables", b"{}"))["token"]
            assert b"<svg" in get(f"{serving['url']}/api/invitation", token=token)
            if "--no-https" not in options:
                assert b"<html" in get(f"https://127.0.0.1:{serving['https_port']}/")
            server.terminate()
            assert server.wait() == 130
        finally:
            watchdog.cancel()
            server.kill()


def get(url: str, body: bytes | None = None, token: str = "") -> bytes:
    """With no proxy, and trusting the certificate that our own server has just made."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    handlers = (urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=context))
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
    request = urllib.request.Request(url, body, headers)
    with urllib.request.build_opener(*handlers).open(request, timeout=_PATIENCE) as answer:
        return answer.read()


def main(voicegm: str) -> None:
    with tempfile.TemporaryDirectory(prefix="soirée jeux ") as folder:
        os.chdir(folder)
        os.environ["VOICEGM_HOME"] = str(Path(folder) / "home")
        play(voicegm)
        serve(voicegm, "--no-https")
        serve(voicegm)
        os.chdir(Path.home())  # Windows cannot remove the current folder
    print("The installed voicegm plays and serves.")


if __name__ == "__main__":
    main(os.path.abspath(sys.argv[1]))

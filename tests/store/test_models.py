"""Fetching, against a server on this machine."""

import io
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import numpy as np
import pytest
import soundfile

from voicegm.store import catalogue
from voicegm.store.catalogue import Model

WEIGHTS = bytes(range(256)) * 400


def zipped():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("small/am/final.mdl", WEIGHTS)
    return archive.getvalue()


@pytest.fixture
def server(tmp_path, monkeypatch):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            start = int(self.headers.get("Range", "bytes=0-")[6:-1])
            site.starts.append(start)
            self.send_response(site.status or (206 if start else 200))
            self.send_header("Content-Length", str(len(site.body) - start))
            self.end_headers()
            self.wfile.write(site.body[start : site.cut])

        def log_message(self, *_):
            pass

    site = HTTPServer(("127.0.0.1", 0), Handler)
    site.body, site.cut, site.status, site.starts = zipped(), None, None, []
    address = f"http://127.0.0.1:{site.server_port}"
    models = (*catalogue.models(), Model("mini", "vosk", ("fr",), url=f"{address}/mini.zip"))
    monkeypatch.setattr(catalogue, "models", lambda: models)
    monkeypatch.setenv("HF_ENDPOINT", address)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "mes modèles"))
    threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
    yield site
    site.shutdown()
    site.server_close()


def ready(voicegm):
    return [model["name"] for model in voicegm("models", "--json").events if model["ready"]]


def test_a_model_is_fetched_once_listed_and_removed(server, voicegm):
    assert "model.zip" in voicegm("models", "fetch", "mini").err  # the progress bar
    voicegm("models", "fetch", "mini")
    assert (server.starts, ready(voicegm)) == ([0], ["mini"])
    voicegm("models", "remove", "mini")
    assert ready(voicegm) == []


def test_a_cut_download_is_reported_and_then_resumed(server, voicegm):
    server.cut = 50_000
    run = voicegm("models", "fetch", "mini")
    assert (run.code, ready(voicegm)) == (2, [])
    assert "cannot download mini" in run.err
    server.cut = None
    voicegm("models", "fetch", "mini")
    assert server.starts == [0, 49_999]
    assert (catalogue.named("mini").folder / "am/final.mdl").read_bytes() == WEIGHTS


def test_a_model_that_lost_part_of_a_file_is_fetched_again(server, voicegm):
    voicegm("models", "fetch", "mini")
    (catalogue.named("mini").folder / "am/final.mdl").write_bytes(b"short")
    assert ready(voicegm) == []
    voicegm("models", "fetch", "mini")
    assert ready(voicegm) == ["mini"]


@pytest.mark.parametrize(("status", "cause"), [(None, "damaged"), (404, "Not Found")])
def test_a_broken_first_run_ends_on_one_message(server, voicegm, tmp_path, status, cause):
    server.status, server.body = status, b"<html>Sign in to this network</html>"
    soundfile.write(tmp_path / "a.wav", np.zeros(1600), 16000)
    run = voicegm("hear", tmp_path / "a.wav")
    assert (run.code, run.err.count("voicegm:"), ready(voicegm)) == (2, 1, [])
    assert cause in run.err


def test_once_prepared_nothing_touches_the_network(voicegm, whisper, tmp_path, monkeypatch):
    monkeypatch.setattr("socket.socket.connect", lambda *_: pytest.fail("it went to the network"))
    soundfile.write(tmp_path / "a.wav", np.zeros(1600), 16000)
    assert voicegm("hear", tmp_path / "a.wav").code == 0

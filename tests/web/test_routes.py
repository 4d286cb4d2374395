"""Who may do what, and what is refused."""

import io
import json
import shutil
import socket
import ssl
from pathlib import Path

import httpx
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.web.server import bearer
from voicegm.web import app, limits

SAMPLES = Path(__file__).parents[1] / "samples"
FOUR = ("Lola", "Pedro", "Jack", "Bill")


@pytest.fixture(scope="module")
def linq(server):
    host, seats = server.table(*FOUR)
    server.ok(host, "start", game="linq")
    return host, seats


@pytest.mark.parametrize("path", sorted(set(app.POSTS) - {"tables", "join"}))
def test_no_route_obeys_a_forged_token(server, linq, path):
    body = {"text": "a", "game": "linq", "action": "add", "intent": "undo", "seats": ["a", "b"]}
    body |= {"seconds": 1, "microphone": True, "loudspeaker": True}
    for token in (None, linq[0][:7] + "x" * 32, linq[0][:6]):
        assert server.post(token, path, **body).status_code == 401


def test_only_the_host_ends_or_changes_a_game(server, linq):
    host, seats = linq
    before = server.view(host)
    body = {"game": "inicio", "action": "remove", "player": "Jack", "text": "", "seconds": 0}
    for path in ("start", "end", "seats", "devices"):
        refused = server.post(seats["Lola"], path, **body, microphone=True, loudspeaker=True)
        assert refused.status_code == 403
    for text in ("on arrête", "Jack s'en va", "Zoé nous rejoint", "plus fort"):
        server.ok(seats["Lola"], "say", text=text)
        assert server.said(host)[-1] == "Seul l'écran de la table peut faire ça."
    after = server.view(host)
    assert (after["players"], after["game"]["id"]) == (before["players"], before["game"]["id"])


def test_the_screen_gets_no_role_and_votes_for_no_phone(server, linq):
    host, seats = linq
    assert server.post(host, "role").status_code == 403
    assert server.post(host, "preview", text="mer").status_code == 403
    assert server.act(host, "vote", author="Lola", players=["Lola", "Jack"]).status_code == 403
    assert server.post(host, "seats", action="lend", player="Lola").status_code == 409
    assert server.post(seats["Jack"], "role", borrowed_by="Lola").status_code == 409
    server.ok(host, "say", text="revoir les rôles")
    assert "Ton rôle" not in json.dumps(server.first_message(host), ensure_ascii=False)


def test_every_role_is_as_long_in_bytes_and_in_sound(server, linq, synthesiser):
    roles = [server.post(token, "role") for token in linq[1].values()]
    assert sorted(role.json()["spy"] for role in roles) == [False, False, True, True]
    assert len({len(role.content) for role in roles}) == 1
    one_of_each = {r.json()["spy"]: token for r, token in zip(roles, linq[1].values(), strict=True)}
    spoken = [server.post(token, "role", spoken=True).content for token in one_of_each.values()]
    sounds = [soundfile.read(io.BytesIO(wav))[0] for wav in spoken]
    assert len(sounds[0]) == len(sounds[1])
    assert (sounds[0] != sounds[1]).any()


def test_a_seat_with_a_role_changes_phone_only_by_the_hosts_leave(server):
    host, seats = server.table("Lola", "Pedro")
    server.ok(host, "seats", action="add", player="Mamie")
    server.ok(host, "start", game="linq")
    for name, reason in (("lola", "name_taken"), ("MAMIE", "ask_the_host"), ("a:b", "bad_name")):
        assert server.post(None, "join", code=host[:6], name=name).json()["error"] == reason
    role = server.ok(seats["Lola"], "role")
    server.ok(host, "seats", action="release", player="Lola")
    assert server.post(seats["Lola"], "role").status_code == 401
    assert server.ok(server.ok(None, "join", code=host[:6], name="Lola")["token"], "role") == role


def test_a_late_phone_joins_linq_at_the_next_round(server):
    host, _ = server.table("Lola", "Pedro", "Jack")
    server.ok(host, "start", game="linq")
    server.ok(host, "say", text="nuage")
    late = server.ok(None, "join", code=host[:6], name="Zoé")["token"]
    assert server.post(late, "role").status_code == 409
    for line in (*["nuage"] * 5, *(f"{name}: je vote Lola et Jack" for name in FOUR[:3])):
        server.ok(host, "say", text=line)
    assert server.view(host)["game"]["seats"] == ["Lola", "Pedro", "Jack", "Zoé"]
    assert "Ton rôle" in server.ok(late, "role")["text"]


def test_tables_do_not_touch_each_other(server, linq):
    before = server.view(linq[0])["game"]["words"]
    host, seats = server.table("Lola")
    server.ok(host, "start", game="inicio")
    server.ok(seats["Lola"], "say", text="nuage")
    assert server.view(host)["game"]["name"] == "inicio"
    assert server.view(linq[0])["game"]["words"] == before


def test_an_opaque_card_is_sent_once_and_never_again(serve, write):
    rows = "".join(f"id{n},mot{n} autre{n},{'oui' * (n == 0)}\n" for n in range(6))
    server = serve("--deck", write("deck.csv", f"card,words,opaque\n{rows}"))
    host, _ = server.table("Lola")
    with server.http.stream("GET", "/api/events", headers=bearer(host)) as events:
        lines = filter(None, events.iter_lines())
        next(lines)
        server.ok(host, "start", game="inicio")
        assert "mot0" in next(lines)
    server.ok(host, "say", text="décris la table")
    later = str(server.first_message(host))
    assert ("mot0" in later, "id0" in later, "mot1" in later) == (False, False, True)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 421),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site"}, 403),
    ],
)
def test_another_sites_page_cannot_drive_it(server, headers, status):
    assert server.http.post("/api/tables", headers=headers).status_code == status


def test_guessing_codes_is_cut_short_even_for_the_right_one(serve):
    server = serve()
    host, _ = server.table()
    guesses = [server.post(None, "join", code=f"00000{n}", name="A").status_code for n in range(12)]
    assert guesses[:10] == [404] * 10 and guesses[-1] == 429
    forged = {"X-Forwarded-For": "10.0.0.9"}
    right = server.http.post("/api/join", json={"code": host[:6], "name": "A"}, headers=forged)
    assert right.status_code == 429


def test_too_much_is_refused_before_it_is_read(server, linq):
    with socket.create_connection(("127.0.0.1", server.port), 30) as connection:
        connection.sendall(
            b"POST /api/join HTTP/1.1\r\nHost: localhost\r\nContent-Length: 999999999\r\n\r\n"
        )
        assert b" 413 " in connection.recv(100)
    chunks = (b" " * limits.JSON_BYTES for _ in range(2))
    assert server.http.post("/api/join", content=chunks).status_code == 413
    assert server.post(linq[0], "say", text="a" * 501).status_code == 400


def test_a_flood_from_one_seat_stops_no_other(server):
    host, seats = server.table("Lola")
    flood = (server.post(seats["Lola"], "say", text="a").status_code for _ in range(5000))
    assert 429 in flood
    assert server.post(host, "say", text="aide").status_code == 200


def test_no_request_makes_it_fail(server):
    host, seats = server.table(*FOUR)
    words = st.sampled_from(
        [*FOUR, "linq", "inicio", "undo", "describe", "vote", "clue", "lend", "remove", "box"]
    )
    leaves = words | st.text(max_size=12) | st.integers() | st.booleans() | st.none()
    keys = ("text", "game", "variants", "action", "player", "intent", "name")
    bodies = st.fixed_dictionaries(
        {key: words | leaves | st.lists(leaves, max_size=2) for key in keys},
        optional=dict.fromkeys(("words", "players", "piles"), st.lists(leaves, max_size=2)),
    )
    paths = sorted(set(app.POSTS) - {"tables", "join", "leave", "speech", "devices"})

    @settings(max_examples=250)
    @given(st.sampled_from([host, *seats.values()]), st.sampled_from(paths), bodies)
    def send(token, path, body):
        assert server.post(token, path, **body).status_code < 500

    send()
    for path in (
        "/face?id=../deck.csv",
        "/emoji/..%2F..%2Fa.svg",
        "/static/../app.py",
        "/sounds/a.wav",
    ):
        assert server.http.get(path).status_code == 404


def test_https_serves_the_same_tables_under_a_certificate_for_this_machine(server, linq):
    trusted = ssl.create_default_context(
        cafile=Path(server.env["VOICEGM_HOME"]) / "certificate.pem"
    )
    trusted.verify_flags &= ~ssl.VERIFY_X509_STRICT
    url = f"https://127.0.0.1:{server.hello['https_port']}/api/role"
    response = httpx.post(url, headers=bearer(linq[1]["Lola"]), verify=trusted, trust_env=False)
    assert response.json() == server.ok(linq[1]["Lola"], "role")


def test_a_port_that_is_taken_is_named(voicegm, server):
    taken = voicegm("serve", "--host", "127.0.0.1", "--port", server.port)
    taken.assert_refused(str(server.port), "--port")


def test_a_table_of_version_1_opens_with_its_seats_and_standings(serve, home):
    for folder, sample, name in (
        ("tables", "table-1.json", "123456.json"),
        ("games", "game-1-linq.jsonl", "sample.jsonl"),
    ):
        (home / folder).mkdir(parents=True)
        shutil.copy(SAMPLES / sample, home / folder / name)
    newer = home / "tables" / "654321.json"
    newer.write_text('{"version": 2}')
    server = serve()
    view = server.view("123456.host")
    assert (view["game"]["name"], view["standings"]["wins"][0]) == ("linq", ["A", 1])
    assert server.first_message("123456.seat")["you"] == "A"
    assert ("newer voicegm" in server.log, newer.read_text()) == (True, '{"version": 2}')


def test_a_phones_vote_is_its_own_and_the_table_can_ask_who_is_awaited(server):
    host, seats = server.table("Ann", "Bob", "Cy")
    server.ok(host, "start", game="linq")
    for _ in range(6):
        server.ok(host, "say", text="nuage")
    server.ok(seats["Ann"], "act", intent="vote", players=["Ann", "Bob"])
    for text, answer in (
        ("Ann: je vote Bob et Cy", "Ann a déjà voté"),
        ("qui n'a pas voté", "On attend le vote de"),
        ("revoir les rôles", "sur son téléphone"),
    ):
        server.ok(host, "say", text=text)
        assert answer in server.said(host)[-1]
    server.ok(host, "say", text="annule")
    assert "Le vote de Ann est annulé." in server.said(host)


def test_linq_needs_one_phone_at_least_and_a_phone_that_leaves_gives_up_its_seat(server):
    host, _ = server.table()
    for name in "ABC":
        server.ok(host, "seats", action="add", player=name)
    assert "téléphone" in server.post(host, "start", game="linq").json()["text"]
    token = server.ok(None, "join", code=host.partition(".")[0], name="Di")["token"]
    server.ok(host, "start", game="linq")
    assert "téléphone prêté" in server.said(host)[-1]
    server.ok(token, "leave")
    assert [player["name"] for player in server.view(host)["players"]] == list("ABC")

"""Whatever one client sends, the party does not change and the others are served."""

import json
import re
import socket
import struct
import sys
from contextlib import ExitStack, suppress

import pytest
import websocket

from narrator.party.seats.claims import MOST_REQUESTS
from narrator.web import limits
from narrator.web.files import served_files
from tests.server.polling import PATH, Poller
from tests.server.staging import STILL, keyed_tv, planted, query
from tests.server.watched import Watched
from tests.support.needs import need
from tests.support.server import eventually
from tests.support.wire import PATIENCE, Dropped, Wire, seated, token_of

NOT_FRAMES = [
    *("4", "42", "42[]", "42{}", "42null", '42"act"', "42[[]]", '42[{"a":1}]', '42["act"', '42["nonsense",1]', "49"),
    *('42/other,["act",{}]', "43999[]", '451-["act",{"_placeholder":true,"num":0}]', "44{}"),
    *('42["disconnect"]', '42["disconnect","bye"]', '42["message"]', f'42["act",{"[" * 5000}', f"42{'9' * 200}[]"),
    f'42["connect",{{}},{json.dumps({"page": "phone", "token": token_of("bo")})}]',
]
NOT_PACKETS = ["40/other,{}", "40[]", "", "x", "9", "b!", "4" + "[" * 5000, b"\x00\xff"]


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    party = Watched(tmp_path_factory.mktemp("guards"))
    yield party
    party.server.kill()


@pytest.fixture
def server(party):
    party.note()
    yield party.server
    party.check()


def with_limits(tmp_path, **values):
    return planted(tmp_path, sitecustomize=f"from narrator.web import limits; vars(limits).update({values})")


def dial(server, first_bytes=b""):
    line = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    line.sendall(first_bytes)
    return line


def answer_to(server, request):
    with dial(server, request) as line, suppress(ConnectionError):
        line.shutdown(socket.SHUT_WR)
        return line.makefile("rb").read()
    return b""


def wait_until_closed(wire):
    wire.until(lambda: not wire.is_open)


def test_malformed_frames_on_a_websocket(server):
    stranger = Wire(server, "stranger")
    for frame in NOT_FRAMES:
        stranger.socket.send(frame)
    assert stranger.ask("career") == {"ok": True, "data": None}
    assert {frame["you"]["status"] for frame in stranger.frames} == {"stranger"}
    assert not stranger.room["players"][1]["online"]
    for packet in NOT_PACKETS:
        wire = Wire(server, "stranger")
        wire.socket.send_bytes(packet) if isinstance(packet, bytes) else wire.socket.send(packet)
        wire.drop()


def test_malformed_frames_by_polling(server):
    stranger = Poller(server)
    stranger.greet("stranger")
    for frame in NOT_FRAMES:
        stranger.post(frame)
    stranger.post('421["act",{"id":"a","phase":0}]')
    assert stranger.fetch("431")[0]["code"] == "bad_frame"
    for packet in (*NOT_PACKETS, "\x1e".join(["42[]"] * 100), "d=", b"42\xff"):
        Poller(server).post(packet)


@pytest.mark.parametrize(
    ("sender", "changes", "code"),
    [
        ("bo", {"phase": 0}, "stale"),
        ("bo", {"phase": 10**30}, "stale"),
        ("bo", {"id": "x" * 33}, "bad_frame"),
        ("bo", {"action": {"type": "pick", "target": "\ud83d"}}, "bad_frame"),
        ("bo", {"action": {"type": "end_game"}}, "not_host"),
        ("ana", {"action": {"type": "settings", "volume": float("nan")}}, "bad_frame"),
        ("stranger", {"name": "bo", "token": token_of("bo")}, "not_seated"),
    ],
)
def test_stale_and_forged_taps_on_both_transports(server, sender, changes, code):
    wire = Wire(server, sender)
    tap = wire.tap("pick", target="ed") | changes
    assert wire.reply(wire.send("act", tap))["code"] == code
    wire.drop()
    poller = Poller(server)
    poller.greet(sender)
    poller.post("421" + json.dumps(["act", tap]))
    assert poller.fetch("431")[0]["code"] == code
    poller.post("1")


def test_a_tv_with_a_players_token_is_only_a_tv(server):
    tv = Wire(server, "bo", page="tv")
    assert "secret" not in tv.you
    assert tv.attempt("pick", target="ed")["code"] == "not_seated"


def test_a_frame_over_the_limit_closes_its_connection(server):
    wire = Wire(server, "stranger")
    assert wire.attempt("claim", name="x" * (limits.LARGEST_FRAME - 200))["code"] == "no_such_player"
    oversized = "42" + json.dumps(["act", wire.tap("claim", name="bo") | {"padding": "x" * limits.LARGEST_FRAME}])
    wire.socket.send(oversized)
    wait_until_closed(wire)
    poller = Poller(server)
    poller.greet("stranger")
    assert not poller.post(oversized)
    with pytest.raises(Dropped):
        poller.fetch("43")


def test_of_many_frames_at_once_the_burst_is_accepted(serve, tmp_path):
    wire = Wire(serve(speed=STILL, env=with_limits(tmp_path, TAPS_A_SECOND=0.001)), "stranger")
    packets = [f"42{number}{json.dumps(['act', wire.tap('withdraw')])}" for number in range(70)]
    wire.socket.sock.sendall(b"".join(websocket.ABNF.create_frame(packet, 1).format() for packet in packets))
    codes = [wire.reply(number).get("code") for number in range(70)]
    assert codes == [None] * (limits.BURST - 1) + ["slow_down"] * (71 - limits.BURST)


def test_quick_taps_are_slowed_and_a_flood_is_cut_off(serve, tmp_path):
    server = serve(speed=STILL, env=with_limits(tmp_path, TAPS_A_SECOND=0.001))  # a slow machine must not refill it
    guest, wire, poller = seated(server, ["ana"])["ana"], Wire(server, "stranger"), Poller(server)
    replies = [wire.ask("career") for _ in range(limits.BURST)]
    assert [reply.get("code") for reply in replies] == [None] * (limits.BURST - 1) + ["slow_down"]
    assert wire.attempt("join", name="Bo")["code"] == "slow_down"
    with suppress(OSError, websocket.WebSocketException):
        for _ in range(limits.FLOOD):
            wire.socket.send("4junk")
    wait_until_closed(wire)
    assert not all(poller.post("\x1e".join(["4junk"] * 16)) for _ in range(20))
    guest.act("hear")
    assert len(guest.room["players"]) == 1


@pytest.mark.parametrize("frame", [b"\x81\x81\0\0\0\0" + b"3", b"\x8a\x80\0\0\0\0"], ids=["Engine.IO", "websocket"])
def test_a_flood_below_the_frame_counter_is_read_slowly(server, party, frame):
    """Pongs, as many as the system will take. A question behind them waits, while the guest does not."""
    wire = Wire(server, "stranger")
    wire.socket.sock.sendall(frame * 10_000)  # at the metered rate, half a minute's worth
    question = wire.send("ask", {"type": "career"})
    for _ in range(3):
        party.check()
    assert question not in wire._acks
    wire.socket.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    wire.drop()


def test_a_client_that_never_reads_is_dropped(server):
    poller = Poller(server)
    for _ in range(limits.MOST_UNREAD // 16 + 1):
        poller.post("\x1e".join("5" * 16))  # each is answered with a frame
    eventually(lambda: not poller.post("3"))  # pongs alone would keep it alive


def test_requests_that_are_never_finished_or_never_read(server, party):
    sid = Poller(server).path.encode()
    with ExitStack() as lines:
        for request in (
            b"GET / HT",
            b"GET / HTTP/1.1\r\nHost: a",
            b"POST %b HTTP/1.1\r\nHost: a\r\nContent-Length: 100\r\n\r\n42" % sid,
            b"GET /vendor/socket.io.js HTTP/1.1\r\nHost: a\r\n\r\n" * 200,
        ):
            line = lines.enter_context(dial(server, request))
            line.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # and then reset
        assert Wire(server, "stranger").ask("career")["ok"]
        party.check()


def test_idle_sockets_shut_nobody_out(server):
    with ExitStack() as lines:
        idle = [lines.enter_context(dial(server)) for _ in range(limits.MOST_SOCKETS + 20)]
        assert server.get("/")[0].status == 200
        assert Wire(server, "stranger").ask("career")["ok"]
        assert idle[0].recv(1) == b""


def test_running_out_of_files_does_not_end_the_server(serve):
    need(sys.platform == "linux", "only Linux can limit another process's files")
    import resource

    server = serve()
    guest = seated(server, ["ana"])["ana"]
    resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE, (40, 40))
    with ExitStack() as lines:
        for _ in range(60):
            lines.enter_context(dial(server))
        for _ in range(40):
            guest.ask("career")
    assert server.get("/healthz")[0].status == 200


@pytest.mark.parametrize("limit", ["MOST_CONNECTIONS", "MOST_FROM_ONE_ADDRESS"])
def test_connections_are_counted_and_given_back(serve, tmp_path, limit):
    server = serve(speed=STILL, env=with_limits(tmp_path, **{limit: 3}))
    ana, bo, _ = seated(server, ["ana", "bo", "cy"]).values()
    with pytest.raises(Dropped, match="too many pages"):
        Poller(server)
    bo.drop()
    ana.until(lambda: not ana.room["players"][1]["online"])
    bo.connect()
    assert bo.you["name"] == "bo"


def test_requests_for_the_host_and_questions_for_the_database_are_capped(serve, tmp_path):
    server = serve(speed=STILL, env=with_limits(tmp_path, MOST_READERS=0))
    ana = seated(server, ["ana", "bo"])["ana"]
    replies = [Wire(server, f"stranger {number}").attempt("claim", name="bo") for number in range(MOST_REQUESTS + 1)]
    assert [reply.get("code") for reply in replies] == [None] * MOST_REQUESTS + ["too_many_requests"]
    assert ana.ask("history")["code"] == "slow_down"
    assert len(ana.you["host"]["requests"]) == MOST_REQUESTS
    assert server.get("/records/1.json")[0].status == 429


@pytest.mark.parametrize("origin", ["http://evil.test", "null", "http://127.0.0.1:1"])
def test_a_page_from_another_origin_cannot_connect(server, origin):
    url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
    with pytest.raises(websocket.WebSocketBadStatusException):
        websocket.create_connection(url, PATIENCE, origin=origin, http_no_proxy=["127.0.0.1"])
    response, _ = server.get(PATH, {"Origin": origin})
    assert (response.status, response.headers["Access-Control-Allow-Origin"]) == (400, None)


@pytest.mark.parametrize("path", ["/", "/tv", "/titles", "/qr/join.svg", "/healthz", "/missing"])
def test_every_answer_carries_the_policy(server, path):
    headers = server.get(path)[0].headers
    policy = dict(part.strip().split(" ", 1) for part in headers["Content-Security-Policy"].split(";"))
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'self'", "'none'")
    assert policy["connect-src"] == f"'self' ws://127.0.0.1:{server.port}"
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_only_the_pages_files_are_served(server):
    assert all(server.get(f"/{name}")[0].status == 200 for name in served_files())
    for path in (
        *("/duskfall.db", "/tv.key", "/pyproject.toml", "/phone/", "/phone/profile/titles.html", "/static/a.js"),
        *("/phone/../pyproject.toml", "/phone/%2e%2e/eslint.config.js", "/shared/..%2fhub.py", "/phone/..%5c..%5cx"),
        *("/vendor/preact/package.json", "/phone/app.js%00", "/%ff", f"/{server.folder}/tv.key", "/clips/..%2ftv.key"),
        *("/clips/0a.wav", "/records/-1.json", f"/records/{'9' * 5000}.json", f"/records/{2**63}.json"),
    ):
        assert server.get(path)[0].status in (404, 308), path


@pytest.mark.parametrize("host", [b"", b"a; script-src *", b"a b", b"[", b"\xff\xfe", b"a:b:c", b"a\r\n b", b"x" * 999])
def test_an_odd_host_header_gets_no_say_in_the_policy(server, host):
    for path in (b"/", b"/missing", b"//tv", PATH.encode()):
        answer = answer_to(server, b"GET %b HTTP/1.0\r\nHost: %b\r\n\r\n" % (path, host))
        assert int(answer.split()[1]) < 500
        for sources in re.findall(rb"connect-src (.*); base-uri", answer, re.DOTALL):
            assert re.fullmatch(rb"'self'( ws://[\w.:\[\]-]+)?", sources)


def test_what_is_not_http_leaves_the_terminal_clean(server):
    for request in (
        b"\x16\x03\x01\x02\x00\x01 a TLS hello\r\n\r\n",
        b"GET / HTTP/9.9\r\n\r\n",
        b"\x1b[2J\r\n\r\n",
        b"GET /" + b"x" * 20_000,
        b"GET / HTTP/1.1\r\n" + b"A: b\r\n" * 500 + b"\r\n",
        b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nUpgrade: websocket\r\nConnection: upgrade\r\n\r\n",
    ):
        assert b"200 OK" not in answer_to(server, request)


def test_no_token_or_key_is_printed_or_stored_and_no_role_is_printed(serve):
    server = serve(speed=STILL)
    phones = seated(server, ["ana", "bo", "cy", "di"])
    keyed_tv(server).act("start")
    server.restart()
    eventually(lambda: server.terminal.count("Phones join at") == 2)
    stored = repr(query(server, "SELECT state FROM parties UNION SELECT state FROM profiles"))
    assert "vampire" in stored
    for secret in (server.key, *map(token_of, phones)):
        assert secret not in server.terminal + stored
    assert not re.search("vampire|seer|villager", server.terminal, re.IGNORECASE)

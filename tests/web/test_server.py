"""What a running server answers, to browsers and to what only pretends to be one."""

import json
import re
import secrets
from http.client import HTTPConnection

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.serving import TIMEOUT
from trainer.screens.routes import SECTIONS
from trainer.web.file_requests import MAX_BYTES
from trainer.web.sockets import MAX_MESSAGE


def fetch(server, path, method="GET", body=None, source="127.0.0.1", **headers):
    connection = HTTPConnection("127.0.0.1", server.port, TIMEOUT, (source, 0))
    connection.request(method, path, body, {name.replace("_", "-"): each for name, each in headers.items()})
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def request(address="learn", **more):
    who = {"token": secrets.token_hex(32), "lang": "en", "utcOffset": 0, "base": "", "tab": "0"}
    return json.dumps(who | {"number": 1, "address": address, "memory": {}} | more)


def open_socket(server, path="/socket", origin=None):
    return connect(f"ws://127.0.0.1:{server.port}{path}", origin=origin, proxy=None, open_timeout=TIMEOUT)


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.recv(TIMEOUT)
    return closed.value.rcvd.code


@pytest.mark.parametrize("route", ["", *SECTIONS])
def test_pupils_get_the_plain_page_and_all_others_streamlits(server, route):
    page, for_pupils = fetch(server, f"/{route}").body.decode(), route in ("join", "homework", "friends")
    assert ("/plain.js" in page, "static/js/index" in page) == (for_pupils, not for_pupils)
    assert not re.search(r"""(src|href)=["'](https?:)?//""", page)


def test_the_clients_files_are_compressed_and_kept(server):
    for name in re.findall(r'href="(client/[^"]+(?:app\.js|\.css))"', fetch(server, "/join").body.decode()):
        response = fetch(server, f"/{name}", accept_encoding="gzip")
        assert response.getheader("content-encoding") == "gzip"
        assert "immutable" in response.getheader("cache-control")
    assert fetch(server, f"/{name.rpartition('/')[0]}/types.d.ts").status == 404


def test_a_request_is_answered_by_socket_and_by_post(server):
    with open_socket(server, origin=server.url) as socket:
        socket.send(sent := request())
        by_socket = json.loads(socket.recv(TIMEOUT))
    assert by_socket["title"] == "Learn · Durak Trainer"
    assert json.loads(fetch(server, "/request", "POST", sent).body) == by_socket


@pytest.mark.parametrize("origin", ["https://example.org", "null", "http://127.0.0.1:1"])
def test_another_sites_page_is_refused(server, origin):
    """At Streamlit's socket too, or it would ask outside hosts for this machine's address."""
    for path in ("/socket", "/_stcore/stream"):
        with pytest.raises(InvalidStatus, match="403"), open_socket(server, path, origin):
            pass
    assert fetch(server, "/request", "POST", request(), origin=origin).status == 403


@pytest.mark.parametrize(
    ("message", "code"),
    [("x" * (MAX_MESSAGE + 1), 1009), (b"bytes", 1009), ("{", 1008), ("[" * 20_000, 1008), ("{}", 1008)],
    ids=["long", "binary", "broken", "deep", "empty"],
)
def test_a_message_that_the_client_never_sends_closes_the_socket(server, message, code):
    with open_socket(server) as socket:
        socket.send(message)
        assert closing_code(socket) == code


def test_a_post_past_the_limit_is_refused_unread(server):
    assert fetch(server, "/request", "POST", content_length=str(MAX_BYTES + 1)).status == 413
    assert fetch(server, "/request", "POST", "{").status == 400


def test_the_cookie_takes_the_offered_token_once_and_then_goes_before_any_other(server):
    old, new, name = secrets.token_hex(32), secrets.token_hex(32), f"durak-trainer-{server.port}"
    russian = {"kind": "press", "id": "language"}
    fetch(server, "/request", "POST", request(token=old, event=russian))
    given = fetch(server, "/cookie", "POST", origin=server.url, x_token=old)
    assert (given.body, given.getheader("set-cookie")) == (
        b"false",
        f"{name}={old}; HttpOnly; Max-Age={400 * 24 * 3600}; SameSite=lax",
    )
    headers = {"origin": server.url, "cookie": f"{name}={old}"}
    renewed = fetch(server, "/cookie", "POST", x_token=new, **headers)
    assert (renewed.body, renewed.getheader("set-cookie")) == (b"true", given.getheader("set-cookie"))
    assert json.loads(fetch(server, "/request", "POST", request(token=new), **headers).body)["lang"] == "ru"
    assert fetch(server, "/cookie", "POST", x_token="short").status == 400


def test_health_says_that_the_database_takes_writes(server):
    response = fetch(server, "/health")
    assert (response.status, json.loads(response.body)) == (200, {"database": "ok"})

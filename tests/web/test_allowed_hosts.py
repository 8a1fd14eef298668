"""Which names are answered. Every request goes to a loopback port, and only its `Host` varies."""

import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.serving import TIMEOUT, Server
from tests.web.test_server import fetch, request


@pytest.mark.slow
@pytest.mark.parametrize("host", ["localhost", "LOCALHOST.:1", "127.0.0.1:8501", "[::1]:8501"])
def test_loopback_is_answered(server, host):
    assert fetch(server, "/join", host=host).status == 200


@pytest.mark.parametrize("host", ["other.example", "localhost.other.example", "192.0.2.7", "", "[", "a" * 99])
def test_any_other_name_is_refused_with_the_cause(server, host):
    for path in ("/", "/join", "/health"):
        response = fetch(server, path, host=host)
        assert response.status == 403 and b"--public-url" in response.body
    assert fetch(server, "/request", "POST", request(), host=host, origin=f"http://{host}").status == 403


@pytest.mark.parametrize("path", ["/socket", "/_stcore/stream"])
def test_so_is_a_socket_from_a_page_under_that_name(server, path):
    line = socket.create_connection(("127.0.0.1", server.port))
    with pytest.raises(InvalidStatus, match="403"):
        connect(f"ws://other.example{path}", sock=line, origin="http://other.example", open_timeout=TIMEOUT)


def test_a_proxy_may_ask_whether_the_process_is_up_under_any_name(server):
    assert fetch(server, "/_stcore/health", host="trainer-1:8501").status == 200


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "ours"),
    [
        ({"arguments": ["--public-url", "https://Дурак.example:8443/app"]}, "xn--80ahtwo.example:8443"),
        ({"script": "app.py", "arguments": ["--server.allowedHosts=*.school.example"]}, "a.school.example"),
    ],
    ids=["durak-trainer", "streamlit run"],
)
def test_the_public_name_is_answered(tmp_path, options, ours):
    server = Server(tmp_path, **options).start()
    try:
        assert [fetch(server, "/health", host=host).status for host in (ours, "other.example")] == [200, 403]
    finally:
        server.kill()


def test_streamlit_has_no_complaint_about_its_settings(server):
    assert fetch(server, "/health").status == 200 and "config option" not in server.output()

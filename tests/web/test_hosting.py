"""The trainer as a process among others: its limits, its stop, its health, and the proxy in front of it."""

import json
import resource
import signal
from contextlib import ExitStack
from itertools import count

import pytest

from tests.screens.school import enter, open_room, with_lesson
from tests.serving import TIMEOUT, Server, wait_for
from tests.store.faulty_line import FaultyLine
from tests.web.remote import RemoteUser
from tests.web.test_server import fetch, request
from trainer.people.rate_limit import PER_ADDRESS
from trainer.store import Store, rooms
from trainer.store.sqlite import FILE_NAME


@pytest.fixture
def start(tmp_path):
    def started(*arguments, **popen):
        ending.callback(Server.kill, server := Server(tmp_path, arguments, **popen).start())
        return server

    with ExitStack() as ending:
        yield started


@pytest.mark.slow
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl+C", "SIGTERM"])
def test_after_a_clean_stop_during_a_class_one_file_holds_everything(start, stop):
    server = start()
    link = open_room(with_lesson(RemoteUser(server.url)), "live")
    enter(RemoteUser(server.url).open(link), "Anna")
    server.process.send_signal(stop)
    server.process.wait(TIMEOUT)
    assert [file.name for file in server.data_dir.iterdir()] == [FILE_NAME]
    [pupil] = Store(server.data_dir).read(rooms.read_changes, link.partition("=")[2]).pupils
    assert pupil.nickname == "Anna" and "Traceback" not in server.output()


@pytest.mark.slow
def test_more_pupils_get_in_than_the_usual_limit_on_open_files(start):
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    server = start(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (64, most)))
    pupils = [RemoteUser(server.url).open("join") for _ in range(80)]
    assert all(pupil.blocks("Form") for pupil in pupils)
    for pupil in pupils:
        pupil.close()


@pytest.mark.slow
def test_a_cause_is_told_at_the_start_and_health_follows_the_database(start, cluster):
    with FaultyLine(cluster.port) as line:
        line.cut()
        server = start("--database-url", cluster.url(cluster.new_database(), "postgres:hunter2", line.port))
        wait_for(lambda: "The PostgreSQL server does not answer." in server.output())
        response = fetch(server, "/health")
        assert (response.status, json.loads(response.body)) == (503, {"database": "unreachable"})
        line.mend()
        wait_for(lambda: fetch(server, "/health").status == 200)
    assert "hunter2" not in server.output()


@pytest.mark.slow
def test_only_a_trusted_proxy_is_believed_about_who_is_guessing(start):
    server = start("--trusted-proxy", "127.0.0.2")

    def barred(proxy, visitor):
        guess = request("join", event={"kind": "submit", "id": "code", "values": {"code": "1"}})
        return b"Too many" in fetch(server, "/request", "POST", guess, proxy, x_forwarded_for=visitor).body

    assert next(tries for tries in count() if barred("127.0.0.2", "192.0.2.1")) == PER_ADDRESS
    assert not barred("127.0.0.2", "192.0.2.2")
    assert [barred("127.0.0.3", f"192.0.2.{n}") for n in range(10, 11 + PER_ADDRESS)][-2:] == [False, True]

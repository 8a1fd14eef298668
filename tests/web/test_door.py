"""Letting phones in, with two more loopback addresses standing for the computer and a phone on the Wi-Fi."""

import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

from tests.serving import Server, wait_for
from tests.web.remote import RemoteUser

COMPUTER, PHONE = "127.0.0.2", "127.0.0.3"
LAUNCH = f"""
import sys, webbrowser, trainer.web.hosting
trainer.web.hosting.lan_addresses = lambda: ["{COMPUTER}"]
webbrowser.open = lambda address: print("opened", address, flush=True)
from trainer.cli import main
main()
"""


@pytest.fixture
def server(tmp_path):
    started = Server(tmp_path, ["--from-icon"], launcher=[sys.executable, "-c", LAUNCH]).start()
    yield started
    started.kill()


def reachable(server):
    with socket.socket() as probe:
        return probe.connect_ex((COMPUTER, server.port)) == 0


def test_the_button_lets_phones_in_until_the_next_start(server):
    teacher = RemoteUser(server.url).open("class?lesson=beating").press("open-live")
    room = teacher.address
    assert not reachable(server)
    teacher.follow("Let phones in").press("open")
    assert f"http://{COMPUTER}:{server.port}/join" in teacher.text and "Try it with one phone" in teacher.text

    phone = RemoteUser(f"http://{COMPUTER}:{server.port}", source_address=(PHONE, 0)).open("phones")
    teacher.until(lambda: "1 phone has come in" in teacher.text)
    assert not phone.blocks("Action Confirm")
    phone.send({"kind": "press", "id": "close"}).send({"kind": "press", "id": "stop"})
    assert reachable(server)
    assert teacher.follow("Carry on").address == room
    assert teacher.block("Copyable")["text"].startswith(f"http://{COMPUTER}:{server.port}/join?room=")

    teacher.open("phones").press("close")
    assert not reachable(server)
    teacher.press("open")
    assert reachable(server)
    teacher.press("stop")
    wait_for(lambda: server.process.poll() is not None)
    assert "Traceback" not in server.output()
    assert not reachable(server.start())


def test_a_second_click_opens_the_trainer_that_is_running(server):
    command = [sys.executable, "-c", LAUNCH, "--from-icon", "--port", str(server.port)]
    second = subprocess.run(
        [*command, "--data-dir", server.data_dir], capture_output=True, text=True, timeout=40
    )
    assert (second.returncode, second.stdout) == (0, f"opened {server.url}\n")


def test_another_sites_name_for_this_computer_is_refused(server):
    def status(host):
        connection = HTTPConnection("127.0.0.1", server.port)
        connection.request("GET", "/health", headers={"Host": host})
        return connection.getresponse().status

    assert (status(f"localhost:{server.port}"), status(f"other.example:{server.port}")) == (200, 403)

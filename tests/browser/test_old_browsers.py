"""A lesson and a class in Chromium without iterator helpers, as before version 122, and in WebKit."""

import pytest

from tests.browser.phones import Chromium, webkit
from tests.screens.school import open_room, with_lesson
from tests.web.remote import RemoteUser
from trainer.course import Attempt, find
from trainer.engine import read_move

STEP = find("beating-same-suit").exercise
NO_HELPERS = """
const shared = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
for (const name of Object.getOwnPropertyNames(shared)) delete shared[name];
delete window.Iterator;
"""


@pytest.fixture(params=["old Chromium", "WebKit"])
def phone(request, tmp_path):
    if request.param == "WebKit":
        with webkit(tmp_path) as opened:
            yield opened
    else:
        old = Chromium(request.getfixturevalue("visit")("/join"))
        old.page.context.add_init_script(NO_HELPERS)
        yield old
        assert not old.evaluate("Boolean([].values().map)")


def test_a_lesson_and_a_class(phone, server):
    address = f"{server.url}/learn?step={STEP.id}"
    phone.goto(address)
    phone.tap_table(read_move(Attempt.start(STEP).solution).cards[0])
    phone.is_told("right")
    assert phone.evaluate("location.href") == address
    assert phone.evaluate("Boolean(document.querySelector('.stApp')) === Boolean([].values().map)")

    link = open_room(teacher := with_lesson(RemoteUser(server.url)), "live")
    phone.goto(f"{server.url}/{link}")
    phone.enter("nickname", "Anna")
    teacher.until(lambda: "Anna" in teacher.text).follow("Begin")
    phone.tap_table("JS")
    teacher.until(lambda: "Answered: 1 of 1" in teacher.text).table.press("forward")
    phone.is_told("right")
    teacher.close()

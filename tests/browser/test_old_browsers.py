"""A lesson and a class in Chromium without iterator helpers, as before version 122, and in WebKit."""

import time

import pytest

from tests.browser.webkit import webkit
from tests.screens.school import open_room, with_lesson
from tests.web.remote import RemoteUser
from trainer.course import Attempt, find
from trainer.engine import read_move

STEP = find("beating-same-suit").exercise
TABLE = "document.querySelector('durak-table[data-state=idle]')?.shadowRoot"
NO_HELPERS = """
const shared = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
for (const name of Object.getOwnPropertyNames(shared)) delete shared[name];
delete window.Iterator;
"""


class OldChromium:
    def __init__(self, page):
        page.context.add_init_script(NO_HELPERS)
        self._page, self.evaluate, self.wait_for = page, page.evaluate, page.wait_for_function

    def goto(self, url):
        self._page.goto(url, wait_until="commit")

    def click(self, script):
        self.wait_for(script).as_element().click()

    def type(self, script, text):
        self.wait_for(script).as_element().type(text)


@pytest.fixture(params=["old Chromium", "WebKit"])
def phone(request, tmp_path):
    if request.param == "WebKit":
        with webkit(tmp_path) as opened:
            yield opened
    else:
        yield (old := OldChromium(request.getfixturevalue("visit")("/join")))
        assert not old.evaluate("Boolean([].values().map)")


def tap_card(phone, card):
    phone.wait_for(f"Boolean({TABLE})")
    time.sleep(0.5)  # or it could pass for the second half of a double tap
    phone.click(f"{TABLE}?.querySelector('[data-card=\"{card}\"]')")


def test_a_lesson_and_a_class(phone, server):
    address = f"{server.url}/learn?step={STEP.id}"
    phone.goto(address)
    tap_card(phone, read_move(Attempt.start(STEP).solution).cards[0])
    phone.wait_for(f"{TABLE}?.querySelector('.verdict').dataset.tone === 'right'")
    assert phone.evaluate("location.href") == address
    assert phone.evaluate("Boolean(document.querySelector('.stApp')) === Boolean([].values().map)")

    link = open_room(teacher := with_lesson(RemoteUser(server.url)), "live")
    phone.goto(f"{server.url}/{link}")
    phone.type("document.querySelector('input[name=nickname]')", "Anna")
    phone.click("document.querySelector('form button')")
    teacher.until(lambda: "Anna" in teacher.text).follow("Begin")
    tap_card(phone, "JS")
    teacher.until(lambda: "Answered: 1 of 1" in teacher.text).table.press("forward")
    phone.wait_for(f"{TABLE}?.querySelector('.verdict').dataset.tone === 'right'")
    teacher.close()

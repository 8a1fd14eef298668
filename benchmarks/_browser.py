"""Chromium as a phone, a bare one-button Streamlit page, and timing a tap on either."""

import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, Playwright

from trainer.course import Attempt, Exercise, Goal, essentials
from trainer.course.drills import first_answers
from trainer.engine import read_move

TAPS = 80
_BARE_PAGE = """
import streamlit as st
st.session_state["taps"] = st.session_state.get("taps", 0) + st.button("Tap")
st.text(f"taps {st.session_state['taps']}")
"""
# From the finger lifting to the first frame drawn after the answer is in the page.
_STOPWATCH = """(node, attribute) => {
  const before = node.textContent;
  const answered = () =>
    attribute ? node.getAttribute(attribute) !== "waiting" : node.textContent !== before;
  window.lap = new Promise((resolve, reject) => addEventListener("pointerup", ({ timeStamp }) => {
    setTimeout(() => reject(new Error("The tap got no answer.")), 10000);
    let asked = !attribute;
    const watcher = new MutationObserver(() => {
      asked ||= !answered();
      if (!asked || !answered()) return;
      watcher.disconnect();
      requestAnimationFrame(() => resolve(performance.now() - timeStamp));
    });
    watcher.observe(node, { attributes: true, characterData: true, childList: true, subtree: true });
  }, { capture: true, once: true }));
}"""
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(
        executable_path=os.environ.get("CHROMIUM") or shutil.which("chromium"), args=_QUIET
    )


def bare_command(folder: Path) -> list[str]:
    (folder / "bare.py").write_text(_BARE_PAGE, encoding="utf-8")
    return [
        sys.executable,
        "-m",
        "streamlit",
        "run",
        str(folder / "bare.py"),
        "--server.headless=true",
        "--server.port",
    ]


def bare_tap(page: Page) -> float:
    page.locator("[data-test-script-state=notRunning] [data-testid=stText]").wait_for()
    page.locator("[data-testid=stText]").evaluate(_STOPWATCH)
    page.locator(".stButton button").click()
    return float(page.evaluate("window.lap"))


def tap(page: Page, route: str, exercise: Exercise) -> float:
    page.evaluate(
        "(to) => { history.pushState({}, '', to); dispatchEvent(new PopStateEvent('popstate')); }",
        route + exercise.id,
    )
    page.locator(f"#trainer:not([data-busy]) durak-table[data-scene^='{exercise.id}/']").wait_for()
    page.keyboard.press("Escape")
    page.locator("durak-table[data-state=idle]").wait_for()
    page.wait_for_timeout(500)  # or it could pass for the second half of a double tap
    # Half the tries are right, and the rest are any card or word at all.
    rng, attempt = Random(exercise.id), Attempt.start(exercise)
    tries = [each for each in first_answers(exercise) if attempt.game.position.table or each != "pass"]
    move = read_move(rng.choice([attempt.solution, rng.choice(tries)]))
    page.locator("durak-table").evaluate(_STOPWATCH, "data-state")
    if move.cards:
        page.locator(f"[data-card='{move.cards[0]}']").click(position={"x": 6, "y": 20})
    else:
        page.locator(f"[data-button={move}]").click()
    return float(page.evaluate("window.lap"))


def one_tap(exercises: Sequence[Exercise]) -> list[Exercise]:
    """Those whose first answer is a move that takes one tap, so that there is one moment to time from."""

    def fits(exercise: Exercise) -> bool:
        position = Attempt.start(exercise).game.position
        choices = position.defending and (len(position.unbeaten) > 1 or position.rules.transfer)
        simple = not choices and not position.rules.several_at_once and exercise.ask != "transfer"
        return simple and isinstance(exercise.question, Goal) and position == exercise.position

    return list(filter(fits, exercises[: 4 * TAPS]))[:TAPS]


def first_step() -> str:
    return f"learn?step={essentials()[0].exercise.id}"


@contextmanager
def phone(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        yield context.new_page()

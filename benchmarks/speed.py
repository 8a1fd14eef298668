"""The app in Chromium, beside a bare one-button Streamlit page."""

import os
import shutil
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import Row
from benchmarks._serving import LOOPBACK, serving, trainer_command
from trainer.course import Attempt, Exercise, Goal, essentials, lessons, themes
from trainer.course.drills import first_answers
from trainer.engine import read_move

STARTS = 15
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
_BUTTON = "document.querySelector('.stButton button')"
_CARD = "document.querySelector('durak-table')?.shadowRoot.querySelector('[data-card][role=button]')"
_HOSTS = (("in Streamlit", "", 1.3), ("on the plain page", "plain", 1.0))  # with the ratio that is asked
_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def run() -> list[Row]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        (folder / "bare.py").write_text(_BARE_PAGE, encoding="utf-8")
        bare = [sys.executable, "-m", "streamlit", "run", str(folder / "bare.py"), "--server.headless=true"]
        bare.append("--server.port")
        chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
        browser = playwright.chromium.launch(executable_path=chromium, args=_QUIET)
        return [_start(browser, bare, folder), *_taps(browser, bare, folder), *_weights(browser, folder)]


def _start(browser: Browser, bare: list[str], folder: Path) -> Row:
    def seconds(command: list[str], path: str, ready: str) -> float:
        with _phone(browser) as page:
            began = time.perf_counter()
            with serving(command) as (port, _):
                page.goto(f"http://{LOOPBACK}:{port}/{path}", wait_until="commit")
                page.wait_for_function(ready, polling=10)
                return time.perf_counter() - began

    rounds = [
        (seconds(bare, "", _BUTTON), seconds(trainer_command(folder / f"fresh-{n}"), _first_step(), _CARD))
        for n in range(1 + STARTS)
    ][1:]  # the first round fills the caches
    theirs, ours = (median(times) for times in zip(*rounds, strict=True))
    measured = f"{ours / theirs:.2f}× ({ours:.2f} s against {theirs:.2f} s)"
    return Row("command to first playable card, median", measured, "≤ 1.5×", ours <= 1.5 * theirs)


def _taps(browser: Browser, bare: list[str], folder: Path) -> Iterator[Row]:
    steps = [step for lesson in lessons() for step in lesson.exercises]
    puzzles = [puzzle for index in range(36) for theme in themes() for puzzle in theme.exercises[index:][:1]]
    with (
        serving(bare) as (bare_port, _),
        serving(trainer_command(folder / "taps")) as (port, _),
        _phone(browser) as bare_page,
        _phone(browser) as page,
    ):
        bare_page.goto(f"http://{LOOPBACK}:{bare_port}")
        for host, path, most in _HOSTS:
            page.context.clear_cookies()  # a new learner, to whom the same exercises are new
            page.goto(f"http://{LOOPBACK}:{port}/{path}", wait_until="networkidle")
            page.evaluate("localStorage.clear()")
            for what, route, exercises in (
                ("lessons", "learn?step=", steps),
                ("puzzles", "puzzles?id=", puzzles),
            ):
                # Turn about, so that whatever else the machine does falls on both.
                laps = [(_bare_tap(bare_page), _tap(page, route, each)) for each in _one_tap(exercises)]
                theirs, ours = (quantiles(times, n=20)[-1] for times in zip(*laps, strict=True))
                measured = f"{ours / theirs:.2f}× ({ours:.0f} ms against {theirs:.0f} ms)"
                label = f"tap to verdict in {what} {host}, p95 of {len(laps)}"
                yield Row(label, measured, f"≤ {most}×", ours <= most * theirs)


def _weights(browser: Browser, folder: Path) -> Iterator[Row]:
    with serving(trainer_command(folder / "weight")) as (port, _):
        base = f"http://{LOOPBACK}:{port}/"
        with _phone(browser) as teacher:
            teacher.goto(f"{base}class?lesson=beating")
            teacher.locator("[data-press=open-homework]").click()
            homework = teacher.locator(".dt-linkbox code").inner_text()
        for what, address, most in (("a pupil's", homework, 150), ("a lesson's", base + _first_step(), 1300)):
            size = _kilobytes_to_a_table(browser, address)
            yield Row(f"{what} first load", f"{size:.0f} kB", f"≤ {most} kB", size <= most)


def _kilobytes_to_a_table(browser: Browser, address: str) -> float:
    sizes: list[float] = []

    def frame(event: dict[str, Any]) -> None:
        data = event["response"]["payloadData"]
        sizes.append(len(data.encode()) if event["response"]["opcode"] == 1 else len(data) * 3 / 4)  # base64

    with _phone(browser) as page:
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        network.on("Network.webSocketFrameReceived", frame)
        page.goto(address, wait_until="networkidle")
        if "join" in address:
            page.locator("input[name=nickname]").fill("Anna")
            page.keyboard.press("Enter")
        page.locator("durak-table[data-state=idle]").wait_for()
    return sum(sizes) / 1000


def _bare_tap(page: Page) -> float:
    page.locator("[data-test-script-state=notRunning] [data-testid=stText]").wait_for()
    page.locator("[data-testid=stText]").evaluate(_STOPWATCH)
    page.locator(".stButton button").click()
    return float(page.evaluate("window.lap"))


def _tap(page: Page, route: str, exercise: Exercise) -> float:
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


def _one_tap(exercises: Sequence[Exercise]) -> list[Exercise]:
    """Those whose first answer is a move that takes one tap, so that there is one moment to time from."""

    def fits(exercise: Exercise) -> bool:
        position = Attempt.start(exercise).game.position
        choices = position.defending and (len(position.unbeaten) > 1 or position.rules.transfer)
        simple = not choices and not position.rules.several_at_once and exercise.ask != "transfer"
        return simple and isinstance(exercise.question, Goal) and position == exercise.position

    return list(filter(fits, exercises[: 4 * TAPS]))[:TAPS]


def _first_step() -> str:
    return f"learn?step={essentials()[0].exercise.id}"


@contextmanager
def _phone(browser: Browser) -> Iterator[Page]:
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        yield context.new_page()

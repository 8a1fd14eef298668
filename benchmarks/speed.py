"""The app in Chromium, beside a bare one-button Streamlit page."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks import Measurement
from benchmarks._browser import bare_command, bare_tap, first_step, launch, one_tap, phone, tap
from benchmarks._serving import LOOPBACK, serving, trainer_command
from trainer.course import lessons, themes

STARTS = 15
ROUNDS = 3  # through the same exercises, each time as a new learner
_BUTTON = "document.querySelector('.stButton button')"
_FRAME = "document.querySelector('.stBidiComponentIsolated')?.shadowRoot"
_CARD = _FRAME + "?.querySelector('durak-table')?.shadowRoot.querySelector('[data-card][role=button]')"
_HOSTS = (("in Streamlit", "", 1.5), ("on the plain page", "plain", 1.0))  # with the ratio that is asked


def run() -> list[Measurement]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        bare, browser = bare_command(folder), launch(playwright)
        return [_start(browser, bare, folder), *_taps(browser, bare, folder), *_weights(browser, folder)]


def _start(browser: Browser, bare: list[str], folder: Path) -> Measurement:
    def seconds(command: list[str], path: str, ready: str) -> float:
        with phone(browser) as page:
            began = time.perf_counter()
            with serving(command) as (port, _):
                page.goto(f"http://{LOOPBACK}:{port}/{path}", wait_until="commit")
                page.wait_for_function(ready, polling=10)
                return time.perf_counter() - began

    rounds = [
        (seconds(bare, "", _BUTTON), seconds(trainer_command(folder / f"fresh-{n}"), first_step(), _CARD))
        for n in range(1 + STARTS)
    ][1:]  # the first round fills the caches
    theirs, ours = (median(times) for times in zip(*rounds, strict=True))
    measured = f"{ours / theirs:.2f}× ({ours:.2f} s against {theirs:.2f} s)"
    return Measurement("command to first playable card, median", measured, "≤ 1.5×", ours <= 1.5 * theirs)


def _taps(browser: Browser, bare: list[str], folder: Path) -> Iterator[Measurement]:
    steps = [step for lesson in lessons() for step in lesson.exercises]
    puzzles = [puzzle for index in range(36) for theme in themes() for puzzle in theme.exercises[index:][:1]]
    with (
        serving(bare) as (bare_port, _),
        serving(trainer_command(folder / "taps")) as (port, _),
        phone(browser) as bare_page,
    ):
        bare_page.goto(f"http://{LOOPBACK}:{bare_port}")
        for host, path, most in _HOSTS:
            for what, route, exercises in (
                ("lessons", "learn?step=", steps),
                ("puzzles", "puzzles?id=", puzzles),
            ):
                laps = []
                for _ in range(ROUNDS):
                    with phone(browser) as page:
                        page.goto(f"http://{LOOPBACK}:{port}/{path}", wait_until="networkidle")
                        page.locator(".dt-start").wait_for()
                        # Interleaved, so that other load on the machine affects both.
                        laps += [(bare_tap(bare_page), tap(page, route, each)) for each in one_tap(exercises)]
                theirs, ours = (quantiles(times, n=20)[-1] for times in zip(*laps, strict=True))
                measured = f"{ours / theirs:.2f}× ({ours:.0f} ms against {theirs:.0f} ms)"
                label = f"tap to verdict in {what} {host}, p95 of {len(laps)}"
                yield Measurement(label, measured, f"≤ {most}×", ours <= most * theirs)


def _weights(browser: Browser, folder: Path) -> Iterator[Measurement]:
    with serving(trainer_command(folder / "weight")) as (port, _):
        base = f"http://{LOOPBACK}:{port}/"
        with phone(browser) as teacher:
            teacher.goto(f"{base}class?lesson=beating")
            teacher.get_by_role("button", name="Give as homework").click()
            homework = teacher.locator(".dt-linkbox code").inner_text()
        for what, address, most in (("a pupil's", homework, 150), ("a lesson's", base + first_step(), 1300)):
            size = _kilobytes_to_a_table(browser, address)
            yield Measurement(f"{what} first load", f"{size:.0f} kB", f"≤ {most} kB", size <= most)


def _kilobytes_to_a_table(browser: Browser, address: str) -> float:
    sizes: list[float] = []

    def frame(event: dict[str, Any]) -> None:
        data = event["response"]["payloadData"]
        sizes.append(len(data.encode()) if event["response"]["opcode"] == 1 else len(data) * 3 / 4)  # base64

    with phone(browser) as page:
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

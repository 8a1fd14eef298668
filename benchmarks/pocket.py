"""The pocket app in Chromium, beside bare Pyodide and a bare one-button Streamlit page.

Chromium's own throttle spares workers, so a slow phone is made by stopping the pages' processes three
quarters of the time.
"""

import gzip
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import Measurement
from benchmarks._browser import bare_command, bare_tap, launch, one_tap, phone, tap
from benchmarks._serving import LOOPBACK, serving
from trainer.course import lessons
from trainer.pocket.build import build
from trainer.pocket.downloads import PYODIDE

STARTS = 5
_STEPS = one_tap([step for lesson in lessons() for step in lesson.exercises])
_BARE_WORKER = f"""
import {{ loadPyodide }} from "./runtime/{PYODIDE}/pyodide.mjs";
await loadPyodide({{ lockFileContents: {{ info: {{ abi_version: "2026_0" }}, packages: {{}} }} }});
postMessage("ready");
"""
_BARE_PAGE = (
    '<script>new Worker("bare.js", { type: "module" }).onmessage = () => (window.ready = true)</script>'
)
_TABLE = "document.querySelector('durak-table[data-state=idle]')?.shadowRoot"


def run() -> list[Measurement]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        build(site := Path(name) / "site")
        size = (
            sum(len(gzip.compress(path.read_bytes(), 6)) for path in site.rglob("*") if path.is_file()) / 1e6
        )
        (site / "bare.js").write_text(_BARE_WORKER)
        (site / "bare.html").write_text(_BARE_PAGE)
        files = [sys.executable, "-m", "http.server", "--bind", LOOPBACK, "--directory", str(site)]
        rows, browser = (
            [Measurement("size, gzipped", f"{size:.1f} MB", "≤ 12 MB", size <= 12)],
            launch(playwright),
        )
        with serving(files) as (port, _), serving(bare_command(Path(name))) as (bare_port, _):
            for slowdown in (1, 4):
                rows += _measure(
                    browser, f"http://{LOOPBACK}:{port}/", f"http://{LOOPBACK}:{bare_port}", slowdown
                )
    return rows


def _measure(browser: Browser, base: str, streamlit: str, slowdown: int) -> Iterator[Measurement]:
    label = "" if slowdown == 1 else f", CPU slowed {slowdown} times"
    with phone(browser) as page, phone(browser) as bare_page:
        page.set_default_timeout(300_000)
        page.goto(f"{base}service.js")  # so that its process is there to be slowed
        bare_page.goto(streamlit)
        with _slowed(browser, slowdown):
            yield Measurement(
                f"first visit to a first judged answer{label}", f"{_first_answer(page, base, 0):.1f} s"
            )
            page.wait_for_timeout(12_000 * slowdown)  # it compiles the rest while its user reads
            rounds = [(_bare_start(page, base), _first_answer(page, base, 1 + n)) for n in range(STARTS)]
            theirs, ours = map(median, zip(*rounds, strict=True))
            measured = f"{ours / theirs:.2f}× ({ours:.2f} s against {theirs:.2f} s)"
            yield Measurement(
                f"cache to a first judged answer, median{label}", measured, "≤ 1.5×", ours <= 1.5 * theirs
            )

            page.wait_for_timeout(4000 * slowdown)
            laps = [(bare_tap(bare_page), tap(page, "learn?step=", step)) for step in _STEPS[1 + STARTS :]]
            theirs, ours = (quantiles(times, n=20)[-1] for times in zip(*laps, strict=True))
            measured = f"{ours / theirs:.2f}× ({ours:.0f} ms against {theirs:.0f} ms)"
            yield Measurement(f"tap to verdict, p95 of {len(laps)}{label}", measured, "≤ 1×", ours <= theirs)


def _bare_start(page: Page, base: str) -> float:
    """Its files come from the app's cache too."""
    began = time.perf_counter()
    page.goto(f"{base}bare.html", wait_until="commit")
    page.wait_for_function("window.ready", polling=10)
    return time.perf_counter() - began


def _first_answer(page: Page, base: str, step: int) -> float:
    began = time.perf_counter()
    page.goto(f"{base}learn?step={_STEPS[step].id}", wait_until="commit")
    page.locator("durak-table [data-card][role=button]").last.click(force=True)
    page.wait_for_function(f"{_TABLE}?.querySelector('.verdict').dataset.tone", polling=10)
    return time.perf_counter() - began


@contextmanager
def _slowed(browser: Browser, times: int) -> Iterator[None]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers, done = [each["id"] for each in processes if each["type"] == "renderer"], threading.Event()

    def throttle() -> None:
        while times > 1 and not done.is_set():
            for sign, seconds in ((signal.SIGSTOP, 0.002 * (times - 1)), (signal.SIGCONT, 0.002)):
                for pid in renderers:
                    with suppress(ProcessLookupError):
                        os.kill(pid, sign)
                time.sleep(seconds)

    (thread := threading.Thread(target=throttle)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()

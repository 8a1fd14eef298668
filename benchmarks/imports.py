"""A class's taps while the largest allowed progress file is imported, and then erased.

Thirty pupils answer, or take their answers back, all at once and three times a second. The file is as many
tries as fit in its limit, with keys in no order, which is the worst case for the indexes.
"""

import asyncio
import json
import time
from base64 import b64encode
from collections.abc import Awaitable
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from benchmarks import Measurement
from benchmarks._phones import Phone
from benchmarks._serving import serving, trainer_command
from benchmarks.class_load import lesson
from trainer.progress import backup
from trainer.web.startup import gc_paused

PUPILS, BYTES = 30, backup.MAX_BYTES
_PAUSE, _QUIET_SECONDS = 0.3, 10


def run() -> list[Measurement]:
    with TemporaryDirectory() as name:
        (Path(name) / "load.yaml").write_text(lesson(), encoding="utf-8")
        with serving(trainer_command(Path(name) / "data", "--content", name)) as (port, _), gc_paused():
            return asyncio.run(_measure(port))


async def _measure(port: int) -> list[Measurement]:
    teacher, owner = Phone(port, "class?lesson=load"), Phone(port, "progress?view=data")
    await teacher.open()
    await teacher.ask(kind="press", id="open-live")
    pupils = [Phone(port, f"join?room={teacher.address.partition('=')[2]}") for _ in range(PUPILS)]
    teacher.address += "&view=board"
    await teacher.ask()
    await teacher.tap(kind="press", id="skip")
    for number, phone in enumerate(pupils):
        await phone.open()
        await phone.ask(kind="submit", id="nickname", values={"nickname": f"Ученик {number}"})

    async def tap(phone: Phone, began: float) -> float:
        if ask := phone.scene["ask"]:
            await phone.tap(kind="beat", target=ask["targets"][0], cards=ask["cards"][:1])
        else:
            await phone.tap(kind="press", id="change")
        return time.monotonic() - began

    async def taps_during(work: Awaitable[object]) -> tuple[list[float], float]:
        task, times, began = asyncio.ensure_future(work), list[float](), time.monotonic()
        while not task.done():
            times += await asyncio.gather(*(tap(phone, time.monotonic()) for phone in pupils))
            await asyncio.sleep(_PAUSE)
        await task
        return times, time.monotonic() - began

    content, tries = _largest_file()
    file = {
        "name": "large.json",
        "size": len(content),
        "limit": BYTES,
        "content": b64encode(content).decode(),
    }
    await taps_during(asyncio.sleep(1))
    before, _ = await taps_during(asyncio.sleep(_QUIET_SECONDS))
    imported = await taps_during(owner.post(kind="upload", id="import", files=[file]))
    if "Загружено" not in json.dumps(owner.page, ensure_ascii=False):
        raise RuntimeError("The file was not imported.")
    erased = await taps_during(owner.post(kind="press", id="erase"))
    quiet = before + (await taps_during(asyncio.sleep(_QUIET_SECONDS)))[0]
    for phone in (teacher, *pupils):
        phone.close()
    rows = [Measurement("a tap in a quiet class: median, p95, longest", _figures(quiet))]
    for what, (times, seconds) in ((f"the import of {tries:,} tries", imported), ("their erasure", erased)):
        ratios = [figure(times) / figure(quiet) for figure in (median, _p95)]
        measured = f"{_figures(times)}: {ratios[0]:.2f}× and {ratios[1]:.2f}×"
        rows.append(Measurement(f"during {what} ({seconds:.0f} s)", measured, "≤ 2× both", max(ratios) <= 2))
    return rows


def _largest_file() -> tuple[bytes, int]:
    def file(count: int) -> bytes:
        keys = Random(0).sample(range(16**5), count)
        tries = [[f"{key:05x}", 1, f"#{key % 256:02x}", "beating", 1, "right", "", 0] for key in keys]
        whole = {"format": backup.FORMAT, "version": backup.VERSION, "tries": tries, "finished": []}
        return json.dumps(whole | {"bests": {}, "games": [], "documents": {}}, separators=(",", ":")).encode()

    count = (BYTES - len(file(0))) // (len(file(2)) - len(file(1)))
    return file(count), count


def _p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


def _figures(times: list[float]) -> str:
    return ", ".join(f"{figure(times) * 1000:.0f}" for figure in (median, _p95, max)) + " ms"

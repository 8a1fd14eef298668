"""A hundred tables of friends on one process, over loopback.

Two simulated people sit at each, and think for one to three seconds before every move. A move is timed from
its sending to its arrival at the other seat. The bare page is tapped in Chromium just before.
"""

import asyncio
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from benchmarks import Measurement
from benchmarks._browser import TAPS, bare_command, bare_tap, launch, phone
from benchmarks._phones import Phone
from benchmarks._serving import LOOPBACK, serving, trainer_command
from trainer.engine import Suit, by_cost, read_card
from trainer.web.startup import gc_paused, raise_open_file_limit

TABLES, MOVES = 100, 30


def run() -> list[Measurement]:
    raise_open_file_limit()
    with TemporaryDirectory() as name:
        with (
            sync_playwright() as playwright,
            serving(bare_command(Path(name))) as (port, _),
            phone(launch(playwright)) as page,
        ):
            page.goto(f"http://{LOOPBACK}:{port}")
            bare = quantiles([bare_tap(page) for _ in range(TAPS)], n=20)[-1]
        with serving(trainer_command(Path(name) / "data")) as (port, _), gc_paused():
            times = asyncio.run(_evening(port))
    ours = quantiles(times, n=20)[-1]
    measured = f"{ours / bare:.2f}× ({ours:.0f} ms against {bare:.0f} ms; median {median(times):.0f} ms)"
    return [
        Measurement(f"a move reaches the other seat, p95 of {len(times)}", measured, "≤ 2×", ours <= 2 * bare)
    ]


async def _evening(port: int) -> list[float]:
    tables = [await _sit_down(port) for _ in range(TABLES)]
    played = await asyncio.gather(*(_play(phones, Random(number)) for number, phones in enumerate(tables)))
    return [each for times in played for each in times]


async def _sit_down(port: int) -> list[Phone]:
    host = Phone(port, "friends")
    await host.open()
    await host.ask(kind="submit", id="name", values={"name": "Аня"})
    guest = Phone(port, host.address)
    await guest.open()
    await guest.ask(kind="submit", id="name", values={"name": "Боря"})
    await host.ask(kind="press", id="deal-")
    await guest.until(lambda: guest.scene)
    return [host, guest]


async def _play(phones: list[Phone], rng: Random) -> list[float]:
    times = []
    for _ in range(MOVES):
        await asyncio.sleep(rng.uniform(1, 3))
        mover, other = sorted(phones, key=lambda each: not each.scene["ask"])
        before, began = other.scene["felt"], time.perf_counter()
        tap = asyncio.create_task(mover.tap(**_move(mover)))
        await other.until(lambda: other.scene["felt"] != before)  # noqa: B023
        times.append(1000 * (time.perf_counter() - began))
        await tap
    return times


def _move(mover: Phone) -> dict[str, object]:
    felt, ask = mover.scene["felt"], mover.scene["ask"]
    trump = next(suit for suit in Suit if suit.letter == felt["trump"])
    hand = by_cost(map(read_card, ask["cards"]), trump)
    for target in ask["targets"]:
        covers = [str(card) for card in hand if card.beats(read_card(target), trump)]
        return {"kind": "beat", "target": target, "cards": covers[:1]} if covers else {"kind": "take"}
    return {"kind": "pass"} if felt["pairs"] else {"kind": "attack", "cards": [str(hand[0])]}

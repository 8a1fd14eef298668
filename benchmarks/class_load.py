"""A live class of simulated pupils on one server process, over loopback.

Each class gets a server of its own, which is killed at the end; the answers are then counted in its database.
Pupils answer one to five seconds after they see a question. Memory and CPU are read from Linux's /proc.
"""

import asyncio
import os
import time
from collections.abc import Coroutine, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, field
from math import ceil, inf
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qs

import yaml
from websockets.exceptions import ConnectionClosed

from benchmarks import Row
from benchmarks._screens import Screen
from benchmarks._serving import serving, trainer_command
from trainer.engine import pack, write_cards
from trainer.store import Store, rooms

CLASSES = ((30, False), (100, False), (300, False), (100, True))  # pupils, and whether the solver runs
QUESTIONS = 5
THINKING = (1, 5)  # seconds
ARRIVALS = 10  # a second
MOST_SECONDS = 600  # for one class

_GIVING_UP = (TimeoutError, ConnectionClosed)


@dataclass
class Measured:
    seen: list[float] = field(default_factory=list)  # seconds, as are the next two; inf for never
    acknowledged: list[float] = field(default_factory=list)
    solving: list[float] = field(default_factory=list)
    sent: set[tuple[str, int, str]] = field(default_factory=set)  # nickname, slide, answer
    room: str = ""
    cpu: float = 0  # the server's seconds for each second of the questions
    megabytes: float = 0


def run() -> list[Row]:
    return [row for pupils, solver in CLASSES for row in measure(pupils, solver)]


def measure(pupils: int, solver: bool) -> list[Row]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "load.yaml").write_text(_lesson(), encoding="utf-8")
        with serving(trainer_command(folder / "data", "--content", name)) as (port, pid):
            measured = asyncio.run(asyncio.wait_for(_hold_class(port, pid, pupils, solver), MOST_SECONDS))
        kept = len(measured.sent & _stored(folder, measured.room))
    due, seen, acknowledged = pupils * QUESTIONS, _p95(measured.seen), _p95(measured.acknowledged)
    rows = [
        Row("answers lost", f"{due - kept} of {due}", "0", kept == due),
        Row("a new question on 95% of screens", f"{seen:.2f} s", "≤ 1.5 s", seen <= 1.5),
        Row("an answer acknowledged, p95", f"{acknowledged * 1000:.0f} ms", "≤ 300 ms", acknowledged <= 0.3),
        Row("peak memory", f"{measured.megabytes:.0f} MB", "< 400 MB", measured.megabytes < 400),
        Row("server's CPU", f"{measured.cpu:.0%} of a core, {1000 * measured.cpu / pupils:.1f} ms/s a pupil"),
    ]
    if solver:
        rows.append(Row("the solver's time for a question", f"{sum(measured.solving) / QUESTIONS:.1f} s"))
    label, held = f"{pupils} pupils{' and the solver' * solver}", pupils == 100 and not solver
    rows = rows if held else [Row(row.what, row.measured) for row in rows]
    return [row._replace(what=f"{label}: {row.what}") for row in rows]


async def _hold_class(port: int, pid: int, count: int, solver: bool) -> Measured:
    measured, random = Measured(), Random(0)
    teacher = Screen(port, "class", "lesson=load")
    pupils: dict[str, Screen] = {}

    async def arrive(number: int) -> None:
        await asyncio.sleep(number / ARRIVALS)
        nickname = f"Ученик {number}"
        screen = pupils[nickname] = Screen(port, "join", f"room={measured.room}")
        await screen.open()
        await screen.submit("enter", nickname=nickname)
        await screen.until(lambda: screen.scene)

    async def answer(nickname: str, slide: int, asked: float) -> None:
        screen, seen, acknowledged = pupils[nickname], inf, inf
        with suppress(*_GIVING_UP):
            await screen.until(lambda: screen.scene.get("id") == f"{slide}/asked")
            seen = time.monotonic() - asked
            await asyncio.sleep(random.uniform(*THINKING))
            card, target = random.choice(screen.scene["ask"]["cards"]), screen.scene["ask"]["targets"][0]
            measured.sent.add((nickname, slide, f"beat {target} with {card}"))
            tapped = time.monotonic()
            await screen.tap("class", kind="beat", target=target, cards=[card])
            acknowledged = time.monotonic() - tapped
        measured.seen.append(seen)
        measured.acknowledged.append(acknowledged)

    async def ask() -> None:
        await teacher.tap("board", kind="press", id="skip")
        if solver:
            begun = time.monotonic()
            await teacher.tap("board", kind="press", id="solver")
            measured.solving.append(time.monotonic() - begun)

    try:
        await teacher.open()
        await teacher.submit("open-live")
        await teacher.widget("end")
        measured.room = parse_qs(teacher.query)["room"][0]
        teacher.query += "&view=board"
        await teacher.run()
        await teacher.until(lambda: teacher.scene)
        await _all(map(arrive, range(count)))
        begun, cpu = time.monotonic(), _cpu_seconds(pid)
        for slide in range(1, QUESTIONS + 1):
            asked = time.monotonic()
            await _all([ask(), *(answer(nickname, slide, asked) for nickname in pupils)])
            await teacher.tap("board", kind="press", id="forward")
            await _all(_revealed(screen, slide) for screen in pupils.values())
            await asyncio.sleep(1)
        measured.cpu = (_cpu_seconds(pid) - cpu) / (time.monotonic() - begun)
        measured.megabytes = _peak_megabytes(pid)
    finally:
        for screen in (teacher, *pupils.values()):
            screen.close()
    return measured


async def _all(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    """A screen that gives up waiting shows in the figures, as an answer lost."""
    for outcome in await asyncio.gather(*jobs, return_exceptions=True):
        if outcome is not None and not isinstance(outcome, _GIVING_UP):
            raise outcome


async def _revealed(screen: Screen, slide: int) -> None:
    await screen.until(lambda: screen.scene.get("id") == f"{slide}/0/")


def _lesson() -> str:
    """Something to watch while pupils arrive, then endgames large enough to keep the solver busy."""
    steps = []
    for number in range(QUESTIONS + 1):
        cards = Random(number).sample(list(pack()), 21)
        hands = [write_cards(cards[:10]), write_cards(cards[10:20])]
        position = {
            "rules": "perevodnoy",
            "trump": "H",
            "hands": hands,
            "attacker": 1,
            "table": str(cards[20]),
        }
        steps.append({"id": f"load-{number}", "position": position, "ask": "defend" if number else "watch"})
    return yaml.safe_dump({"id": "load", "title": "Load", "steps": steps})


def _stored(folder: Path, room: str) -> set[tuple[str, int, str]]:
    with closing(Store(folder / "data")) as store:
        names = {pupil.number: pupil.nickname for pupil in store.read(rooms.read_pupils, room)}
        return {(names[one.pupil], one.slide, one.answer) for one in store.read(rooms.read_answers, room)}


def _p95(values: list[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


def _cpu_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def _peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

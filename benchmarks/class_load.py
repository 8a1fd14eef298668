"""Live classes of simulated pupils, over loopback.

Every teacher asks at the same moment. Once all the pupils have the question, all answer at the same moment.
The servers are then killed, and the answers are counted in the database. Memory is read from Linux's /proc.
The load on two processes needs an empty PostgreSQL database, named in BENCHMARK_POSTGRES_URL.
"""

import asyncio
import os
import time
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import yaml

from benchmarks import Measurement
from benchmarks._phones import Phone
from benchmarks._serving import serving, trainer_command
from trainer.engine import pack, write_cards
from trainer.store import Store, rooms
from trainer.web.startup import gc_paused, raise_open_file_limit

QUESTIONS = 5
_MAX_JOINING = 20  # pupils at once


class Load(NamedTuple):
    pupils: int
    rooms: int
    question: float  # the targets, in seconds
    answer: float | None = None
    solver: bool = False
    processes: int = 1


LOADS = (
    Load(300, 1, question=0.3),
    Load(300, 1, question=0.3, solver=True),
    Load(1000, 10, question=1, answer=1),
    Load(2000, 60, question=1, processes=2),
)


@dataclass
class Measured:
    seen: list[float] = field(default_factory=list)  # seconds, as are the next two
    acknowledged: list[float] = field(default_factory=list)
    solving: list[float] = field(default_factory=list)
    sent: set[tuple[str, int, str]] = field(default_factory=set)  # nickname, slide, answer
    rooms: list[str] = field(default_factory=list)


def run() -> list[Measurement]:
    raise_open_file_limit()
    return [row for load in LOADS for row in measure(load)]


def measure(load: Load) -> list[Measurement]:
    label = f"{load.pupils} pupils" + (
        " and the solver" if load.solver else " on two processes" if load.processes > 1 else ""
    )
    database = os.environ.get("BENCHMARK_POSTGRES_URL") if load.processes > 1 else ""
    if database is None:
        return [Measurement(label, "not run", "needs BENCHMARK_POSTGRES_URL", False)]
    with TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "load.yaml").write_text(lesson(), encoding="utf-8")
        command = trainer_command(folder / "data", "--content", name, "--database-url", database)
        with ExitStack() as ending, gc_paused():
            ports, pids = zip(
                *(ending.enter_context(serving(command)) for _ in range(load.processes)), strict=True
            )
            measured = asyncio.run(_hold_classes(load, ports))
            megabytes = max(map(_peak_megabytes, pids))
        kept = len(measured.sent & _stored(database or folder / "data", measured.rooms))
    due, seen, acknowledged = load.pupils * QUESTIONS, _p95(measured.seen), _p95(measured.acknowledged)
    rows = [
        Measurement("answers lost", f"{due - kept} of {due}", "0", kept == due),
        _timed("a question on 95% of screens", seen, load.question),
        _timed("an answer acknowledged, p95", acknowledged, load.answer),
        Measurement(
            "a server's peak memory, with its workers", f"{megabytes:.0f} MB", "≤ 400 MB", megabytes <= 400
        ),
    ]
    if load.solver:
        rows.append(
            Measurement("the solver's time for a question", f"{sum(measured.solving) / QUESTIONS:.1f} s")
        )
    return [row._replace(what=f"{label}: {row.what}") for row in rows]


def _timed(what: str, seconds: float, most: float | None) -> Measurement:
    return Measurement(what, f"{seconds:.2f} s", f"≤ {most} s" if most else "", not most or seconds <= most)


async def _hold_classes(load: Load, ports: tuple[int, ...]) -> Measured:
    measured, random, joining = Measured(), Random(0), asyncio.Semaphore(_MAX_JOINING)
    teachers = [Phone(ports[number % len(ports)], "class?lesson=load") for number in range(load.rooms)]
    analyst, pupils = Phone(ports[0], "board?lesson=load"), dict[str, Phone]()

    async def arrive(number: int) -> None:
        async with joining:
            port, room = ports[number // load.rooms % len(ports)], measured.rooms[number % load.rooms]
            phone = pupils[nickname := f"Ученик {number}"] = Phone(port, f"join?room={room}")
            await phone.open()
            await phone.ask(kind="submit", id="nickname", values={"nickname": nickname})

    async def shown(phone: Phone, scene: str) -> float:
        await phone.until(lambda: phone.scene["id"] == scene)
        return time.monotonic()

    async def show(button: str, scene: str) -> list[float]:
        began = time.monotonic()
        pressed = asyncio.gather(*(teacher.tap(kind="press", id=button) for teacher in teachers))
        times = await asyncio.gather(*(shown(phone, scene) for phone in pupils.values()))
        await pressed
        return [each - began for each in times]

    async def answer(nickname: str, slide: int, began: float) -> None:
        phone = pupils[nickname]
        card, target = random.choice(phone.scene["ask"]["cards"]), phone.scene["ask"]["targets"][0]
        await phone.tap(kind="beat", target=target, cards=[card])
        measured.acknowledged.append(time.monotonic() - began)
        measured.sent.add((nickname, slide, f"beat {target} with {card}"))

    async def solve() -> None:
        """On a board of its own, so that it is at work already when the question goes out."""
        began = time.monotonic()
        for button in ("skip", "solver"):
            await analyst.tap(kind="press", id=button)
        measured.solving.append(time.monotonic() - began)

    await analyst.open()
    for teacher in teachers:
        await teacher.open()
        await teacher.ask(kind="press", id="open-live")
        measured.rooms.append(teacher.address.partition("=")[2])
        teacher.address += "&view=board"
        await teacher.ask()
    await asyncio.gather(*map(arrive, range(load.pupils)))
    for slide in range(1, QUESTIONS + 1):
        await asyncio.sleep(1)
        solving = asyncio.create_task(solve() if load.solver else asyncio.sleep(0))
        await asyncio.sleep(0.1)
        measured.seen += await show("skip", f"{slide}/asked")
        began = time.monotonic()
        await asyncio.gather(*(answer(nickname, slide, began) for nickname in pupils), solving)
        await show("forward", f"{slide}/0/")
    for phone in (analyst, *teachers, *pupils.values()):
        phone.close()
    return measured


def lesson(questions: int = QUESTIONS, seed: int = 0) -> str:
    """Something to watch while pupils arrive, then endgames large enough to keep the solver busy."""
    steps = []
    for number in range(questions + 1):
        cards = Random(100 * seed + number).sample(list(pack()), 21)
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


def _stored(place: Path | str, room_ids: list[str]) -> set[tuple[str, int, str]]:
    found = set()
    with closing(Store(place)) as store:
        for room in filter(None, (store.read(rooms.read_changes, id) for id in room_ids)):
            names = {pupil.number: pupil.nickname for pupil in room.pupils}
            found |= {(names[one.pupil], one.slide, one.answer) for one in room.answers}
    return found


def _p95(values: list[float]) -> float:
    return sorted(values)[ceil(0.95 * len(values)) - 1]


def _peak_megabytes(pid: int) -> float:
    workers = (
        child for file in Path(f"/proc/{pid}/task").glob("*/children") for child in file.read_text().split()
    )
    own = int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return own + sum(_peak_megabytes(int(worker)) for worker in workers)

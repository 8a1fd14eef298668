"""The progress page, the choice of a puzzle and the recording of a try, at 500 and at 50,000 tries."""

import json
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks import Measurement
from trainer.course import SKILLS, SLIPS, Attempt, themes
from trainer.course.drills import drill
from trainer.progress import Learner, backup
from trainer.progress.chooser import Chooser
from trainer.progress.days import to_timestamp
from trainer.screens.request import Request
from trainer.screens.site import Site
from trainer.screens.tab import Tab
from trainer.screens.visit import Browser
from trainer.store import Store

FEW, MANY = 500, 50_000
ROUNDS = 60


def run() -> list[Measurement]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        few, many = (_with_tries(Store(Path(folder) / str(count)), count) for count in (FEW, MANY))
        return [
            _compared("the progress page", _show_page, few, many),
            _compared("choosing the next puzzle", _choose, few, many),
            _compared("recording a try", _record, few, many),
        ]


def _with_tries(store: Store, count: int) -> Learner:
    """A try every five minutes up to now. One in ten is at a puzzle of the bank, until those run out."""
    now = to_timestamp(datetime.now(UTC))
    puzzles = [puzzle.id for theme in themes() for puzzle in theme.exercises]
    solved = Random(1).sample(puzzles, min(count // 10, len(puzzles)))
    tries = []
    for n in range(count):
        rng = Random(count - n)  # both histories end alike, or they would call for drills of different cost
        slip = rng.choice(list(SLIPS)) if rng.random() < 0.25 else ""
        exercise = solved[n] if n < len(solved) else f"#{n}"
        skill, outcome = (SLIPS[slip], "wrong") if slip else (rng.choice(SKILLS), "right")
        tries.append([f"{n}", now - (count - n) * 300 * 10**6, exercise, skill, 2, outcome, slip])
    learner = Learner(store, f"{count} tries")
    empty = json.loads(backup.export(learner))
    backup.merge(learner, json.dumps(empty | {"version": 1, "tries": tries, "finished": solved}).encode())
    return learner


def _compared(
    what: str, prepare: Callable[[Learner, int], Callable[[], object]], *pair: Learner
) -> Measurement:
    times: tuple[list[float], list[float]] = [], []
    for seed in range(ROUNDS):
        for learner, taken in zip(pair, times, strict=True):
            work, start = prepare(learner, seed), process_time()
            work()
            taken.append(process_time() - start)
    few, many = map(median, times)
    measured = f"{few * 1000:.1f} ms at {FEW}, {many * 1000:.1f} ms at {MANY:,}: {many / few:.2f}×"
    return Measurement(what, measured, "≤ 2×", many <= 2 * few)


def _show_page(learner: Learner, seed: int) -> Callable[[], object]:
    request = Request(Browser(learner.id), "tab", 1, "progress", {})
    return lambda: Tab(Site(learner.store)).answer(request)


def _choose(learner: Learner, seed: int) -> Callable[[], object]:
    return lambda: Chooser(learner, Random(seed)).for_you()


def _record(learner: Learner, seed: int) -> Callable[[], object]:
    attempt = Attempt.start(drill("ranking", Random(seed)))
    solved = attempt.answered(attempt.solution)
    return lambda: learner.record(solved)

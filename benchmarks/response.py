"""How long a hint and a review take."""

import subprocess
import sys
import tarfile
from collections.abc import Callable
from functools import partial
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks import Measurement
from benchmarks._games import deals, finished, level
from trainer.engine import Rules, Variant
from trainer.strategy import Level, chance_graph, is_quick, review
from trainer.strategy.counting import solved_ending
from trainer.strategy.evaluation import chances
from trainer.strategy.evaluation.lookahead import best_move
from trainer.strategy.lines import line_to_the_end, refutation
from trainer.strategy.reasons import reasons_for
from training.release import COMMIT, git

TABLES: tuple[tuple[Variant, int, int], ...] = (  # with the seats and the games
    ("podkidnoy", 2, 16),
    ("perevodnoy", 2, 12),
    ("podkidnoy", 4, 8),
)


def run() -> list[Measurement]:
    archive = BytesIO(git("archive", COMMIT, "trainer", "benchmarks"))
    with TemporaryDirectory() as release, tarfile.open(fileobj=archive) as files:
        files.extractall(release)
        return [*(_hints(Path(release), *table) for table in TABLES), *_reviews()]


def _hints(release: Path, variant: Variant, seats: int, games: int) -> Measurement:
    script = Path(__file__).with_name("_hint_time.py")
    command = [sys.executable, "-c", script.read_text("utf-8"), variant, str(seats), str(games)]
    ours, theirs = (
        float(subprocess.check_output(command, cwd=root)) for root in (script.parents[1], release)
    )
    measured = f"{ours / theirs:.2f}× ({ours:.0f} ms against {theirs:.0f} ms)"
    return Measurement(
        f"hint against 0.2.0's, p95, {variant}, {seats} seats", measured, "≤ 3×", ours <= 3 * theirs
    )


def _reviews() -> list[Measurement]:
    first, whole = [], []
    for variant, seats, count in TABLES:
        for start in deals(Rules.of(variant), seats, count):
            game = finished(start, [level(Level.CASUAL), *[level(Level.COUNTER)] * (seats - 1)])
            whole.append(_timed(partial(review, game, 0)))
            first.append(
                whole[-1] if is_quick(game, 0) else _timed(partial(chance_graph, game, 0, quick=True))
            )
    worst = f"worst {max(first):.2f} s, of {len(first)}"
    return [
        Measurement("a review's first result", worst, "≤ 1 s", max(first) <= 1),
        Measurement("the whole review", f"worst {max(whole):.1f} s"),
    ]


def _timed(work: Callable[[], object]) -> float:
    for cached in (solved_ending, chances, best_move, reasons_for, refutation, line_to_the_end):
        cached.cache_clear()
    start = process_time()
    work()
    return process_time() - start

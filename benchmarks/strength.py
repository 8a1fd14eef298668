"""How well the computer players play. The master has a benchmark of its own."""

from itertools import pairwise

from benchmarks import Measurement
from benchmarks._games import level, match
from trainer.engine import Rules, Variant
from trainer.strategy import Level

GAMES = 300
TABLE_GAMES = 200
LADDER_GAMES = 200
VARIANTS: tuple[Variant, ...] = ("podkidnoy", "perevodnoy")


def run() -> list[Measurement]:
    expert, simple, rows = level(Level.EXPERT), level(Level.SIMPLE), []
    for variant in VARIANTS:
        score = match(expert, simple, Rules.of(variant), 2, GAMES).score
        rows.append(
            Measurement(f"expert against simple, {variant}", str(score), "≥ 75%", score.value >= 0.75)
        )
    durak = match(expert, simple, Rules(), 4, TABLE_GAMES).durak
    rows.append(
        Measurement("expert is the durak against three simple", str(durak), "≤ 15%", durak.value <= 0.15)
    )
    for variant in VARIANTS:
        for weaker, stronger in pairwise(each for each in Level if each is not Level.MASTER):
            score = match(level(stronger), level(weaker), Rules.of(variant), 2, LADDER_GAMES).score
            beats = score.value - 2 * score.error > 0.5
            rows.append(
                Measurement(
                    f"{stronger} against {weaker}, {variant}", str(score), "> 50% by two errors", beats
                )
            )
    return rows

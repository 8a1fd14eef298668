"""The master against the expert, who plays as in 0.1.0."""

from typing import NamedTuple

from benchmarks import Row
from benchmarks._games import level, match
from trainer.engine import PRESETS, Rules
from trainer.strategy import Level


class Trial(NamedTuple):
    name: str
    rules: Rules
    seats: int
    games: int
    target: float | None = (
        None  # the least score of two sides, or the most often that one of many is the durak
    )


TRIALS = (
    Trial("podkidnoy, two seats", Rules(), 2, 1000, 0.66),
    Trial("perevodnoy, two seats", Rules.of("perevodnoy"), 2, 200, 0.6),
    Trial("podkidnoy, three seats", Rules(), 3, 360, 0.26),
    Trial("podkidnoy, four seats", Rules(), 4, 200),
    Trial("perevodnoy, six seats", Rules.of("perevodnoy"), 6, 120),
    Trial("Pairs, both partners", PRESETS["pairs"], 4, 100),
)


def run() -> list[Row]:
    return list(map(measure, TRIALS))


def measure(trial: Trial) -> Row:
    score, durak = match(level(Level.MASTER), level(Level.EXPERT), trial.rules, trial.seats, trial.games)
    name = f"{trial.name}, {trial.games} games"
    if trial.seats == 2 or trial.rules.teams:
        least = trial.target or 0.5
        return Row(f"score, {name}", score.interval, f"≥ {least:.0%}", score.value >= least)
    most = trial.target or 1 / trial.seats
    return Row(f"durak, {name}", durak.interval, f"≤ {most:.0%}", durak.value <= most)

"""Whether the coach's chances come true, in games between masters at each kind of table."""

from benchmarks import Measurement
from benchmarks.master import AGAINST_THE_EXPERT, AGAINST_THE_MASTER, Matchup
from training.matches import match, shipped_master

GAMES = 2000


def run() -> list[Measurement]:
    return list(map(_measured, (*AGAINST_THE_MASTER, *AGAINST_THE_EXPERT)))


def _measured(matchup: Matchup) -> Measurement:
    master = shipped_master(matchup.seats)
    deciles = match(master, master, matchup.rules, matchup.seats, GAMES, "calibration").deciles
    count, said, came = max(deciles, key=lambda decile: abs(decile[1] - decile[2]) / max(decile[0], 1))
    measured = f"widest gap: said {said / count:.1%}, came {came / count:.1%}, in {count:.0f} decisions"
    return Measurement(matchup.name, measured, "within 5 points", abs(said - came) <= 0.05 * count)

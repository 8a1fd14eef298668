"""How well a learner plays: their rating against the computer's levels, and the level to try next."""

import math
from typing import NamedTuple

from trainer.progress.learner import Learner
from trainer.progress.rating import chance
from trainer.store import progress
from trainer.strategy import Level

# From `python -m benchmarks ratings`. Only the gaps are measured.
RATINGS = dict(zip(Level, (600, 780, 910, 1055, 1160, 1290, 1455), strict=True))
START = 700

_FIRST_DEVIATION = 300  # the standard deviation of a newcomer's strength
_DRIFT = 20  # the standard deviation of its change in one game
_SLOPE = math.log(10) / 400


class RatedGame(NamedTuple):
    key: str  # the game's
    at: int  # microseconds since 1970
    rating: int  # after it
    change: int


def rated_games(learner: Learner) -> list[RatedGame]:
    """Oldest first. The Glicko rating is recomputed each time, so that imported games count in order."""
    rating, variance, games = float(START), float(_FIRST_DEVIATION**2), []
    for key, at, level, score in learner.store.read(progress.read_rated, learner.id):
        before, expected = round(rating), chance(rating, RATINGS[Level(level)])
        variance = 1 / (1 / (variance + _DRIFT**2) + _SLOPE**2 * expected * (1 - expected))
        rating += _SLOPE * variance * (score - expected)
        games.append(RatedGame(key, at, round(rating), round(rating) - before))
    return games


def record_win(learner: Learner, level: Level) -> None:
    """Any win counts, with or without help."""
    learner.record_score(f"beat-{level}", 1)


def next_level(learner: Learner) -> Level:
    """The level nearest to their rating or, if unrated, the one above the highest that they have beaten."""
    if games := rated_games(learner):
        return min(Level, key=lambda level: abs(RATINGS[level] - games[-1].rating))
    bests, levels = learner.bests(), list(Level)
    highest = max((place for place, level in enumerate(levels) if f"beat-{level}" in bests), default=-1)
    return levels[min(highest + 1, len(levels) - 1)]

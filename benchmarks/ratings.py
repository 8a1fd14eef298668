"""The computer levels' ratings, fitted to their games of podkidnoy, one against one."""

from collections.abc import Mapping

from benchmarks import Measurement
from benchmarks._games import level, match
from trainer.engine import Rules
from trainer.progress.playing_rating import RATINGS
from trainer.progress.rating import chance
from trainer.strategy import Level

Pair = tuple[Level, Level]  # the stronger first

LEVELS = list(Level)
GAMES: dict[Pair, int] = {
    **{
        (stronger, weaker): 200
        for gap in (1, 2)
        for stronger, weaker in zip(LEVELS[gap:-1], LEVELS, strict=False)
    },
    (Level.EXPERT, Level.SIMPLE): 300,
    (Level.MASTER, Level.EXPERT): 1000,
}
TOLERANCE = 25  # points


def run() -> list[Measurement]:
    scores = {
        (one, other): match(level(one), level(other), Rules(), 2, games).score.value
        for (one, other), games in GAMES.items()
    }
    ratings = fitted(scores)
    rows = [
        Measurement(
            f"{one} against {other}",
            f"{score:.1%}; by the ratings {chance(RATINGS[one], RATINGS[other]):.1%}",
        )
        for (one, other), score in scores.items()
    ]
    return rows + [
        Measurement(
            each, f"{rating:.0f}", f"{RATINGS[each]} ± {TOLERANCE}", abs(rating - RATINGS[each]) <= TOLERANCE
        )
        for each, rating in ratings.items()
    ]


def fitted(scores: Mapping[Pair, float]) -> dict[Level, float]:
    """The maximum likelihood, by gradient ascent. The weakest level keeps its rating."""
    ratings = dict.fromkeys(LEVELS, 0.0)
    for _ in range(5000):
        for (one, other), score in scores.items():
            step = GAMES[one, other] * (score - chance(ratings[one], ratings[other])) / 20
            ratings[one] += step
            ratings[other] -= step
    return {each: rating - ratings[LEVELS[0]] + RATINGS[LEVELS[0]] for each, rating in ratings.items()}

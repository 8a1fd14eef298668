"""How long a hint, a computer move and a review take."""

from collections.abc import Callable
from functools import partial
from statistics import quantiles
from time import process_time

from benchmarks import Row
from benchmarks._games import deals, finished, level
from trainer.engine import Game, Move, Rules, Variant, legal_moves
from trainer.language import say
from trainer.language.advice import hint_steps
from trainer.strategy import Level, advise, repeats, review
from trainer.strategy.counting import counted
from trainer.strategy.estimate import estimate

TABLES: tuple[tuple[Variant, int, int], ...] = (  # with the seats and the games
    ("podkidnoy", 2, 20),
    ("perevodnoy", 2, 20),
    ("podkidnoy", 4, 4),
    ("perevodnoy", 6, 4),
)
REVIEWS = 5  # at each table


def run() -> list[Row]:
    rows, reviews = [], []
    for variant, seats, count in TABLES:
        times: list[float] = []
        for game in deals(Rules.of(variant), seats, count):
            finished(game, [partial(_hinted, times=times)] * seats)
        p95, worst = quantiles(times, n=20)[-1], max(times)
        measured = f"p95 {p95 * 1000:.0f} ms, worst {worst * 1000:.0f} ms, of {len(times)}"
        met = p95 <= 0.3 and worst <= 2
        rows.append(Row(f"hint, {variant}, {seats} seats", measured, "≤ 300 ms, ≤ 2000 ms", met))
        for game in deals(Rules.of(variant), seats, REVIEWS):
            played = finished(game, [level(Level.NOVICE), *[level(Level.SIMPLE)] * (seats - 1)])
            reviews.append(_timed(partial(review, played, 0)))
    return [*rows, Row("review of a novice's game", f"worst {max(reviews):.1f} s, of {len(reviews)}")]


def _hinted(game: Game, times: list[float]) -> Move:
    """A hint is the expert's move plus its words, so its time bounds a computer move's too."""
    seat = game.position.turn
    assert seat is not None
    moves = legal_moves(game.position)

    def hint() -> None:
        advice = advise(game.view(seat), repeats=repeats(game))
        say(tuple(hint_steps(advice)), "ru", seat)
        moves[:] = [advice.move]

    if len(moves) > 1:
        times.append(_timed(hint))
    return moves[0]


def _timed(work: Callable[[], object]) -> float:
    counted.cache_clear()
    estimate.cache_clear()
    start = process_time()
    work()
    return process_time() - start

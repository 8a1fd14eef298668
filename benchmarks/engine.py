"""Random two-player games through the public engine, against durakgame 1.0.4."""

import random
from collections.abc import Callable
from statistics import median
from time import process_time
from typing import Any

from benchmarks import Row
from trainer.engine import Rules, deal, legal_moves, play

ROUNDS = 15
GAMES = 150  # in each round
RULES = Rules.of(five_at_first=True)  # as durakgame plays


def run() -> list[Row]:
    try:
        theirs = _durakgame()
    except ImportError:
        return [Row("durakgame", "not installed: pip install -e '.[benchmarks]'", "≥ 1.5 times", met=False)]
    random.seed(1)
    rng = random.Random(1)
    rounds = [(_speed(lambda: _our_game(rng)), _speed(theirs)) for _ in range(ROUNDS)]
    ratio = median(ours[0] / other[0] for ours, other in rounds)
    rows = [
        Row(
            name, "{:.0f} games a second, {:.0f} moves a game".format(*map(median, zip(*speeds, strict=True)))
        )
        for name, speeds in zip(("our engine", "durakgame"), zip(*rounds, strict=True), strict=True)
    ]
    return [*rows, Row("games a second, ours to theirs", f"{ratio:.2f} times", "≥ 1.5 times", ratio >= 1.5)]


def _speed(game: Callable[[], int]) -> tuple[float, float]:
    start = process_time()
    moves = sum(game() for _ in range(GAMES))
    return GAMES / (process_time() - start), moves / GAMES


def _our_game(rng: random.Random) -> int:
    """Through `play`, which checks every move."""
    position, count = deal(RULES, 2, rng).position, 0
    while moves := legal_moves(position):
        position = play(position, rng.choice(moves))
        count += 1
    return count


def _durakgame() -> Callable[[], int]:
    import durakgame  # type: ignore[import-untyped,import-not-found,unused-ignore]

    class Player(durakgame.Player):  # type: ignore[misc]
        def nextMove(self, state: Any, options: list[Any]) -> int:
            index = random.randrange(len(options))
            # durakgame hands these cards to the defender but leaves them in the attacker's hand too.
            if type(options[index]) is durakgame.FinishingMove:
                for card in options[index].cards:
                    self.hand.remove(card)
            return index

    def game() -> int:
        history = durakgame.play(Player(), Player())
        return len(history.p1Moves) + len(history.p2Moves)

    return game

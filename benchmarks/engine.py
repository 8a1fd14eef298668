"""Random two-player games through the public engine, against durakgame 1.0.4."""

import random
from collections.abc import Callable
from functools import partial
from statistics import median
from time import process_time
from typing import Any

from benchmarks import Measurement
from trainer.engine import Move, Position, Rules, advance, deal, legal_moves, play

ROUNDS = 15
GAMES = 150  # in each round
RULES = Rules.of(five_at_first=True)  # as durakgame plays


def run() -> list[Measurement]:
    try:
        theirs = _durakgame()
    except ImportError:
        return [
            Measurement("durakgame", "not installed: pip install -e '.[benchmarks]'", "≥ 3 times", met=False)
        ]
    random.seed(1)
    rng = random.Random(1)
    games: dict[str, Callable[[], int]] = {
        "through `play`": partial(_our_game, rng, play),
        "through `advance`": partial(_our_game, rng, advance),
    }
    rounds = [[_speed(game) for game in [*games.values(), theirs]] for _ in range(ROUNDS)]
    rows = [
        Measurement(
            name, "{:.0f} games a second, {:.0f} moves a game".format(*map(median, zip(*speeds, strict=True)))
        )
        for name, speeds in zip((*games, "durakgame"), zip(*rounds, strict=True), strict=True)
    ]
    checked, unchecked = (median(each[way][0] / each[-1][0] for each in rounds) for way in range(2))
    return [
        *rows,
        Measurement("`play` to durakgame", f"{checked:.2f} times", "≥ 3 times", checked >= 3),
        Measurement("`advance` to durakgame", f"{unchecked:.2f} times"),
    ]


def _speed(game: Callable[[], int]) -> tuple[float, float]:
    start = process_time()
    moves = sum(game() for _ in range(GAMES))
    return GAMES / (process_time() - start), moves / GAMES


def _our_game(rng: random.Random, make: Callable[[Position, Move], Position]) -> int:
    position, count = deal(RULES, 2, rng).position, 0
    while moves := legal_moves(position):
        position = make(position, rng.choice(moves))
        count += 1
    return count


def _durakgame() -> Callable[[], int]:
    import durakgame  # type: ignore[import-untyped,import-not-found,unused-ignore]

    class RandomPlayer(durakgame.Player):  # type: ignore[misc]
        def nextMove(self, state: Any, options: list[Any]) -> int:
            index = random.randrange(len(options))
            # durakgame hands these cards to the defender but leaves them in the attacker's hand too.
            if type(options[index]) is durakgame.FinishingMove:
                for card in options[index].cards:
                    self.hand.remove(card)
            return index

    def game() -> int:
        history = durakgame.play(RandomPlayer(), RandomPlayer())
        return len(history.p1Moves) + len(history.p2Moves)

    return game

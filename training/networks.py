"""Trains the networks by self-play and writes them into the package: `python -m training.networks`."""

from concurrent.futures import ThreadPoolExecutor
from ctypes import c_float, c_uint64
from random import Random

import click

from trainer.strategy.learned.weights import BIAS, FIRST, LAST, SECOND, Name, write_weights
from training.native import library

GAMES: dict[Name, int] = {"duel": 2_400_000, "table": 900_000}
RATE, LAMBDA = 0.001, 0.65


def trained(name: Name, games: int, seed: int) -> list[float]:
    rng = Random(f"{name} {seed}")
    start = [rng.uniform(-0.05, 0.05) for _ in range(FIRST[0] + SECOND[0])]
    start += [0.0] * BIAS[0] + [0.15, -0.15] * (LAST[0] // 2)
    weights = (c_float * len(start))(*start)
    dice = c_uint64(rng.getrandbits(64))
    library().train(weights, name == "duel", games, c_float(RATE), c_float(LAMBDA), dice)
    return list(weights)


@click.command()
@click.option("--seed", default=1, show_default=True)
def main(seed: int) -> None:
    """Train both networks, each on a core of its own."""
    with ThreadPoolExecutor() as cores:
        list(cores.map(lambda name: write_weights(name, trained(name, GAMES[name], seed)), GAMES))


if __name__ == "__main__":
    main()

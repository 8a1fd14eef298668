"""Trains the networks by self-play and writes them into the package: `python -m training.networks`."""

from concurrent.futures import ThreadPoolExecutor
from ctypes import c_float, c_uint64
from random import Random

import click

from trainer.strategy.learned.weights import BIAS, FIRST, LAST, SECOND, Name, write_weights
from training.native import library
from training.native.mirror import stored_weights

GAMES: dict[Name, tuple[int, int]] = {"duel": (2_400_000, 600_000), "table": (900_000, 700_000)}
_HOPEFUL, _SOBER = (0.001, 0.65), (0.0002, 0.75)  # the rate of learning, and λ


def trained(name: Name, games: int, seed: int) -> list[float]:
    """From nothing. It learns to play, but its chances flatter, and the more so the longer the game."""
    rng = Random(f"{name} {seed}")
    start = [rng.uniform(-0.05, 0.05) for _ in range(FIRST[0] + SECOND[0])]
    start += [0.0] * BIAS[0] + [0.15, -0.15] * (LAST[0] // 2)
    return _pass(name, start, False, games, rng)


def sobered(name: Name, weights: list[float], games: int, seed: int) -> list[float]:
    """Its chances become those that come true."""
    return _pass(name, weights, True, games, Random(f"{name} {seed} sober"))


def _pass(name: Name, start: list[float], sober: bool, games: int, rng: Random) -> list[float]:
    weights, dice = (c_float * len(start))(*start), c_uint64(rng.getrandbits(64))
    library().train(weights, name == "duel", sober, games, *map(c_float, _SOBER if sober else _HOPEFUL), dice)
    return list(weights)


@click.command()
@click.option("--seed", default=1, show_default=True)
def main(seed: int) -> None:
    """Train both networks, each on a core of its own."""

    def train(name: Name) -> None:
        write_weights(name, trained(name, GAMES[name][0], seed))
        write_weights(name, sobered(name, stored_weights(name), GAMES[name][1], seed))

    with ThreadPoolExecutor() as cores:
        list(cores.map(train, GAMES))


if __name__ == "__main__":
    main()

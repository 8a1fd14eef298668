"""Matches between masters, played in C: many thousands of games in a minute."""

from ctypes import Structure, byref, c_float, c_int, c_uint64, c_void_p
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from trainer.engine import Rank, Rules
from trainer.strategy.evaluation import sampling
from trainer.strategy.evaluation.lookahead import DECK, GUESSES, NEAR, WEIGHT
from trainer.strategy.evaluation.weights import name_for
from training.native import Weights, library
from training.native.mirror import native_table, stored_weights
from training.release import released_weights


class Master(NamedTuple):
    """A network with the solver, which looks ahead only if it has `guesses`."""

    weights: Weights
    odds: NDArray[np.float32] | None = None
    guesses: int = 0
    deepest: int = 0
    throws_early: bool = True  # throws in out of turn, where the table allows it
    near: float = 0
    weight: float = 0


def shipped_master(seats: int) -> Master:
    odds = [[sampling.odds(rank, not suit, tell) for suit in range(4) for rank in Rank] for tell in range(3)]
    weights = stored_weights(name_for(seats))
    return Master(weights, np.array(odds, np.float32), GUESSES, DECK[-1], near=NEAR, weight=WEIGHT)


def released_master(seats: int) -> Master:
    return Master(released_weights(name_for(seats)), None, guesses=16, deepest=8, near=0.025, weight=0.55)


class NativeMatch(NamedTuple):
    scores: list[float]  # our mean in each deal
    deciles: list[list[float]]  # by the chance of a move: how many, the sum of chances, and the sum of scores


class _Player(Structure):
    _fields_ = (
        *((name, c_void_p) for name in ("weights", "odds")),
        *((name, c_int) for name in ("guesses", "deepest", "eager")),
        *((name, c_float) for name in ("near", "trust")),
    )


def match(
    ours: Master, theirs: Master, rules: Rules, seats: int, games: int, seed: str = "match"
) -> NativeMatch:
    """Ours takes each seat or team of each deal in turn. Against itself, a deal is played once."""
    sides = 1 if ours is theirs else 2 if rules.teams else seats
    players = (_Player * 2)(_native(ours), _native(theirs))
    scores, deciles = np.zeros(games // sides, np.float32), np.zeros((10, 3))
    table, rng = (
        native_table(rules, seats),
        c_uint64(Random(f"{seed} {rules.variant} {seats}").getrandbits(64)),
    )
    library().match(players, byref(table), len(scores), sides, rng, scores.ctypes, deciles.ctypes)
    return NativeMatch(scores.tolist(), deciles.tolist())


def _native(master: Master) -> _Player:
    return _Player(
        master.weights.ctypes.data, None if master.odds is None else master.odds.ctypes.data, *master[2:]
    )

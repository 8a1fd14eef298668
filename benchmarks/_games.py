"""Seeded games between computer players."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from trainer.engine import Game, Move, Rules, Variant, deal
from trainer.strategy import Level, computer_move

Player = Callable[[Game], Move]


class Mean(NamedTuple):
    value: float
    error: float  # standard, over deals: the games of one deal are not independent

    def __str__(self) -> str:
        return f"{self.value:.1%} ± {self.error:.1%}"


class Match(NamedTuple):
    score: Mean  # not being the durak counts 1, a draw ½
    durak: Mean


def level(name: Level) -> Player:
    return lambda game: computer_move(game, name)


def deals(variant: Variant, seats: int, count: int) -> Iterator[Game]:
    rng = Random(f"{variant} {seats}")
    return (deal(Rules.of(variant), seats, rng).game for _ in range(count))


def finished(game: Game, players: Sequence[Player]) -> Game:
    while (seat := game.position.turn) is not None:
        game = game.play(players[seat](game))
    return game


def match(player: Player, others: Player, variant: Variant, seats: int, games: int) -> Match:
    """The player takes each seat of each deal in turn."""
    scores, duraks = [], []
    for game in deals(variant, seats, games // seats):
        tables = [[player if seat == ours else others for seat in range(seats)] for ours in range(seats)]
        losers = [finished(game, table).position.durak for table in tables]
        scores.append(fmean(0.5 if loser is None else loser != ours for ours, loser in enumerate(losers)))
        duraks.append(fmean(loser == ours for ours, loser in enumerate(losers)))
    return Match(*(Mean(fmean(each), stdev(each) / sqrt(len(each))) for each in (scores, duraks)))

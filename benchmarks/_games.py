"""Seeded games between computer players."""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from trainer.engine import Game, Move, Rules, deal
from trainer.strategy import Level, computer_move

Player = Callable[[Game], Move]


class Mean(NamedTuple):
    value: float
    error: float  # standard, over deals: the games of one deal are not independent

    @staticmethod
    def of(values: Sequence[float]) -> "Mean":
        return Mean(fmean(values), stdev(values) / sqrt(len(values)))

    def __str__(self) -> str:
        return f"{self.value:.1%} ± {self.error:.1%}"

    @property
    def interval(self) -> str:
        """With 95% confidence."""
        return (
            f"{self.value:.1%} ({self.value - 1.96 * self.error:.1%} to {self.value + 1.96 * self.error:.1%})"
        )


class MatchScore(NamedTuple):
    score: Mean  # not being the durak counts 1, a draw ½
    durak: Mean


def level(name: Level) -> Player:
    return lambda game: computer_move(game, name)


def deals(rules: Rules, seats: int, count: int) -> Iterator[Game]:
    rng = Random(f"{rules.variant} {seats}")
    return (deal(rules, seats, rng).game for _ in range(count))


def finished(game: Game, players: Sequence[Player]) -> Game:
    while (seat := game.position.turn) is not None:
        game = game.play(players[seat](game))
    return game


def match(player: Player, others: Player, rules: Rules, seats: int, games: int) -> MatchScore:
    """The player takes each seat of each deal in turn or, in teams, each side."""
    scores, duraks, sides = [], [], range(2 if rules.teams else seats)
    for game in deals(rules, seats, games // len(sides)):
        tables = [
            [player if seat in game.start.side(ours) else others for seat in range(seats)] for ours in sides
        ]
        results = [finished(game, table).position.losers for table in tables]
        scores.append(fmean(ours not in losers if losers else 0.5 for ours, losers in enumerate(results)))
        duraks.append(fmean(ours in losers for ours, losers in enumerate(results)))
    return MatchScore(Mean.of(scores), Mean.of(duraks))

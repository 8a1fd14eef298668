"""What a class's games say: the rules that were broken most, and the habits and moves that cost most."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from trainer.engine import Game, read_link
from trainer.strategy import Habit, habits, worst_move
from trainer.tables import Table
from trainer.workers import offload, unhurried

MOST_GAMES = 40  # the latest


class Findings(NamedTuple):
    slips: list[tuple[str, int]]  # the commonest first
    habits: list[Habit]
    moments: list[
        tuple[Game, float]
    ]  # each just before a move, with what that threw away; the costliest first


def finished_games(table: Table) -> list[Game]:
    last = [table.game] if table.game and not table.playing else []
    return [*map(read_link, table.past), *last]


def findings(tables: Sequence[Table]) -> Findings:
    slips = sum((Counter(table.slips) for table in tables), Counter[str]())
    games = [(game, table) for table in tables for game in finished_games(table)][:MOST_GAMES]
    seats = tuple(
        (game, seat) for game, table in games for seat, each in enumerate(table.players) if each.present
    )
    with unhurried():
        return Findings(slips.most_common(), *offload(_weighed, seats))


def _weighed(seats: tuple[tuple[Game, int], ...]) -> tuple[list[Habit], list[tuple[Game, float]]]:
    moments = filter(None, (worst_move(game, seat) for game, seat in seats))
    return habits(seats, quick=True), sorted(moments, key=lambda each: -each[1])

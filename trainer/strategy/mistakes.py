"""The decisions of a game that cost most, judged on what the player could see at the time."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

from trainer.engine import Game, Move, Pass, Position, Swap, Take, advance, legal_moves
from trainer.strategy.coach import Assessment, neglected, weigh
from trainer.strategy.counting import counted
from trainer.strategy.endgame.solver import NODES, best_line, is_open
from trainer.strategy.simple import cheapest_move
from trainer.workers import unhurried

MOST_MISTAKES = 3
MOST_DECISIONS = 100  # of a longer game, the last so many are reviewed
MOST_NODES = 6 * NODES  # once so many are spent, the earlier and larger endings are passed over
_HABIT = 2  # times in one game
_LINE_NODES = 150_000


@dataclass(frozen=True, slots=True)
class Mistake:
    """Both lines start from `game.until(index)`, on the cards as they really lay."""

    index: int  # of the move in `game.moves`
    verdict: Assessment  # the move played, its cost, the reasons and the tip; `.best` is the better move
    consequence: tuple[Move, ...]  # the move played and what it leads to
    better_line: tuple[Move, ...]  # the better move and what it leads to


@unhurried()
def review(game: Game, seat: int) -> tuple[Mistake, ...]:
    """Up to three mistakes, the costliest first. None at all where no move was clearly worse."""
    verdicts = _verdicts(game, seat)
    costly = sorted((i for i in verdicts if not verdicts[i].fine), key=lambda i: -verdicts[i].cost)
    return tuple(_mistake(game, index, verdicts[index]) for index in costly[:MOST_MISTAKES])


@unhurried()
def habits(game: Game, seat: int) -> list[tuple[str, int]]:
    """The ways in which the seat kept parting from the coach, and how often: the commonest first.

    A habit is a neglected `Tip`, a needless "take" or a "pass". It may lose a game with no one clear mistake.
    """
    found: Counter[str] = Counter()
    for index, verdict in _verdicts(game, seat).items():
        if verdict.proven or verdict.move == verdict.best.move:
            continue
        if tip := neglected(game.until(index).view(seat), verdict.move, verdict.best.move):
            found[tip.tip.value] += 1
        elif verdict.move in (Take(), Pass()):
            found[str(verdict.move)] += 1
    return [(habit, times) for habit, times in found.most_common() if times >= _HABIT]


@lru_cache(maxsize=64)
@unhurried()
def reviewed(game: Game, seat: int) -> tuple[int, ...]:
    """The indices of the decisions that a review weighs: the seat's last ones, as far as the limits allow."""
    indices: list[int] = []
    nodes = 0
    for index, position in reversed(list(enumerate(game.positions[:-1]))):
        if len(indices) == MOST_DECISIONS:
            break
        if _is_choice(game, index, seat) and not (nodes >= MOST_NODES and is_open(position)):
            indices.insert(0, index)
            if count := counted(game.until(index).view(seat)):
                nodes += count.solution.nodes
    return tuple(indices)


def count_choices(game: Game, seat: int) -> int:
    return sum(_is_choice(game, index, seat) for index in range(len(game.moves)))


def _is_choice(game: Game, index: int, seat: int) -> bool:
    """A move out of turn is not weighed."""
    position = game.positions[index]
    return position.turn == seat == game.actor(index) and len(legal_moves(position)) > 1


@lru_cache(maxsize=64)
def _verdicts(game: Game, seat: int) -> dict[int, Assessment]:
    return {index: weigh(game.until(index).view(seat), game.moves[index]) for index in reviewed(game, seat)}


def _mistake(game: Game, index: int, verdict: Assessment) -> Mistake:
    """A proof is played out to the end. An estimate is shown by what happened, to the next bout's end."""
    position = game.positions[index]
    if verdict.proven:
        lines = (_proof(position, move) for move in (verdict.move, verdict.best.move))
        return Mistake(index, verdict, *lines)
    ends = [count for count in range(index + 1, len(game.positions)) if not game.positions[count].table]
    happened = game.moves[index : ends[1] if len(ends) > 1 else None]
    return Mistake(index, verdict, happened, _two_bouts(position, verdict.best.move))


def _proof(position: Position, move: Move) -> tuple[Move, ...]:
    after = advance(position, move)
    return (move,) if after.over else (move, *best_line(after, _LINE_NODES))


def _two_bouts(position: Position, move: Move) -> tuple[Move, ...]:
    line, bouts = [move], 0
    while True:
        position = advance(position, line[-1])
        bouts += not position.table and not isinstance(line[-1], Swap)
        if position.over or bouts == 2:
            return tuple(line)
        line.append(cheapest_move(position))

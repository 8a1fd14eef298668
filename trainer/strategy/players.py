"""Computer players. Each gets a seat's view and nothing more; the same view and seed give the same move."""

from enum import StrEnum, auto

from trainer.engine import Game, Move, Take, View
from trainer.strategy.counting import counted
from trainer.strategy.endgame.solver import Value
from trainer.strategy.estimate import estimate
from trainer.strategy.simple import by_habit
from trainer.strategy.tips import by_the_book
from trainer.strategy.trials import dice

_PATIENCE = 2  # times that a player meets a position before it varies: first at no cost, then at any


class Level(StrEnum):
    """Weakest first. The values are stored in saved games and typed after `hint --level`."""

    NOVICE = auto()  # plays any card that fits
    SIMPLE = auto()  # the simple bot
    COUNTER = auto()  # follows the tips, counts cards and solves the endgame
    EXPERT = auto()  # also plays out guessed hands


def computer_move(game: Game, level: Level = Level.EXPERT, seed: int = 0) -> Move:
    """The move for the seat on turn."""
    seat = game.position.turn
    assert seat is not None
    return choose(game.view(seat), level, seed, repeats(game))


def repeats(game: Game) -> int:
    """How often the position has come up before. No hidden card moves in between, so everyone knows."""
    return game.positions.count(game.position) - 1


def choose(view: View, level: Level = Level.EXPERT, seed: int = 0, repeats: int = 0) -> Move:
    """A player that keeps meeting a position varies its play, so that no game circles for ever."""
    moves, rng = by_habit(view.guess()), dice(view, seed, repeats)
    if len(moves) == 1:
        return moves[0]
    count = counted(view) if level in (Level.COUNTER, Level.EXPERT) else None
    if repeats >= _PATIENCE:
        if count and count.move and (count.solution.value is Value.WIN or repeats == _PATIENCE):
            return rng.choice(count.solution.best)
        return rng.choice(moves)
    if level is Level.NOVICE:
        return rng.choice([move for move in moves if not isinstance(move, Take)])
    if level is Level.SIMPLE:
        return moves[0]
    if count and count.move:
        return count.move
    return by_the_book(view) if level is Level.COUNTER else estimate(view, seed).move

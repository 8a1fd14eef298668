"""A game is a starting position and the moves made from it."""

from dataclasses import dataclass

from trainer.engine.bout import play
from trainer.engine.cards import Card, Cards
from trainer.engine.moves import Move
from trainer.engine.position import Position
from trainer.engine.view import View


@dataclass(frozen=True, slots=True)
class Game:
    positions: tuple[Position, ...]  # the start, then one after each move
    moves: tuple[Move, ...] = ()
    shown: Cards = ()  # cards in hand that everyone saw at the deal

    @staticmethod
    def of(start: Position, *moves: Move, shown: Cards = ()) -> "Game":
        return Game((start,), (), tuple(sorted(shown))).play(*moves)

    @property
    def start(self) -> Position:
        return self.positions[0]

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def seen(self) -> frozenset[Card]:
        """Every card that has been face up."""
        played = (move.cards for move in self.moves)
        return frozenset(self.shown).union(self.start.on_table, self.start.deck[-1:], *played)

    def play(self, *moves: Move) -> "Game":
        positions = list(self.positions)
        for move in moves:
            positions.append(play(positions[-1], move))
        return Game(tuple(positions), self.moves + moves, self.shown)

    def until(self, count: int) -> "Game":
        """The game as it stood after its first `count` moves."""
        return Game(self.positions[: count + 1], self.moves[:count], self.shown)

    def view(self, seat: int) -> View:
        return View.of(self.position, seat, self.seen)

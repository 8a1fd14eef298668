"""How many endgames the coach's budget solves."""

from benchmarks import Row
from benchmarks._games import deals
from trainer.engine import Game, Position, Variant
from trainer.strategy import Level, Value, computer_move, is_endgame, solve

GAMES: dict[Variant, int] = {"podkidnoy": 300, "perevodnoy": 100}


def run() -> list[Row]:
    return [*_rows("podkidnoy", 0.98), *_rows("perevodnoy", 0)]


def _rows(variant: Variant, target: float) -> list[Row]:
    solutions = [solve(position) for position in map(_endgame, deals(variant, 2, GAMES[variant])) if position]
    valued = sum(solution.value is not Value.UNKNOWN for solution in solutions) / len(solutions)
    complete = sum(solution.complete for solution in solutions) / len(solutions)
    wanted, of = f"≥ {target:.0%}" if target else "", f"of {len(solutions)}"
    return [
        Row(f"{variant}: the result and a best move", f"{valued:.1%} {of}", wanted, valued >= target),
        Row(f"{variant}: the value of every move", f"{complete:.1%} {of}"),
    ]


def _endgame(game: Game) -> Position | None:
    """The first position with an empty deck when the expert plays itself: the game's hardest."""
    while game.position.deck:
        game = game.play(computer_move(game, Level.EXPERT))
    return game.position if is_endgame(game.position) else None

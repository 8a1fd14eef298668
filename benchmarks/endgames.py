"""How many two-player endgames the coach's budget solves."""

from benchmarks import Measurement
from benchmarks._games import deals
from trainer.engine import Game, Position, Rules, Variant
from trainer.strategy import Level, Value, computer_move, is_endgame, solve

TARGET = 0.98  # in podkidnoy
SELF_PLAY: tuple[tuple[Variant, Level, int], ...] = (  # with the number of games
    ("podkidnoy", Level.MASTER, 400),
    ("podkidnoy", Level.SIMPLE, 500),
    ("podkidnoy", Level.COUNTER, 500),
    ("perevodnoy", Level.COUNTER, 200),
    ("podkidnoy", Level.EXPERT, 400),
    ("perevodnoy", Level.EXPERT, 100),
)


def run() -> list[Measurement]:
    return [_measured(*games) for games in SELF_PLAY]


def _measured(variant: Variant, level: Level, count: int) -> Measurement:
    endgames = (_endgame(game, level) for game in deals(Rules.of(variant), 2, count))
    solutions = [solve(position) for position in endgames if position]
    valued = sum(solution.value is not Value.UNKNOWN for solution in solutions) / len(solutions)
    complete = sum(solution.complete for solution in solutions) / len(solutions)
    what = f"{variant}, {level} against itself"
    measured = f"{valued:.1%} of {len(solutions)}; every move in {complete:.1%}"
    return (
        Measurement(what, measured, f"≥ {TARGET:.0%}", valued >= TARGET)
        if variant == "podkidnoy"
        else Measurement(what, measured)
    )


def _endgame(game: Game, level: Level) -> Position | None:
    """The first position with an empty deck, which is the game's hardest."""
    while game.position.deck:
        game = game.play(computer_move(game, level))
    return game.position if is_endgame(game.position) else None

"""`durak-trainer solve`: win, draw or loss for every move of an endgame."""

from functools import partial
from math import inf, isnan

import click

from trainer.cli.questions import Answer, answer_all, question_options
from trainer.engine import Message, Who, read_game
from trainer.language import Lang, Words, say
from trainer.strategy import Solver, is_endgame, no_endgame

MAX_SECONDS = 600


@click.command()
@question_options
@click.option(
    "--seconds",
    type=click.FloatRange(0, MAX_SECONDS),
    default=10,
    show_default=True,
    help="Time for each question. Moves not solved by then are unknown.",
)
def command(source: str, as_json: bool, lang: Lang, seconds: float) -> None:
    """Solve endgames: two players left and an empty deck."""
    if isnan(seconds):
        raise click.BadParameter("nan is not a number of seconds.", param_hint="'--seconds'")
    answer_all(source, as_json, lang, partial(_solve, seconds=seconds, line_in=None if as_json else lang))


def _solve(question: object, seconds: float, line_in: Lang | None) -> Answer:
    position = read_game(question).position
    if position.turn is None or not is_endgame(position):
        raise no_endgame(position)
    solver = Solver(position, inf, seconds)
    values = solver.solve(position).values
    lines: list[Words] = [Message("solve-turn", seat=Who(position.turn))]
    lines += [Message("solve-value", move=move, value=value) for move, value in values.items()]
    if line_in and (line := solver.best_line(position)):
        moves = (say(Message("solve-move", move=move), line_in) for move in line)
        lines.append(Message("solve-line", line=", ".join(moves)))
    return Answer({"moves": {str(move): value.value for move, value in values.items()}}, lines)

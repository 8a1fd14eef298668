"""Going through a run by taps."""

from tests.progress.attempts import wrong_answer
from tests.screens.answering import give, solve
from trainer.course import Attempt, exercise_from_params, find
from trainer.screens.routes import read_address


def on_the_table(address):
    """The address alone says which exercise this is."""
    _, params = read_address(address)
    return find(params["id"]).exercise if "id" in params else exercise_from_params(params)


def answer(user, miss=False, hint=False):
    exercise = on_the_table(user.address)
    if hint:
        user.table.press("hint")
    if miss:
        give(user.table, exercise, wrong_answer(exercise))
    solve(user.table, Attempt.start(exercise))
    return exercise


def go_on(user, count=1, misses=(), hints=()):
    """Answers this many questions, which count from 1, and gives them back."""
    met = []
    for number in range(1, count + 1):
        met.append(answer(user, number in misses, number in hints))
        user.table.press("next")
    return met

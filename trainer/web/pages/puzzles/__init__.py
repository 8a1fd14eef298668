"""/puzzles: the hub, a shelf (`?view=`), a puzzle (`?id=`), a generated exercise (`?ask=`), and runs.

`?run=NAME`, `?theme=ID` and `?skill=SKILL` start or resume a run. The address then names the exercise on the
table, with `run` beside it. For a learner who is at that point of that run it resumes the run; for one who
is past it, it shows how it went; for anyone else the exercise stands alone.
"""

from functools import lru_cache

import streamlit as st

from trainer.course import Exercise, exercise_from_params, find
from trainer.engine import Message, TrainerError
from trainer.progress import Learner
from trainer.progress.ways import Way, way_named
from trainer.web import shell
from trainer.web.pages.puzzles.hub import show_hub
from trainer.web.pages.puzzles.solving import enter, kept_run, show_alone, show_answered, show_in_run
from trainer.web.pages.puzzles.summary import show_summary
from trainer.web.pages.puzzles.topics import SHELVES, show_shelf
from trainer.web.pages.puzzles.visitor import visiting_learner


def show() -> None:
    learner, query = visiting_learner(), st.query_params.to_dict()
    if "id" in query or "ask" in query:
        _exercise(learner, query)
    elif "summary" in query:
        way = _way(query["summary"])
        run = kept_run(way)
        if run is None or not run.over:
            shell.go("puzzles")
        show_summary(way, run, learner)
    elif "run" in query:
        enter(_way(query["run"]), learner)
    elif kind := next((kind for kind in ("theme", "skill") if kind in query), None):
        enter(_way(f"{kind}-{query[kind]}"), learner)
    elif query.get("view") in SHELVES:
        show_shelf(query["view"], learner)
    else:
        show_hub(learner)


def _exercise(learner: Learner, query: dict[str, str]) -> None:
    link = {key: value for key, value in query.items() if key not in ("run", "lang")}
    way = way_named(query.get("run", ""))
    run = kept_run(way) if way else None
    try:
        exercise = _read(tuple(link.items()))
    except TrainerError as error:
        if way and run and run.items[-1].link == link:  # the puzzle has left the bank since
            enter(way, learner, afresh=True)
        shell.bad_link(error.message)
    if not (way and run and (number := run.number_of(link))):
        show_alone(exercise, learner)
    elif run.over or number < len(run.items):
        show_answered(exercise, way, run, number, learner)
    else:
        show_in_run(exercise, way, run, learner)


@lru_cache(maxsize=256)
def _read(link: tuple[tuple[str, str], ...]) -> Exercise:
    params = dict(link)
    if "id" not in params:
        return exercise_from_params(params)
    if step := find(params["id"]):
        return step.exercise
    raise TrainerError(Message("practice-no-puzzle", id=params["id"][:40]))


def _way(name: str) -> Way:
    return way_named(name) or shell.bad_link(Message("practice-no-way"))

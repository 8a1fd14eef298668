"""/learn: the course map, a step (`?step=ID`), and the end of a lesson (`?end=ID`).

With `path=quick`, a step leads on along the fifteen-minute path instead of through its lesson.
"""

from collections.abc import Collection

import streamlit as st

from trainer.course import Attempt, find
from trainer.course.route import Route
from trainer.engine import Message
from trainer.progress import Learner
from trainer.web import shell
from trainer.web.exercise import sit
from trainer.web.pages.learn.course_map import QUICK, quick_route, show_map
from trainer.web.pages.learn.ending import show_ending
from trainer.web.table import Button, Dot, Heading


def show() -> None:
    learner = Learner(shell.store(), shell.learner())
    if step_id := st.query_params.get("step"):
        _step(step_id, st.query_params.get("path") == QUICK, learner.done)
    elif ended := st.query_params.get("end"):
        show_ending(ended, learner.done)
    else:
        show_map(learner)


def _step(step_id: str, quick: bool, done: Collection[str]) -> None:
    step = find(step_id)
    if step is None:
        shell.bad_link(Message("learn-no-step", id=step_id[:40]))
    lesson, exercise = step
    quick = quick and exercise.essential
    route = quick_route() if quick else Route(lesson.exercises)

    def heading(attempt: Attempt) -> Heading:
        dots = [
            Dot.CURRENT
            if each is exercise and not attempt.solved
            else Dot.DONE
            if each is exercise or each.id in done
            else Dot.TODO
            for each in route.steps
        ]
        return Heading(lesson.title, Button("map", Message("learn-map"), url=shell.link("learn")), dots)

    def onward(button: str, attempt: Attempt) -> None:
        shell.forget("attempt-lesson")
        if following := route.after(step_id):
            shell.go("learn", step=following.id, path=QUICK if quick else None)
        shell.go("learn", end=QUICK if quick else lesson.id)

    sit(exercise, "lesson", heading=heading, on_press=onward)

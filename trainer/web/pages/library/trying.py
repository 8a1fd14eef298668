"""One of the teacher's lessons on the table, as a pupil will meet it."""

from dataclasses import replace

from trainer.course import Attempt, Exercise, Lesson
from trainer.course.route import Route
from trainer.engine import Message
from trainer.web import shell
from trainer.web.exercise import sit
from trainer.web.table import Button, Heading


def try_step(lesson: Lesson, step: Exercise) -> None:
    back = Button("lesson", Message("shell-back"), url=shell.link("library", lesson=lesson.id))
    heading = Heading(lesson.title, back, note=f"{lesson.exercises.index(step) + 1}/{len(lesson.exercises)}")

    def onward(button: str, attempt: Attempt) -> None:
        shell.forget("attempt-library")
        following = Route(lesson.exercises).after(step.id)
        shell.go("library", lesson=lesson.id, **{"try": following and following.id})

    sit(replace(step, id=""), "library", heading=lambda attempt: heading, on_press=onward, turn=step.id)

"""One of the teacher's lessons on the table: as a pupil will meet it, and on the projector."""

from dataclasses import replace

import streamlit as st

from trainer.classroom.board import Board, read_board, write_board
from trainer.classroom.slides import Presentation
from trainer.course import Attempt, Exercise, Lesson
from trainer.course.route import Route
from trainer.engine import Message
from trainer.web import shell
from trainer.web.board import run_board
from trainer.web.exercise import sit
from trainer.web.table import Button, Heading

_BOARD = "library-board"


def try_step(lesson: Lesson, step: Exercise) -> None:
    back = Button("lesson", Message("shell-back"), url=shell.link("library", lesson=lesson.id))
    heading = Heading(lesson.title, back, note=f"{lesson.exercises.index(step) + 1}/{len(lesson.exercises)}")

    def onward(button: str, attempt: Attempt) -> None:
        shell.forget("attempt-library")
        following = Route(lesson.exercises).after(step.id)
        shell.go("library", lesson=lesson.id, **{"try": following and following.id})

    sit(replace(step, id=""), "library", heading=lambda attempt: heading, on_press=onward, turn=step.id)


def present(lesson: Lesson) -> None:
    presentation, kept = Presentation.of_lesson(lesson), shell.kept(_BOARD)

    def save(board: Board) -> None:
        if not shell.keep(_BOARD, {lesson.id: write_board(board)}):
            st.rerun()

    board = read_board(kept.get(lesson.id, {}) if isinstance(kept, dict) else {}, presentation)
    run_board(presentation, board, save, leave=shell.link("library", lesson=lesson.id))

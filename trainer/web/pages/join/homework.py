"""Homework: the steps one after another, at the pupil's own pace. The first try is the one that counts."""

from dataclasses import replace

import streamlit as st

from trainer.classroom.live import Pupil, Seat
from trainer.course import Attempt
from trainer.engine import Message
from trainer.web import shell
from trainer.web.board import unlabelled
from trainer.web.exercise import sit
from trainer.web.table import Button, Heading, Scene


def do_homework(seat: Seat, pupil: Pupil) -> None:
    number, slides = pupil.place, seat.presentation.slides
    slide = slides[number]
    assert slide.exercise
    tried = seat.own_answer(number) is not None

    def on_answer(attempt: Attempt) -> None:
        seat.hand_in(number, attempt)
        if not tried and not attempt.done and seat.own_answer(number) is not None:
            st.rerun()  # with hints, now that the first try is in

    def on_press(button: str, attempt: Attempt) -> None:
        if attempt.done:
            seat.hand_in(number, attempt)
            seat.move_on(number)
            shell.forget("attempt-homework")
            st.rerun()

    def dress(scene: Scene, attempt: Attempt) -> Scene:
        lost = attempt.game.position.durak == slide.viewer
        if slide.question and not tried and not attempt.done:  # or the cards would move when it comes
            later = Button("hint-later", Message("exercise-hint", step=1), disabled=True)
            scene = replace(scene, buttons=[*scene.buttons, later])
        first = seat.own_verdict(number)
        if scene.verdict and first and first.tone == "aside" and attempt.log == (seat.own_answer(number),):
            words = scene.verdict.words, Message("class-no-point")
            scene = replace(scene, verdict=replace(scene.verdict, words=words))
        return unlabelled(replace(scene, viewer=None if lost else slide.viewer))

    title = seat.presentation.title or Message("class-homework")
    sit(
        slide.exercise,
        "homework",
        heading=lambda attempt: Heading(title, note=f"{number + 1}/{len(slides)}"),
        on_press=on_press,
        on_answer=on_answer,
        turn=f"{seat.opened}/{number}",
        hints=tried,
        dress=dress,
    )

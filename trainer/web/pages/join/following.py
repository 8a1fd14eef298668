"""A pupil's table in a live class: the teacher's board, or the question to answer."""

import threading
from dataclasses import replace

import streamlit as st

from trainer.classroom.board import Board
from trainer.classroom.live import Seat
from trainer.classroom.tally import in_a_sentence
from trainer.course import Exercise
from trainer.engine import Message, TrainerError
from trainer.web import table as t
from trainer.web.board import as_asked, opening_scene, slide_heading, slide_scene, unlabelled
from trainer.web.exercise import TONES, answer_of

_KEY = "class"
_CHANGING, _REPLAYS = "join.changing", "join.replays"

# A whole class draws at the same moment. In turn, the first fills the caches for the rest.
_drawing = threading.Lock()


def follow(seat: Seat, board: Board) -> None:
    slide = seat.presentation.slides[board.slide]
    exercise = slide.question if board.at_question(slide) else None
    if exercise and not board.revealed:
        scene = unlabelled(_asked(seat, board.slide, exercise))
    else:
        t.heard(_KEY, "")  # an answer that comes too late is let go
        scene = replace(slide_scene(seat.presentation, board, seat.tally(board.slide)), projector=False)
        if exercise:
            scene = _revealed(scene, seat, board, exercise)
    # The lesson's minutes are the teacher's concern.
    heading = replace(scene.heading or slide_heading(seat.presentation, board), note=None)
    with _drawing:
        t.table(replace(scene, heading=heading), _KEY)


def _asked(seat: Seat, number: int, exercise: Exercise) -> t.Scene:
    """Built from a fresh attempt and the pupil's own answer: it holds no verdict, so it can leak none."""
    event = t.heard(_KEY, _scene_id(seat, number))
    if (answer := answer_of(event)) is not None:
        try:
            seat.answer(number, answer)
        except TrainerError:  # not an answer to this question, so the table did not send it
            st.rerun()
    if event:
        st.session_state[_CHANGING] = number if event == t.Pressed("change") else None
    replays = st.session_state[_REPLAYS] = st.session_state.get(_REPLAYS, 0) + (event == t.Pressed("replay"))

    slide = seat.presentation.slides[number]
    scene = opening_scene(seat.presentation, slide, _scene_id(seat, number))
    again = [t.Button("replay", Message("exercise-replay"))] * bool(scene.frames)
    scene = replace(
        scene,
        question=as_asked(slide, exercise.wording),
        buttons=[*scene.buttons, *again],
        frames=scene.frames if event == t.Pressed("replay") else (),
        replay=replays,
    )
    if (given := _standing(seat, number)) is None:
        if seat.may_answer(number):
            return scene
        closed = t.Verdict(t.Tone.NEUTRAL, Message("class-question-closed"))
        return replace(scene, ask=None, verdict=closed, buttons=again)
    words = Message("class-your-answer", answer=in_a_sentence(exercise, given)), Message("class-wait")
    return replace(
        scene,
        ask=None,
        lit=exercise.question.cards_of(given),
        verdict=t.Verdict(t.Tone.NEUTRAL, words),
        buttons=[t.Button("change", Message("class-change"))] * seat.may_answer(number),
    )


def _standing(seat: Seat, number: int) -> str | None:
    """The pupil's answer, unless they are choosing another."""
    changing = st.session_state.get(_CHANGING) == number and seat.may_answer(number)
    return None if changing else seat.own_answer(number)


def _scene_id(seat: Seat, number: int) -> str:
    return f"{number}/{'asked' if _standing(seat, number) is None else 'answered'}"


def _revealed(scene: t.Scene, seat: Seat, board: Board, exercise: Exercise) -> t.Scene:
    """The board's picture with the pupil's own why, until the teacher turns to another answer."""
    scene = replace(scene, buttons=[replace(button, disabled=True) for button in scene.buttons])
    given, verdict = seat.own_answer(board.slide), seat.own_verdict(board.slide)
    if given is None or verdict is None or board.focus is not None or board.aside:
        return scene
    words = Message("class-your-answer", answer=in_a_sentence(exercise, given)), verdict.why
    unscored = Message("class-no-point") if verdict.tone == "aside" else ""
    return replace(scene, verdict=t.Verdict(TONES[verdict.tone], (*words, unscored)))

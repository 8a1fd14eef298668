"""A pupil's table in a live class: the teacher's board, or the question to answer."""

import time
from contextlib import suppress
from dataclasses import replace
from math import ceil

from trainer.classroom.rooms import Seat
from trainer.engine import Message, TrainerError
from trainer.screens import table as t
from trainer.screens.blocks import CardTable
from trainer.screens.board.scene import as_asked, opening_scene, slide_heading, slide_scene
from trainer.screens.events import Event, gesture_on
from trainer.screens.exercise import TONES, answer_of
from trainer.screens.settings import Settings
from trainer.screens.visit import Visit
from trainer.teaching.board import Board
from trainer.teaching.tally import in_a_sentence


def pupil_table(visit: Visit, event: Event | None, seat: Seat) -> CardTable:
    """Cached by answer and settings, because a whole class requests its tables at once."""
    shared = seat.shared  # read before the board, so that a stale table never enters the new cache
    board = seat.board()
    slide, replays = seat.presentation.slides[board.slide], 0
    asking = board.at_question(slide) and not board.revealed
    if asking and (gesture := gesture_on(_scene_id(board, _current_answer(visit, seat, board)), event)):
        visit.remember("changing", board.slide if gesture == t.Pressed("change") else None)
        if gesture == t.Pressed("replay"):
            visit.remember("replays", replays := visit.recall("replays", 0) + 1)
        elif (answer := answer_of(gesture)) is not None:
            with suppress(TrainerError):  # an invalid answer, which our client never sends
                seat.answer(board.slide, answer)
    given, open_ = _current_answer(visit, seat, board), seat.may_answer(board.slide)
    key = given, open_, visit.settings, board.alarm and max(ceil(board.alarm - time.time()), 0)
    if not replays and isinstance(table := shared.get(key), CardTable):
        return table
    scene = (
        _question(seat, board, given, open_, replays)
        if asking
        else _board(seat, board, given, visit.settings)
    )
    # The heading's note is the lesson's timing, which pupils do not need.
    table = CardTable(
        replace(scene, heading=replace(slide_heading(seat.presentation, board), note=None)), "class"
    )
    if not replays:
        shared[key] = table
    return table


def _current_answer(visit: Visit, seat: Seat, board: Board) -> str | None:
    """The pupil's answer, unless they are choosing another."""
    changing = visit.recall("changing", -1) == board.slide and seat.may_answer(board.slide)
    return None if changing else seat.own_answer(board.slide)


def _scene_id(board: Board, given: str | None) -> str:
    return f"{board.slide}/{'asked' if given is None else 'answered'}"


def _question(seat: Seat, board: Board, given: str | None, open_: bool, replays: int) -> t.Scene:
    """The question's scene. It is built from a fresh attempt, so it cannot leak the verdict."""
    slide = seat.presentation.slides[board.slide]
    assert slide.question
    scene = opening_scene(seat.presentation, slide, _scene_id(board, given))
    again = [t.Button("replay", Message("exercise-replay"))] if scene.frames else []
    asked = as_asked(slide, slide.question.wording)
    scene = t.without_durak_label(
        replace(scene, question=asked, frames=scene.frames if replays else (), replay=replays)
    )
    if given is None and open_:
        return replace(scene, buttons=[*scene.buttons, *again])
    if given is None:
        closed = t.VerdictLine(t.Tone.NEUTRAL, Message("class-question-closed"))
        return replace(scene, ask=None, verdict=closed, buttons=again)
    words = Message("class-your-answer", answer=in_a_sentence(slide.question, given)), Message("class-wait")
    return replace(
        scene,
        ask=None,
        lit=slide.question.question.cards_of(given),
        verdict=t.VerdictLine(t.Tone.NEUTRAL, words),
        buttons=[t.Button("change", Message("class-change"))] if open_ else [],
    )


def _board(seat: Seat, board: Board, given: str | None, settings: Settings) -> t.Scene:
    """The board's scene. A revealed question shows the pupil's own verdict, unless an answer is in focus."""
    slide = seat.presentation.slides[board.slide]
    scene = slide_scene(seat.presentation, board, settings, seat.tally(board.slide))
    scene = replace(scene, projector=False, buttons=[replace(each, disabled=True) for each in scene.buttons])
    undisturbed = board.at_question(slide) and board.focus is None and not board.aside
    if not (
        undisturbed and slide.question and given is not None and (verdict := seat.own_verdict(board.slide))
    ):
        return scene
    own = Message("class-your-answer", answer=in_a_sentence(slide.question, given))
    unscored = Message("class-no-point") if verdict.tone == "aside" else ""
    return replace(scene, verdict=t.VerdictLine(TONES[verdict.tone], (own, verdict.why, unscored)))

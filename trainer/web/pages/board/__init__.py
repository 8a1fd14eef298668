"""/board: a plan, a lesson, an exercise or a game on the projector. With no parameter, the choice of them.

The first step adds `resume=1` to the address, which tells a reload from the next class's arrival.
"""

import time
from collections.abc import Mapping

import streamlit as st

from trainer.classroom.board import Board
from trainer.classroom.plans import plans
from trainer.classroom.slides import Presentation
from trainer.engine import Message
from trainer.web import shell
from trainer.web.board import keep_board, kept_board, run_board
from trainer.web.pages.board.chooser import show_chooser
from trainer.web.school import chosen_material, school
from trainer.web.shell import kit


def show() -> None:
    params = {
        name: value for name, value in st.query_params.items() if name not in ("lang", "part", "resume")
    }
    if (presentation := chosen_material(params)) is None:
        return show_chooser()
    if school().withholds(shell.learner(), presentation.slides):
        kit.heading(presentation.title or Message("shell-route-board"), back=shell.link("teach"))
        return kit.notice(Message("class-answers-withheld"))
    kept, part = kept_board(params, presentation), _asked_part(params)
    resumed = part is None and "resume" in st.query_params

    def save(board: Board) -> None:
        keep_board(kept, board)
        if not resumed:
            st.query_params.from_dict({**params, "resume": "1"})

    board, fresh = kept.board, Board(part or 0)
    if not (resumed and kept.in_use(time.time())):
        if board.slides_counted or (part is None and board != fresh):
            same = board if part is None else board.opened(presentation, part)
            if chosen := _ask_which_class(presentation, same, fresh, _way_out(params)):
                save(chosen)
                st.rerun()
            return None
        board = fresh
    run_board(presentation, board, save, leave=_way_out(params))
    return None


def _ask_which_class(presentation: Presentation, same: Board, fresh: Board, back: str) -> Board | None:
    kit.heading(presentation.title or Message("shell-route-board"), Message("board-shown-before"), back)
    if same.slides_counted:
        kit.notice(Message("board-hands-at-stake", count=same.slides_counted))
    carry_on = Message("board-carry-on", slide=same.slide + 1, slides=len(presentation.slides))
    with st.container(horizontal=True):
        if kit.button(Message("board-new-class"), "new-class", primary=True):
            return fresh
        return same if kit.button(carry_on, "same-class") else None


def _asked_part(params: Mapping[str, str]) -> int | None:
    return plans()[params["plan"]].first_slide(st.query_params.get("part", "")) if "plan" in params else None


def _way_out(params: Mapping[str, str]) -> str:
    match params:
        case {"plan": name}:
            return shell.link("teach", plan=name)
        case {"own": name}:
            return shell.link("library", lesson=name)
    return shell.link("board")

"""/board: a plan, a lesson, an exercise or a game on the projector. With no parameter, the choice of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from zlib import crc32

import streamlit as st

from trainer.classroom.board import Board, read_board, write_board
from trainer.classroom.plans import plans
from trainer.classroom.sources import named_presentation
from trainer.engine import TrainerError
from trainer.web import shell
from trainer.web.board import run_board
from trainer.web.pages.board.chooser import show_chooser

_KEPT = "boards"
_REMEMBERED = 8  # so that a plan keeps its place through a detour to the editor


def show() -> None:
    params = {name: value for name, value in st.query_params.items() if name not in ("lang", "part")}
    try:
        presentation = named_presentation(params)
    except TrainerError as error:
        shell.bad_link(error.message)
    if presentation is None:
        return show_chooser()
    name, boards = str(crc32(repr(sorted(params.items())).encode())), _kept()

    def save(board: Board) -> None:
        others = [(other, data) for other, data in boards.items() if other != name]
        if not shell.keep(_KEPT, dict([*others, (name, write_board(board))][-_REMEMBERED:])):
            st.rerun()

    board = read_board(boards.get(name, {}), presentation)
    if (first := _asked_part(params)) is not None:
        save(board := replace(Board(first), counts=board.counts if first else {}))
        del st.query_params["part"]  # or a reload would come back to it
    run_board(presentation, board, save, leave=_way_out(params))
    return None


def _kept() -> dict[str, Any]:
    boards = shell.kept(_KEPT)
    return boards if isinstance(boards, dict) else {}


def _asked_part(params: Mapping[str, str]) -> int | None:
    return plans()[params["plan"]].first_slide(st.query_params.get("part", "")) if "plan" in params else None


def _way_out(params: Mapping[str, str]) -> str:
    return shell.link("teach", plan=params["plan"]) if "plan" in params else shell.link("board")

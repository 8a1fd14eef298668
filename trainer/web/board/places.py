"""A board that is no room's keeps its place with the browser, through a reload, a restart or a detour."""

import time
from collections.abc import Mapping

import streamlit as st

from trainer.classroom.board import Board
from trainer.classroom.kept_boards import KeptBoard
from trainer.classroom.slides import Presentation
from trainer.web import shell

_KEPT = "boards"


def kept_board(params: Mapping[str, str], presentation: Presentation) -> KeptBoard:
    return KeptBoard(shell.kept(_KEPT), params, presentation)


def keep_board(kept: KeptBoard, board: Board) -> None:
    if not shell.keep(_KEPT, kept.document_with(board, time.time())):
        st.rerun()

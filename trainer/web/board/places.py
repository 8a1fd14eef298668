"""A board that is no room's keeps its place with the browser, through a reload, a restart or a detour."""

from collections.abc import Mapping
from typing import Any
from zlib import crc32

import streamlit as st

from trainer.classroom.board import Board, read_board, write_board
from trainer.classroom.slides import Presentation
from trainer.web import shell

_KEPT = "boards"
_REMEMBERED = 8


class Place:
    """Where the board stands in what these link parameters name."""

    def __init__(self, params: Mapping[str, str], presentation: Presentation) -> None:
        kept = shell.kept(_KEPT)
        self._others: dict[str, Any] = dict(kept) if isinstance(kept, dict) else {}
        self._name = str(crc32(repr(sorted(params.items())).encode()))
        self.board = read_board(self._others.pop(self._name, {}), presentation)

    def save(self, board: Board) -> None:
        self.board = board
        boards = [*self._others.items(), (self._name, write_board(board))]
        if not shell.keep(_KEPT, dict(boards[-_REMEMBERED:])):
            st.rerun()

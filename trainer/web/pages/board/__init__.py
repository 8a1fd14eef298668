"""/board: a plan, a lesson, an exercise or a game on the projector. With no parameter, the choice of them."""

from collections.abc import Mapping

import streamlit as st

from trainer.classroom.board import Board
from trainer.classroom.plans import plans
from trainer.web import shell
from trainer.web.board import Place, run_board
from trainer.web.pages.board.chooser import show_chooser
from trainer.web.school import chosen_material


def show() -> None:
    params = {name: value for name, value in st.query_params.items() if name not in ("lang", "part")}
    if (presentation := chosen_material(params)) is None:
        return show_chooser()
    place = Place(params, presentation)
    if (first := _asked_part(params)) is not None:
        place.save(Board(first, counts=place.board.counts if first else {}))
        del st.query_params["part"]  # or a reload would come back to it
    run_board(presentation, place.board, place.save, leave=_way_out(params))
    return None


def _asked_part(params: Mapping[str, str]) -> int | None:
    return plans()[params["plan"]].first_slide(st.query_params.get("part", "")) if "plan" in params else None


def _way_out(params: Mapping[str, str]) -> str:
    match params:
        case {"plan": name}:
            return shell.link("teach", plan=name)
        case {"own": name}:
            return shell.link("library", lesson=name)
    return shell.link("board")

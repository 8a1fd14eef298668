"""/teach: the teacher's desk, and each ready plan to read beforehand."""

import streamlit as st

from trainer.art import cards_svg
from trainer.classroom.plans import Plan, plans
from trainer.engine import Message
from trainer.engine.notation.values import quoted
from trainer.web import shell
from trainer.web.pages.teach.overview import show_overview
from trainer.web.shell import kit

_TOOLS = {"board": "teach", "editor": "edit", "paper": "paper", "class": "people", "library": "learn"}


def show() -> None:
    if (name := st.query_params.get("plan")) is not None:
        if name not in plans():
            shell.bad_link(Message("board-unknown", id=quoted(name)))
        return show_overview(plans()[name])
    kit.heading(Message("teach-title"), Message("teach-about"))
    kit.section(Message("board-plans"), Message("teach-plans-about"))
    kit.tiles(map(_tile, plans().values()))
    kit.section(Message("teach-tools"))
    kit.tiles(
        kit.Tile(Message(f"shell-route-{route}"), shell.link(route), Message(f"teach-{route}"), icon=icon)
        for route, icon in _TOOLS.items()
    )
    return None


def _tile(plan: Plan) -> kit.Tile:
    picture = cards_svg(plan.cover, shell.settings().style, fan=True)
    return kit.Tile(plan.title, shell.link("teach", plan=plan.id), plan.summary, picture=picture)

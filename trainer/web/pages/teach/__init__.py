"""/teach: the teacher's desk, and each ready plan to read beforehand."""

import streamlit as st

from trainer.classroom.plans import plans
from trainer.engine import Message, quoted
from trainer.web import shell
from trainer.web.pages.teach.overview import show_overview
from trainer.web.school import school
from trainer.web.shell import kit
from trainer.web.shelves import plan_tiles

_TOOLS = {"board": "teach", "editor": "edit", "paper": "paper", "class": "people", "library": "learn"}


def show() -> None:
    if (name := st.query_params.get("plan")) is not None:
        if name not in plans():
            shell.bad_link(Message("board-unknown", id=quoted(name)))
        plan = plans()[name]
        if school().withholds(shell.learner(), plan.presentation.slides):
            kit.heading(plan.title, back=shell.link("teach"))
            return kit.notice(Message("class-answers-withheld"))
        return show_overview(plan)
    kit.heading(Message("teach-title"), Message("teach-about"))
    kit.section(Message("board-plans"), Message("teach-plans-about"))
    plan_tiles("teach")
    kit.section(Message("teach-tools"))
    kit.tiles(
        kit.Tile(Message(f"shell-route-{route}"), shell.link(route), Message(f"teach-{route}"), icon=icon)
        for route, icon in _TOOLS.items()
    )
    return None

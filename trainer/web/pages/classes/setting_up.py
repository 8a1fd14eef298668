"""Choosing the material, and opening a room or giving homework with it."""

from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.classroom.live import LIFETIMES, MAX_PUPILS, Teacher, count_questions, for_homework
from trainer.classroom.slides import Presentation
from trainer.engine import Message
from trainer.web import shell
from trainer.web.pages.classes.reach import warn_of_reach
from trainer.web.school import refusals
from trainer.web.shell import kit
from trainer.web.shelves import show_shelves

_SET_SIZES = (5, 10, 20)
_SIZE = "class.size"


def show_choice(me: Teacher) -> None:
    kit.heading(Message("class-new"), Message("class-choose"), back=shell.link("class"))
    show_shelves("class", me.library.lessons())


def show_setup(me: Teacher, material: Presentation) -> None:
    top = st.container()  # filled last, since the count depends on the choice under it
    if "theme" in st.query_params:
        material = _shortened(material)
    with top:
        size = Message("class-questions", count=count_questions(material))
        kit.heading(material.title or Message("class-new"), size, back=shell.link("class", new=1))
    live, home = st.columns(2)
    with live:
        _offer(me, material, homework=False)
    if (steps := for_homework(material)).slides:
        with home:
            _offer(me, steps, homework=True)
    warn_of_reach(homework=True)


def _offer(me: Teacher, slides: Presentation, homework: bool) -> None:
    kind = "homework" if homework else "live"
    with st.container(border=True, key=f"offer-{kind}", height="stretch", vertical_alignment="distribute"):
        kit.section(Message(f"class-{kind}"), Message(f"class-{kind}-about", limit=MAX_PUPILS, **LIFETIMES))
        if kit.button(Message(f"class-{kind}-open"), f"open-{kind}", primary=not homework):
            with refusals():
                shell.go("class", room=me.open_room(slides, homework).row.id)


def _shortened(puzzles: Presentation) -> Presentation:
    count = len(puzzles.slides)
    sizes = [*(size for size in _SET_SIZES if size < count), count]
    size = st.session_state.get(_SIZE)
    size = size if size in sizes else min(10, count)
    pick = partial(st.session_state.__setitem__, _SIZE)
    kit.choice(Message("class-how-many"), {each: str(each) for each in sizes}, size, "size", pick)
    return replace(puzzles, slides=puzzles.slides[:size])

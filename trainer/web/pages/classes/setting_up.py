"""Choosing the material, and opening a room or giving homework with it."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

import streamlit as st

from trainer.classroom.live import LIFETIMES, MAX_PUPILS, Teacher
from trainer.classroom.live.material import count_questions, for_homework, of_own_lesson
from trainer.classroom.plans import Plan, plans
from trainer.classroom.slides import Presentation
from trainer.classroom.sources import named_presentation
from trainer.course import Lesson, lessons, themes
from trainer.course.catalogue import extras
from trainer.engine import Message, TrainerError
from trainer.web import shell
from trainer.web.pages.classes.reach import warn_of_reach
from trainer.web.school import refusals
from trainer.web.shell import kit

_SET_SIZES = (5, 10, 20)
_SIZE = "class.size"


def show_choice(me: Teacher) -> None:
    kit.heading(Message("class-new"), Message("class-choose"), back=shell.link("class"))
    shelves: list[tuple[str, str, Iterable[Lesson | Plan]]] = [
        ("shell-route-library", "own", me.library.lessons()),
        ("library-shared", "lesson", extras()),
        ("board-plans", "plan", plans().values()),
        ("board-lessons", "lesson", lessons()),
        ("board-puzzles", "theme", themes()),
    ]
    for title, name, shelf in shelves:
        if tiles := [kit.Tile(each.title, shell.link("class", **{name: each.id})) for each in shelf]:
            kit.section(Message(title))
            kit.tiles(tiles, small=name != "plan")


def chosen_material(me: Teacher) -> Presentation | None:
    try:
        if (own := st.query_params.get("own")) is not None:
            return of_own_lesson(me.library.lesson(own))
        return named_presentation(st.query_params.to_dict())
    except TrainerError as error:
        shell.bad_link(error.message)


def show_setup(me: Teacher, material: Presentation) -> None:
    size = Message("class-questions", count=count_questions(material))
    kit.heading(material.title or Message("class-new"), size, back=shell.link("class", new=1))
    if "theme" in st.query_params:
        material = _shortened(material)
    for homework, kind, slides in ((False, "live", material), (True, "homework", for_homework(material))):
        if not slides.slides:
            continue
        kit.section(Message(f"class-{kind}"), Message(f"class-{kind}-about", limit=MAX_PUPILS, **LIFETIMES))
        if kit.button(Message(f"class-{kind}-open"), f"open-{kind}", primary=not homework):
            with refusals():
                shell.go("class", room=me.open_room(slides, homework).row.id)
    warn_of_reach(homework=True)


def _shortened(puzzles: Presentation) -> Presentation:
    count = len(puzzles.slides)
    sizes = [*(size for size in _SET_SIZES if size < count), count]
    size = st.session_state.get(_SIZE)
    size = size if size in sizes else min(10, count)
    pick = partial(st.session_state.__setitem__, _SIZE)
    kit.choice(Message("class-how-many"), {each: str(each) for each in sizes}, size, "size", pick)
    return replace(puzzles, slides=puzzles.slides[:size])

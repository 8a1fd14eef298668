"""The material that a teacher chooses from, laid out alike for the board and for a class."""

from collections.abc import Iterable

import streamlit as st

from trainer.art import cards_svg
from trainer.classroom.plans import plans
from trainer.course import Lesson, extras, lessons, themes
from trainer.course.route import emblem
from trainer.engine import Cards, Message
from trainer.web import shell
from trainer.web.shell import kit


def plan_tiles(route: str) -> None:
    kit.tiles(
        kit.Tile(plan.title, shell.link(route, plan=plan.id), plan.summary, picture=_fan(plan.cover))
        for plan in plans().values()
    )


def lesson_tile(lesson: Lesson, link: str) -> kit.Tile:
    steps = Message("library-steps", count=len(lesson.exercises))
    return kit.Tile(lesson.title, link, steps, picture=_fan(emblem(lesson)))


def show_shelves(route: str, own: Iterable[Lesson]) -> None:
    """Links to `route` with `plan=`, `own=`, `lesson=` or `theme=`. The two long shelves start folded."""
    kit.section(Message("board-plans"))
    plan_tiles(route)
    for title, name, few in (("shell-route-library", "own", own), ("library-shared", "lesson", extras())):
        if tiles := [lesson_tile(each, shell.link(route, **{name: each.id})) for each in few]:
            kit.section(Message(title))
            kit.tiles(tiles)
    kit.section(Message("board-course"))
    for title, name, many in (("board-lessons", "lesson", lessons()), ("board-puzzles", "theme", themes())):
        with st.expander(kit.label(Message(title, count=len(many))), key=f"shelf-{name}"):
            kit.tiles(kit.Tile(each.title, shell.link(route, **{name: each.id})) for each in many)


def _fan(cards: Cards) -> str:
    return cards_svg(cards or [None], shell.settings().style, fan=True)

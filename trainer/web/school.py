"""What the teacher's and pupils' pages share: the school, the material, refusals and second thoughts."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

import streamlit as st

from trainer.classroom.live import School, Teacher, of_own_lesson
from trainer.classroom.slides import Presentation
from trainer.classroom.sources import named_presentation
from trainer.engine import Message, TrainerError
from trainer.language import Words
from trainer.web import shell
from trainer.web.shell import kit
from trainer.web.tabs import site

_opening = threading.Lock()


def school() -> School:
    with _opening:
        return _school()


def teacher() -> Teacher:
    return school().teacher(shell.learner())


def chosen_material(params: Mapping[str, str]) -> Presentation | None:
    """What a link names, `own=` being one of this teacher's lessons."""
    try:
        if "own" in params:
            return of_own_lesson(teacher().library.lesson(params["own"]))
        return named_presentation(params)
    except TrainerError as error:
        shell.bad_link(error.message)


def address() -> str:
    """Where this browser connects from, for the limit on guesses."""
    return st.context.ip_address or ""


def dress_page() -> None:
    st.html(Path(__file__).with_name("school.css"))


@contextmanager
def refusals() -> Iterator[None]:
    """A refusal shows as a notice, and the rest of the page is still drawn."""
    try:
        yield
    except TrainerError as error:
        kit.notice(error.message, "warning")


def confirmed(words: Words, warning: Words, key: str) -> bool:
    """A button for what cannot be undone: true only after a second press, under the warning."""
    asking = f"{key}.asking"

    def ask(now: bool) -> None:
        st.session_state[asking] = now

    if not st.session_state.get(asking):
        st.button(kit.label(words), key=key, on_click=ask, args=(True,))
        return False
    kit.notice(warning, "warning")
    with st.container(horizontal=True):
        st.button(
            kit.label(Message("class-cancel")), key=f"{key}-no", type="primary", on_click=ask, args=(False,)
        )
        if sure := kit.button(words, f"{key}-yes"):
            ask(False)
    return sure


@cache
def _school() -> School:
    return site().school

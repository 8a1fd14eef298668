"""One of the teacher's lessons: its uses, and its steps to reorder, reword and remove."""

import re

import streamlit as st

from trainer.art import cards_svg
from trainer.classroom.library import Library, typed_words
from trainer.course import Exercise, Lesson, write_lesson
from trainer.course.schema import MAX_WORDS
from trainer.engine import Message
from trainer.web import shell
from trainer.web.markup import image, text
from trainer.web.school import confirmed, refusals
from trainer.web.shell import kit

_PAGE = 20  # steps


def show_lesson(library: Library, lesson: Lesson) -> None:
    steps = lesson.exercises
    kit.heading(lesson.title, Message("library-steps", count=len(steps)), back=shell.link("library"))
    kit.links(
        [
            (Message("library-in-class"), shell.link("class", own=lesson.id)),
            (Message("library-on-board"), shell.link("board", own=lesson.id)),
            (Message("library-try"), shell.link("library", lesson=lesson.id, **{"try": steps[0].id})),
            (Message("library-add-step"), shell.link("editor")),
        ],
        primary=True,
    )
    for number in _page(lesson):
        with st.container(border=True, key=f"step-{number}"):
            _step(library, lesson, number)
    st.download_button(
        kit.label(Message("library-download")),
        write_lesson(lesson).encode(),
        file_name=_file_name(lesson),
        mime="application/yaml",
        on_click="ignore",
        key="download",
    )
    with st.expander(kit.label(Message("library-rename")), key="renaming"), st.form("rename", border=False):
        label, key = kit.label(Message("library-title")), f"title-{lesson.id}"
        typed = st.text_input(label, shell.say(lesson.title), max_chars=MAX_WORDS, key=key)
        if st.form_submit_button(kit.label(Message("library-save")), key="save-title"):
            with refusals():
                library.rename(lesson.id, typed_words(typed, lesson.title, shell.lang()) or lesson.title)
                st.rerun()
    if confirmed(Message("library-delete"), Message("library-delete-sure"), "delete"):
        library.delete(lesson.id)
        shell.go("library")


def _file_name(lesson: Lesson) -> str:
    words = re.findall(r"\w+", shell.say(lesson.title)[:60])
    return f"{'-'.join(words) or lesson.id}.yaml"


def _page(lesson: Lesson) -> range:
    count, key = len(lesson.exercises), f"library.page.{lesson.id}"
    pages = {first: range(first, min(first + _PAGE, count)) for first in range(0, count, _PAGE)}
    first = min(st.session_state.get(key, 0), max(pages))
    if len(pages) > 1:
        names = {start: f"{start + 1}–{page.stop}" for start, page in pages.items()}
        kit.choice(
            Message("library-page"), names, first, "page", lambda to: st.session_state.update({key: to})
        )
    return pages[first]


def _step(library: Library, lesson: Lesson, number: int) -> None:
    steps = lesson.exercises
    step = steps[number]
    st.html(_summary(step, number))
    with st.container(horizontal=True):
        with st.container(width="content"):
            kit.links([(Message("library-words"), shell.link("library", lesson=lesson.id, edit=step.id))])
        for name, moved in (("up", number), ("down", number + 1)):
            if 0 < moved < len(steps):
                words, args = kit.label(Message(f"library-{name}")), (lesson.id, steps[moved].id)
                st.button(words, key=f"{name}-{step.id}", on_click=library.move_up, args=args)
        if len(steps) > 1 and confirmed(
            Message("library-remove"), Message("library-remove-sure"), f"remove-{step.id}"
        ):
            library.remove(lesson.id, step.id)
            st.rerun()


def _summary(step: Exercise, number: int) -> str:
    picture = image(cards_svg(step.hand[:6] or [None], shell.settings().style, fan=True))
    return (
        f'<div class="dt-step">{picture}<div>'
        f"<p><b>{number + 1}. {text(step.wording or Message('library-example'), step.seat)}</b></p>"
        f'<p class="dt-quiet">{text(step.say or "", step.seat)}</p></div></div>'
    )

"""/library: the teacher's own lessons.

`?add=1` with an exercise's parameters adds it to one. `?lesson=ID` is one lesson: with `edit=STEP` a step's
words, and with `try=STEP` the step on the table.
"""

import streamlit as st

from trainer.classroom.library import MAX_LESSONS, Library
from trainer.course import extra_faults, extras
from trainer.course.json_schema import SHIPPED
from trainer.engine import Message, TrainerError
from trainer.files import MAX_BYTES
from trainer.language import Words
from trainer.web import shell
from trainer.web.pages.library.lesson import show_lesson
from trainer.web.pages.library.trying import try_step
from trainer.web.pages.library.wording import show_adding, show_rewording
from trainer.web.school import dress_page, teacher
from trainer.web.shell import kit
from trainer.web.shelves import lesson_tile

_UPLOADS, _NEWS = "library.uploads", "library.news"
_FAULTS_SHOWN = 20


def show() -> None:
    library, params = teacher().library, st.query_params
    dress_page()
    if "add" in params:
        return show_adding(library)
    if "lesson" not in params:
        return _shelf(library)
    try:
        lesson = library.lesson(params["lesson"])
    except TrainerError as error:
        shell.bad_link(error.message)
    steps = {step.id: step for step in lesson.exercises}
    if step := steps.get(params.get("edit", "")):
        return show_rewording(library, lesson, step)
    if step := steps.get(params.get("try", "")):
        return try_step(lesson, step)
    return show_lesson(library, lesson)


def _shelf(library: Library) -> None:
    kit.heading(Message("shell-route-library"), Message("library-about"), back=shell.link("teach"))
    own = library.lessons()
    make = Message("library-make"), shell.link("editor"), Message("library-make-line")
    tiles = [lesson_tile(lesson, shell.link("library", lesson=lesson.id)) for lesson in own]
    kit.tiles([*tiles, kit.Tile(*make, icon="edit", primary=not own)])
    with st.expander(kit.label(Message("library-files")), key="files"):
        _files(library)
    for words, kept in st.session_state.pop(_NEWS, ()):
        kit.notice(words, "good" if kept else "warning")
    if shell.hosting().content:
        kit.section(Message("library-shared"), Message("library-shared-about"))
        kit.tiles(lesson_tile(lesson, shell.link("class", lesson=lesson.id)) for lesson in extras())
        if extra_faults():
            kit.notice(
                _listed(Message("library-shared-faults"), [f.message for f in extra_faults()]), "warning"
            )
    kit.section(Message("class-key"), Message("class-key-about"))
    kit.links([(Message("library-to-key"), shell.link("class"))])


def _files(library: Library) -> None:
    kit.text(Message("library-files-about", megabytes=MAX_BYTES // 1_000_000, limit=MAX_LESSONS), quiet=True)
    # A new key empties the widget, so that a corrected file can be chosen again.
    round_ = st.session_state.get(_UPLOADS, 0)
    label = kit.label(Message("library-upload"))
    if files := st.file_uploader(label, key=f"upload-{round_}", accept_multiple_files=True):
        news = [_upload(library, file.name, file.getvalue()) for file in files[:MAX_LESSONS]]
        st.session_state.update({_NEWS: news, _UPLOADS: round_ + 1})
        st.rerun()
    st.download_button(
        kit.label(Message("library-schema")),
        SHIPPED.read_bytes,
        file_name=SHIPPED.name,
        mime="application/json",
        on_click="ignore",
        key="schema",
    )


def _upload(library: Library, name: str, content: bytes) -> tuple[Words, bool]:
    before, refused = {lesson.id for lesson in library.lessons()}, Message("library-refused", file=name)
    try:
        report = library.upload(name, content)
    except TrainerError as error:
        return (refused, error.message), False
    if report.faults:
        faults = [Message("file-at-line", line=str(f.line), cause=f.cause) for f in report.faults]
        return _listed(refused, faults), False
    lesson = report.lessons[0]
    return Message("library-uploaded", file=name, title=lesson.title, replaced=lesson.id in before), True


def _listed(head: Words, faults: list[Message]) -> str:
    lines: list[Words] = [head, *faults[:_FAULTS_SHOWN]]
    if more := len(faults[_FAULTS_SHOWN:]):
        lines.append(Message("library-more-faults", count=more))
    return "\n".join(map(shell.say, lines))

"""The teacher's words around an exercise: when it is added to a lesson, and later."""

import streamlit as st

from trainer.art import cards_svg, position_svg
from trainer.classroom.library import WORDS, Library, step_like, typed_words, worded
from trainer.course import Exercise, Lesson, exercise_from_params
from trainer.course.schema import MAX_WORDS
from trainer.engine import Message, TrainerError
from trainer.language import LANGS, Text, Words, say
from trainer.web import shell
from trainer.web.school import refusals
from trainer.web.shell import kit

_LAST = "library-last"  # the lesson that was last added to


def show_adding(library: Library) -> None:
    try:
        exercise = exercise_from_params(st.query_params.to_dict())
    except TrainerError as error:
        shell.bad_link(error.message)
    kit.heading(Message("library-adding"), Message("library-adding-about"), back=shell.link("editor"))
    picture, words = st.columns([2, 3])
    with picture:
        _picture(exercise)
    with words:
        lesson_id = _chosen_lesson(library)
        with st.form("adding"), refusals():
            if changed := _add(library, lesson_id, exercise) if lesson_id else _begin(library, exercise):
                shell.keep(_LAST, changed)
                shell.go("library", lesson=changed)


def _begin(library: Library, exercise: Exercise) -> str | None:
    title, typed, lang = _title_box(), _boxes(exercise), shell.lang()
    if not _pressed(Message("library-add"), "add"):
        return None
    untitled = Text(*(say(Message("library-untitled"), lang) for lang in LANGS))
    return library.begin(typed_words(title, None, lang) or untitled, worded(exercise, typed, lang))


def _add(library: Library, lesson_id: str, exercise: Exercise) -> str | None:
    """Whoever comes back with an exercise that the lesson has is most likely correcting its words."""
    lesson = library.lesson(lesson_id)
    same = step_like(lesson, exercise)
    number = lesson.exercises.index(same) + 1 if same else len(lesson.exercises)
    if same:
        kit.text(Message("library-already", number=number))
    typed = _boxes(same or exercise)
    first = _pressed(Message("library-save" if same else "library-add"), "add")
    second = _pressed(
        Message("library-again") if same else Message("library-replace", number=number), "other"
    )
    if not (first or second):
        return None
    step = worded(same or exercise, typed, shell.lang())
    if same and first:
        library.reword(lesson_id, step)
    elif same or first:
        library.add(lesson_id, step)
    else:
        library.correct(lesson_id, lesson.exercises[-1], step)
    return lesson_id


def _pressed(label: Message, key: str) -> bool:
    return st.form_submit_button(kit.label(label), key=key, type="primary" if key == "add" else "secondary")


def show_rewording(library: Library, lesson: Lesson, step: Exercise) -> None:
    kit.heading(lesson.title, Message("library-adding-about"), back=shell.link("library", lesson=lesson.id))
    picture, words = st.columns([2, 3])
    with picture:
        _picture(step)
    with words, st.form("rewording"):
        typed = _boxes(step)
        if st.form_submit_button(kit.label(Message("library-save")), key="save", type="primary"):
            with refusals():
                library.reword(lesson.id, worded(step, typed, shell.lang()))
                shell.go("library", lesson=lesson.id)


def _chosen_lesson(library: Library) -> str:
    """Empty for a new lesson."""
    titles = {lesson.id: shell.say(lesson.title) for lesson in library.lessons()}
    if not titles:
        return ""
    last = shell.kept(_LAST)
    current = last if isinstance(last, str) and last in titles else ""
    names: dict[str, Words] = {**titles, "": Message("library-new")}
    kit.choice(Message("library-which"), names, current, "which", _remember)
    return current


def _remember(lesson_id: str) -> None:
    shell.keep(_LAST, lesson_id)


def _title_box() -> str:
    label, usual = kit.label(Message("library-title")), shell.say(Message("library-untitled"))
    return st.text_input(label, max_chars=MAX_WORDS, key="title", placeholder=usual, autocomplete="off")


def _picture(exercise: Exercise) -> None:
    style = shell.settings().style
    if exercise.layout == "table":
        seat, shown = exercise.seat, exercise.hands_shown
        svg = position_svg(exercise.position, style, lang=shell.lang(), viewer=seat, open=shown)
    else:
        svg = cards_svg(exercise.hand or [None], style)
    kit.picture(svg, Message("library-picture"), width=380)
    kit.text(shell.say(exercise.question.prompt, viewer=exercise.seat))


def _boxes(exercise: Exercise) -> dict[str, str]:
    """An empty box shows, in grey, what the trainer will say in its place."""
    usual = {"prompt": exercise.question.prompt, "hint": exercise.question.idea_at(exercise.game)}
    return {
        name: st.text_input(
            kit.label(Message(f"library-field-{name}")),
            shell.say(getattr(exercise, name) or ""),
            max_chars=MAX_WORDS,
            key=f"{name}-{exercise.id}",
            placeholder=shell.say(usual.get(name, ""), exercise.seat),
            autocomplete="off",
        )
        for name in WORDS
    }

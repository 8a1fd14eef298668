"""A plan on one page: what to bring, and for each part its minutes, words, usual mistakes and answers."""

from html import escape
from pathlib import Path

import streamlit as st

from trainer.classroom.plans import Part, Plan
from trainer.classroom.slides import Slide
from trainer.classroom.tally import headline
from trainer.engine import Message
from trainer.language import Words
from trainer.web import shell
from trainer.web.shell import kit


def show_overview(plan: Plan) -> None:
    st.html(Path(__file__).with_name("overview.css"))
    kit.heading(
        plan.title, (plan.summary, Message("teach-length", minutes=plan.minutes)), shell.link("teach")
    )
    starts = [
        (Message("teach-start"), shell.link("board", plan=plan.id, part=plan.parts[0].id)),
        (Message("teach-resume"), shell.link("board", plan=plan.id)),
    ]
    kit.links(starts, primary=True)
    kit.notice((Message("teach-bring"), plan.bring))
    kit.text(Message("teach-keys"), quiet=True)
    st.html("".join(_part(plan, part) for part in plan.parts))


def _part(plan: Plan, part: Part) -> str:
    link = escape(shell.link("board", plan=plan.id, part=part.id))
    span = _text(Message("board-span", start=part.start, end=part.end))
    return (
        f'<section class="dt-part"><h2><span>{span}</span><a href="{link}">{_text(part.title)}</a></h2>'
        f"<div><h3>{_text(Message('teach-say'))}</h3><p>{_text(part.say)}</p>"
        f"{_list('teach-mistakes', [_text(mistake) for mistake in part.mistakes])}</div>"
        f"<div>{_list('teach-slides', [_slide(slide) for slide in part.slides])}</div></section>"
    )


def _slide(slide: Slide) -> str:
    if slide.question:
        kind, asked = "question", _text(slide.question.wording, slide.viewer)
        words = f"{asked} <i>{_text(headline(slide.question).words, slide.viewer)}</i>"
    elif slide.exercise:
        kind, words = "demo" if slide.length else "talk", _text(slide.exercise.say or "")
    else:
        kind, words = "activity", _text(slide.steps)
    return f"<b>{_text(Message('teach-slide', kind=kind, minutes=slide.minutes))}</b> {words}"


def _list(title: str, items: list[str]) -> str:
    rows = "".join(f"<li>{item}</li>" for item in items)
    return rows and f"<h3>{_text(Message(title))}</h3><ul>{rows}</ul>"


def _text(words: Words, viewer: int | None = None) -> str:
    return escape(shell.say(words, viewer))

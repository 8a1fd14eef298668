"""A plan on one page: what to bring, and for each part its minutes, words, usual mistakes and answers."""

from collections.abc import Iterator
from pathlib import Path

import streamlit as st

from trainer.classroom.plans import Part, Plan
from trainer.classroom.slides import Slide
from trainer.classroom.tally import headline
from trainer.engine import Message
from trainer.web import shell
from trainer.web.board import kept_board
from trainer.web.markup import anchor, text
from trainer.web.shell import kit

_KEYS = {"forward": "→", "back": "←", "count": "Enter", "script": "I", "tools": "T", "screen": "F11"}


def show_overview(plan: Plan) -> None:
    st.html(Path(__file__).with_name("overview.css"))
    kit.heading(
        plan.title, (plan.summary, Message("teach-length", minutes=plan.minutes)), shell.link("teach")
    )
    kit.links(_uses(plan), primary=True)
    kit.notice((Message("teach-bring"), plan.bring))
    st.html(_keys())
    st.html("".join(_part(plan, part) for part in plan.parts))


def _uses(plan: Plan) -> Iterator[tuple[Message, str]]:
    board = kept_board({"plan": plan.id}, plan.presentation).board
    if under_way := board.slide > 0 and not board.finished(plan.presentation):
        yield Message("teach-resume"), shell.link("board", plan=plan.id, resume=1)
    yield Message("teach-start", again=under_way), shell.link("board", plan=plan.id, part=plan.parts[0].id)
    yield Message("teach-phones"), shell.link("class", plan=plan.id)
    yield Message("teach-print"), shell.link("paper", plan=plan.id)


def _keys() -> str:
    keys = (f"<li><kbd>{key}</kbd> {text(Message(f'teach-key-{name}'))}</li>" for name, key in _KEYS.items())
    return f'<div class="dt-keys dt-quiet"><p>{text(Message("teach-keys"))}</p><ul>{"".join(keys)}</ul></div>'


def _part(plan: Plan, part: Part) -> str:
    link = anchor(shell.link("board", plan=plan.id, part=part.id), text(part.title))
    span = text(Message("board-span", start=part.start, end=part.end))
    return (
        f'<section class="dt-part"><h2><span>{span}</span>{link}</h2>'
        f"<div><h3>{text(Message('teach-say'))}</h3><p>{text(part.say)}</p>"
        f"{_list('teach-mistakes', [text(mistake) for mistake in part.mistakes])}</div>"
        f"<div>{_list('teach-slides', [_slide(slide) for slide in part.slides])}</div></section>"
    )


def _slide(slide: Slide) -> str:
    if slide.question:
        kind, asked = "question", text(slide.wording, slide.viewer)
        words = f"{asked} <i>{text(headline(slide.question).words, slide.viewer)}</i>"
    elif slide.exercise:
        kind, words = "demo" if slide.length else "talk", text(slide.exercise.say or "")
    else:
        kind, words = "activity", text(slide.steps)
    return f"<b>{text(Message('teach-slide', kind=kind, minutes=slide.minutes))}</b> {words}"


def _list(title: str, items: list[str]) -> str:
    rows = "".join(f"<li>{item}</li>" for item in items)
    return rows and f"<h3>{text(Message(title))}</h3><ul>{rows}</ul>"

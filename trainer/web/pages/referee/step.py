"""One question, with its answers as links."""

from collections.abc import Mapping

import streamlit as st

from trainer.art import avatar_svg, card_svg, cards_svg, suit_svg
from trainer.engine import Card, Message, Rules, Suit, Who
from trainer.reference.referee import DISPUTE, Face, Option, Step, case_params
from trainer.web import shell
from trainer.web.markup import anchor, image, text
from trainer.web.sheet import place, send_sheet
from trainer.web.shell import assets

_FACE = '<span class="dt-face"></span>'


def show_step(rules: Rules, question: str, step: Step) -> None:
    prompt, _, hint = shell.say(step.prompt).partition("\n")
    face = "" if step.seat is None else image(avatar_svg(step.seat))

    def answer(option: Option) -> str:
        link = shell.link("referee", **case_params(rules, question, {**step.heard, step.name: option.key}))
        if isinstance(option.face, Card) and step.layout == "pack":
            return anchor(link, _FACE, "dt-pick-card", spoken=option.words, style=place(option.face))
        if isinstance(option.face, Card):
            return anchor(link, image(_picture(option.face), option.words), "dt-pick-card")
        picture = "" if option.face is None else image(_picture(option.face))
        worded = " dt-worded" * (option.face is None and not option.key.isdigit())
        return anchor(link, f"{picture}<span>{text(option.words)}</span>", f"dt-pick{worded}")

    answers = list(step.options)
    above = ""
    if step.layout == "pack":  # the grid has a place for each card, and none for words
        above = "".join(answer(option) for option in answers if option.face is None)
        answers = [option for option in answers if option.face]
        send_sheet(rules.pack)
    st.html(
        f'<div class="dt-case">{top_line(rules, question, step.heard)}'
        f'<div class="dt-prompt">{face}<div><h1>{text(prompt)}</h1><p>{text(hint)}</p></div></div>'
        f'<div class="dt-baize dt-answers">{above}<div class="dt-{step.layout}">'
        f"{''.join(map(answer, answers))}</div></div></div>"
    )


def top_line(rules: Rules, question: str, heard: Mapping[str, str]) -> str:
    """A step back, the question's name, and a fresh start."""
    name = Message("shell-route-referee" if question == DISPUTE else f"referee-question-{question}")
    back = shell.link("referee")
    if heard and question != DISPUTE:
        back = shell.link("referee", **case_params(rules, question, dict(list(heard.items())[:-1])))
    return (
        f'<div class="dt-case-top">{anchor(back, assets.icon("back"), spoken=Message("shell-back"))}'
        f"<b>{text(name)}</b>"
        f"{anchor(shell.link('referee'), text(Message('referee-again')), 'dt-again')}</div>"
    )


def _picture(face: Face) -> str:
    style = shell.settings().style
    if isinstance(face, Suit):
        return suit_svg(face, style)
    if isinstance(face, Who):
        return avatar_svg(face.seat)
    return card_svg(face, style) if isinstance(face, Card | None) else cards_svg(face, style, fan=True)

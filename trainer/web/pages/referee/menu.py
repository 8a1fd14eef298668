"""The ways in: six questions and twenty arguments."""

from pathlib import Path

import streamlit as st

from trainer.art import avatar_svg, cards_svg
from trainer.engine import Message, Pair, read_card, read_cards
from trainer.reference.referee import DISPUTE, DISPUTES, QUESTIONS, dispute_title
from trainer.web import shell
from trainer.web.markup import anchor, image, text
from trainer.web.shell import assets, kit

_STYLE = Path(__file__).with_name("menu.css")


def show_questions() -> None:
    style = shell.settings().style
    pictures = {
        "beat": cards_svg([Pair(read_card("9S"), read_card("6H"))], style),
        "throw": cards_svg([Pair(read_card("7C"), read_card("9C")), read_card("9D")], style),
        "transfer": cards_svg(read_cards("8S 8D"), style),
        "draws": cards_svg([None, read_card("10H")], style, fan=True),
        "leads": avatar_svg(1),
        "result": cards_svg([Pair(read_card("10D"), read_card("AD"))], style),
    }
    choices = "".join(
        anchor(shell.link("referee", ask=id), f"{image(pictures[id])}{_question(id)}") for id in QUESTIONS
    )
    st.html(_STYLE)
    st.html(f'<div class="dt-referee dt-referee-large"><div>{choices}</div></div>')


def show_invitation() -> None:
    """The same questions in little room, for the top of the rules page."""
    choices = "".join(anchor(shell.link("referee", ask=id), _question(id)) for id in QUESTIONS)
    more = anchor(shell.link("referee"), f"{text(Message('referee-disputes'))} →", "dt-referee-more")
    st.html(_STYLE)
    st.html(
        f'<div class="dt-referee"><h2>{assets.icon("referee")}{text(Message("referee-title"))}</h2>'
        f"<div>{choices}</div>{more}</div>"
    )


def show_disputes() -> None:
    kit.section(Message("referee-disputes"), Message("referee-disputes-about"))
    rows = (anchor(shell.link("referee", ask=DISPUTE, about=id), text(dispute_title(id))) for id in DISPUTES)
    st.html(f'<div class="dt-disputes">{"".join(rows)}</div>')


def _question(id: str) -> str:
    return text(Message(f"referee-question-{id}"))

"""The whole pack as one picture that shares its parts: far smaller than a picture for each card."""

from pathlib import Path
from typing import cast

import streamlit as st

from trainer.art import Style, sprite
from trainer.art.cards import HEIGHT, WIDTH
from trainer.engine import Card, Cards, Suit, pack
from trainer.web import shell
from trainer.web.shell import assets


def send_sheet(size: int) -> None:
    """From here on, an element of class `dt-face` with a card's `place` shows that card of this pack."""
    cards = pack(size)
    picture = assets.svg_url(_sheet_svg(cards, shell.settings().style))
    layout = f'--pack:url("{picture}");--lowest:{cards[0].rank.value};--ranks:{size // len(Suit)}'
    st.html(f"<style>:root{{{layout}}}</style>")
    st.html(Path(__file__).with_name("sheet.css"))


def place(card: Card) -> str:
    return f"--suit:{card.suit.value};--rank:calc({card.rank.value + 1} - var(--lowest))"


def _sheet_svg(cards: Cards, style: Style) -> str:
    """A row to a suit, lowest card first."""
    art = sprite()
    faces = cast("dict[str, str]", art["faces"])

    def laid(card: Card) -> str:
        x, y = WIDTH * (card.rank - cards[0].rank), HEIGHT * (card.suit.value - 1)
        face = faces[style.index(card.rank)].replace("?", card.suit.letter)
        return f'<g transform="translate({x} {y})" color="{style.colour(card.suit)}">{face}</g>'

    width, height = WIDTH * len(cards) // len(Suit), HEIGHT * len(Suit)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f"<defs>{art['parts']}</defs>{''.join(map(laid, cards))}</svg>"
    )

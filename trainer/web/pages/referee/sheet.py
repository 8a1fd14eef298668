"""The whole pack as one picture that shares its parts: far smaller than a picture for each card."""

from typing import cast

from trainer.art import Style
from trainer.art.cards import HEIGHT, WIDTH, sprite
from trainer.engine import Card, Cards, Suit


def sheet_svg(cards: Cards, style: Style) -> str:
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

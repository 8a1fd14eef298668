"""Cards on the rules page. They are all cut from one sheet, which the page sends once."""

from trainer.art import card_svg
from trainer.engine import Card, Pair
from trainer.language import Words
from trainer.reference import Diagram
from trainer.web.markup import image, text
from trainer.web.sheet import place


def figure(diagram: Diagram) -> str:
    row = f'<div class="dt-laid{" dt-fan" * diagram.fan}">{"".join(map(_laid, diagram.cards))}</div>'
    return f"<figure>{row}<figcaption>{text(diagram.caption)}</figcaption></figure>"


def face(card: Card, spoken: Words = "", kind: str = "") -> str:
    named = f' role="img" aria-label="{text(spoken)}"' if spoken else ""
    return f'<span class="dt-face {kind}" style="{place(card)}"{named}></span>'


def _laid(item: Card | Pair | None) -> str:
    if isinstance(item, Pair):
        return face(item.attack) + (face(item.cover, kind="dt-cover") if item.cover else "")
    return face(item) if item else image(card_svg(None))

"""Small pieces of HTML, for pages that lay out their own. Words are always escaped."""

from html import escape

from trainer.language import Words
from trainer.web import shell
from trainer.web.shell import assets


def text(words: Words, viewer: int | None = None) -> str:
    return escape(shell.say(words, viewer))


def image(svg: str, description: Words = "") -> str:
    """Without a description it is decoration, which a screen reader skips."""
    return f'<img src="{assets.svg_url(svg)}" alt="{text(description)}">'


def anchor(link: str, inside: str, kind: str = "", spoken: Words = "", style: str = "") -> str:
    """`spoken` names a link that holds no words."""
    given = {"class": escape(kind), "aria-label": text(spoken), "style": escape(style)}
    attributes = "".join(f' {name}="{value}"' for name, value in given.items() if value)
    return f'<a href="{escape(link)}"{attributes}>{inside}</a>'

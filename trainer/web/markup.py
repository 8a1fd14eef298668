"""Small pieces of HTML, for pages that lay out their own. Words are always escaped."""

from html import escape

from trainer.language import Words
from trainer.web import shell
from trainer.web.shell import assets


def text(words: Words) -> str:
    return escape(shell.say(words))


def image(svg: str, description: Words = "") -> str:
    """Without a description it is decoration, which a screen reader skips."""
    return f'<img src="{assets.svg_url(svg)}" alt="{text(description)}">'


def anchor(link: str, inside: str, kind: str = "") -> str:
    return f'<a class="{kind}" href="{escape(link)}">{inside}</a>'

"""The bar at the top of every page, and the notice under it when progress is not being saved."""

import secrets
from functools import cache
from html import escape

import streamlit as st

from trainer.engine import Message
from trainer.language import Lang, say
from trainer.web.shell import assets
from trainer.web.shell.keeping import store
from trainer.web.shell.preferences import lang

_MAIN = {"learn": "learn", "puzzles": "practise", "play": "play", "rules": "rules", "teach": "teach"}


def show_bar(section: str | None, destination: str | None) -> None:
    """Draw the bar; given a `destination`, its script also takes the browser there."""
    html = _bar(section, lang())
    if trouble := store().trouble:
        html += (
            f'<details class="dt-unsaved"><summary>{assets.icon("warning")}'
            f"{_word('shell-not-saved', lang())}</summary>{escape(say(trouble, lang()))}</details>"
        )
    # Flat, because a nested value makes Streamlit import pandas.
    data = {
        "html": html,
        "lang": lang(),
        "upload": say(Message("shell-upload"), lang()),
        "destination": destination,
        "move": destination and secrets.token_hex(4),
    }
    st.components.v2.component("bar", js=assets.text("bar.js"), isolate_styles=False)(key="bar", data=data)


def hide_bar() -> None:
    """Give this run's page the whole window, as for a projector or a pupil."""
    st.html("<style>html:root { --dt-bar: 0px } .dt-bar { display: none !important }</style>")


@cache
def _bar(section: str | None, lang: Lang) -> str:
    def entry(route: str, icon: str, kind: str) -> str:
        current = ' aria-current="page"' if route == section else ""
        label = _word(f"shell-route-{route}", lang)
        return f'<a class="{kind}" href="{route}"{current}>{assets.icon(icon)}<span>{label}</span></a>'

    other: Lang = "en" if lang == "ru" else "ru"
    return (
        f'<nav class="dt-bar" aria-label="{_word("shell-menu", lang)}">'
        f'<span class="dt-brand">{assets.text("icon.svg")}{_word("shell-name", lang)}</span>'
        + "".join(entry(route, icon, "dt-main") for route, icon in _MAIN.items())
        + f'<button data-lang="{other}" lang="{other}" aria-label="{_word("shell-switch-language", other)}">'
        f"<span>{other.upper()}</span></button>"
        + entry("progress", "progress", "dt-side dt-wide")
        + entry("settings", "settings", "dt-side")
        + f'</nav><p class="dt-offline" role="status">{_word("shell-offline", lang)}</p>'
    )


def _word(id: str, lang: Lang) -> str:
    return escape(say(Message(id), lang))

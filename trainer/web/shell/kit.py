"""The pieces that pages are built from.

Words are shown exactly as they are, so users' text is safe here: nothing reads Markdown or HTML.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from html import escape
from typing import Any, Literal, TypeVar
from zlib import crc32

import streamlit as st

from trainer.engine import Message
from trainer.language import Words
from trainer.web.shell import assets
from trainer.web.shell.preferences import say
from trainer.web.shell.routes import link

T = TypeVar("T")


@dataclass(frozen=True)
class Tile:
    title: Words
    link: str  # from `shell.link`
    line: Words | None = None
    icon: str | None = None  # a name from `assets`
    picture: str | None = None  # an SVG document, in place of an icon
    progress: tuple[int, int] | None = None  # so many done, of so many
    done: bool = False
    here: bool = False  # where the learner has got to
    primary: bool = False  # the next thing to do: green, and a row of its own


def route_tile(route: str, icon: str) -> Tile:
    """The way to one of the app's main pages."""
    return Tile(Message(f"shell-route-{route}"), link(route), Message(f"shell-about-{route}"), icon=icon)


def heading(title: Words, line: Words | None = None, back: str | None = None) -> None:
    """The page's title, a line under it, and an arrow to the link `back`."""
    label = _text(Message("shell-back"))
    arrow = f'<a href="{escape(back)}" aria-label="{label}">{assets.icon("back")}</a>' if back else ""
    st.html(f'<div class="dt-heading">{arrow}<div><h1>{_text(title)}</h1>{_tag("p", line)}</div></div>')


def section(title: Words, line: Words | None = None) -> None:
    st.html(f'<div class="dt-section"><h2>{_text(title)}</h2>{_tag("p", line)}</div>')


def text(words: Words, quiet: bool = False) -> None:
    st.html(f'<p class="dt-text{" dt-quiet" * quiet}">{_text(words)}</p>')


def notice(words: Words, kind: Literal["info", "good", "warning"] = "info") -> None:
    icon = assets.icon("tick" if kind == "good" else kind)
    role = "alert" if kind == "warning" else "status"
    st.html(f'<div class="dt-notice dt-{kind}" role="{role}">{icon}<p>{_text(words)}</p></div>')


def picture(svg: str, description: Words, width: int | None = None) -> None:
    """An SVG document, at most `width` pixels wide and never wider than the page."""
    size = f' width="{width}"' if width else ""
    st.html(f'<img class="dt-picture" src="{assets.svg_url(svg)}" alt="{_text(description)}"{size}>')


def tiles(tiles: Iterable[Tile], small: bool = False) -> None:
    """A grid of links: one to a row on a phone, or two if `small`."""
    st.html(f'<div class="dt-tiles{" dt-small" * small}">{"".join(map(_tile, tiles))}</div>')


def links(targets: Iterable[tuple[Words, str]], primary: bool = False) -> None:
    """A row of (words, link) that look like buttons; the first is green if `primary`."""
    row = "".join(f'<a class="dt-button" href="{escape(to)}">{_text(words)}</a>' for words, to in targets)
    st.html(f'<div class="dt-links{" dt-first-primary" * primary}">{row}</div>')


def button(words: Words, key: str, primary: bool = False, disabled: bool = False) -> bool:
    return st.button(label(words), key=key, type="primary" if primary else "secondary", disabled=disabled)


def choice(
    question: Words, options: Mapping[T, Words], current: T, key: str, on_pick: Callable[[T], None]
) -> None:
    """One of a few options, as large chips. `on_pick` runs before the page is drawn again."""
    labels = [label(words) for words in options.values()]
    st.radio(label(question), horizontal=True, **_one_of(labels, list(options), current, key, on_pick))


def dropdown(
    question: Words, options: Mapping[T, Words], current: T, key: str, on_pick: Callable[[T], None]
) -> None:
    """As `choice`, for more options than fit as chips."""
    labels = [say(words) for words in options.values()]
    st.selectbox(label(question), filter_mode=None, **_one_of(labels, list(options), current, key, on_pick))


def _one_of(
    labels: list[str], values: list[T], current: T, key: str, on_pick: Callable[[T], None]
) -> dict[str, Any]:
    # The browser knows an option by its label, so other labels need another widget.
    key, index = f"{key}-{crc32(repr(labels).encode())}", values.index(current)
    # Sending the browser a value that it has already would undo a tap still on its way here.
    if sent := st.session_state.get(key) != index:
        st.session_state[key] = index
    return {
        "options": range(len(values)),
        "index": 0 if sent else index,  # Streamlit warns when it is given both
        "format_func": labels.__getitem__,
        "key": key,
        "on_change": lambda: on_pick(values[st.session_state[key]]),
    }


def link_box(url: str, title: Words | None = None) -> None:
    """An address, or any short text, with a button that copies it."""
    copy, copied = _text(Message("shell-copy")), _text(Message("shell-copied"))
    st.html(
        f'<div class="dt-linkbox">{_tag("p", title)}<div><code>{escape(url)}</code>'
        f'<button class="dt-button" data-copied="{copied}" aria-live="polite">{copy}</button></div></div>'
    )


def label(words: Words) -> str:
    """Words made safe for a Streamlit label, where Markdown is live."""
    # Streamlit finds emoji codes, icons and bare addresses after unescaping, so a word joiner splits those.
    joined = re.sub(r"(?<=[:@])(?=\S)|(?<=www)(?=\.)", "\u2060", " ".join(say(words).split()), flags=re.I)
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", joined)


def _tile(tile: Tile) -> str:
    art = ""
    if tile.picture:
        art = f'<img src="{assets.svg_url(tile.picture)}" alt="">'
    elif tile.icon:
        art = f'<span class="dt-medal">{assets.icon(tile.icon)}</span>'
    meter = ""
    if tile.progress:
        done, total = tile.progress
        share = 100 * done // max(total, 1)
        meter = f'<span class="dt-meter"><i style="--share:{share}%"></i>{done}/{total}</span>'
    tick = ""
    if tile.done:
        spoken = _text(Message("shell-done"))
        tick = f'<span class="dt-tick" role="img" aria-label="{spoken}">{assets.icon("tick")}</span>'
    elif tile.here:
        tick = f'<span class="dt-here">{_text(Message("shell-here"))}</span>'
    return (
        f'<a class="dt-tile{" dt-primary" * tile.primary}" href="{escape(tile.link)}">{art}'
        f'<span class="dt-words"><b>{_text(tile.title)}</b>{_tag("span", tile.line)}{meter}</span>{tick}</a>'
    )


def _tag(name: str, words: Words | None) -> str:
    return f"<{name}>{_text(words)}</{name}>" if words else ""


def _text(words: Words) -> str:
    return escape(say(words)).replace("\n", "<br>")

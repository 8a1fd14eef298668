"""Blocks put together in the usual ways."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from trainer.engine import Message
from trainer.language import Words
from trainer.screens.blocks import Box, Content, Option, Tile
from trainer.screens.events import Value
from trainer.screens.routes import link

V = TypeVar("V", bound=Value)


def box(selector: str, *blocks: Content, **attributes: Words | None) -> Box:
    """`box("li.dt-lit", words, aria_label=name)`. Attributes that are None are left out."""
    tag, *classes = selector.split(".")
    named = {name.replace("_", "-"): value for name, value in attributes.items() if value is not None}
    if any(classes):
        named["class"] = " ".join(filter(None, classes))
    return Box(tag or "div", named, list(blocks))


def section(title: Words, line: Words | None = None) -> Box:
    return box(".dt-section", box("h2", title), box("p", line) if line else None)


def text(words: Words, quiet: bool = False) -> Box:
    return box("p.dt-text.dt-quiet" if quiet else "p.dt-text", words)


def tiles(each: Iterable[Tile], small: bool = False) -> Box:
    """A grid: one to a row on a phone, or two if `small`."""
    return box(".dt-tiles.dt-small" if small else ".dt-tiles", *each)


def row(*blocks: Content) -> Box:
    """Buttons side by side."""
    return box(".dt-row", *blocks)


def stack(*blocks: Content) -> Box:
    return box(".dt-stack", *blocks)


def panel(*blocks: Content) -> Box:
    """A stack with a border."""
    return box(".dt-stack.dt-panel", *blocks)


def columns(left: Content, right: Content, widths: tuple[int, int] = (1, 1)) -> Box:
    """One under the other on a phone."""
    return box(".dt-columns", left, right, style=f"--left:{widths[0]}fr;--right:{widths[1]}fr")


def options(named: Mapping[V, Words]) -> list[Option]:
    return [Option(value, words) for value, words in named.items()]


def for_printing(kind: str, above: Iterable[Content], sheets: Iterable[Box]) -> list[Content]:
    """A page of which the browser prints only the sheets."""
    button = box("button.dt-button.dt-go", Message("shell-print"), data_print="1")
    return [box(".dt-stack.dt-unprinted", *above, row(button)), box(f".dt-printed.{kind}", *sheets)]


def route_tile(route: str, icon: str) -> Tile:
    """The way to one of the app's main pages."""
    return Tile(Message(f"shell-route-{route}"), link(route), Message(f"shell-about-{route}"), icon=icon)

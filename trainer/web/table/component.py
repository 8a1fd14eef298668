"""The table in Streamlit, which is two elements.

Streamlit sends a component's code again whenever its data changes. So the art and the code travel in a
hidden element that never changes, and the visible one carries only the scene. The hidden one also brings the
events back, which lets a page hear one before it draws, even in a new connection's first run.
"""

import json
from functools import cache, lru_cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from trainer.art import Style, sprite
from trainer.language import Lang
from trainer.web import shell
from trainer.web.shell.assets import slim
from trainer.web.table.events import Event, read_event
from trainer.web.table.felt import Json
from trainer.web.table.payload import payload
from trainer.web.table.scene import Scene

_BROWSER = Path(__file__).parent / "browser"
_SCRIPTS = ("dom", "layout", "felt", "motion", "panel", "fit", "haste", "input", "state", "element")


def heard(key: str, scene_id: str) -> Event | None:
    """What was just done at the table `key`: given once, and only if it was done on the scene `scene_id`."""
    sent = _kit()(key=f"{key}-kit", data=[key], on_event_change=lambda: None).get("event")
    if not isinstance(sent, dict) or sent.get("token") == st.session_state.get(_last_heard(key)):
        return None
    st.session_state[_last_heard(key)] = sent.get("token")
    return read_event(sent) if sent.get("scene") == scene_id else None


def table(scene: Scene, key: str) -> None:
    """Draw the scene, which also tells the browser that its last event has been heard."""
    answered, settings = st.session_state.get(_last_heard(key)), shell.settings()
    data = _worded(scene, settings.lang, settings.style)
    # In a list, because Streamlit imports pandas to look through a dict.
    _mount()(key=f"{key}-table", data=[data | {"key": key, "heard": answered}])


def _worded(scene: Scene, lang: Lang, style: Style) -> Json:
    """A class asks for one scene all at once. A scene is not hashable, but its repr holds all of it."""
    worded = _memo(repr(scene), lang, style)
    if not worded:
        worded.append(payload(scene, lang, style))
    return worded[0]


@lru_cache(maxsize=32)
def _memo(scene: str, lang: Lang, style: Style) -> list[Json]:
    return []


def _last_heard(key: str) -> str:
    return f"table.heard.{key}"


def _source(*names: str) -> str:
    return slim(*(_BROWSER / name for name in names))


@cache
def _kit() -> ComponentRenderer:
    constants = {"ART": sprite(), "STYLE": _source("panel.css", "felt.css")}
    script = "".join(
        f"const {name} = {json.dumps(value, ensure_ascii=False)};\n" for name, value in constants.items()
    )
    return st.components.v2.component(
        "table_kit",
        html='<i class="table-kit"></i>',
        css=".stElementContainer:has(.table-kit) { display: none; }",
        js=script + _source(*(f"{name}.js" for name in _SCRIPTS)),
        isolate_styles=False,
    )


@cache
def _mount() -> ComponentRenderer:
    return st.components.v2.component("table", js=_source("mount.js"))

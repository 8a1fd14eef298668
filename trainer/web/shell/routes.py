"""The app's addresses. People bookmark and print them, so a route is never renamed."""

from typing import NoReturn
from urllib.parse import urlencode, urljoin

import streamlit as st

from trainer.web.hosting import hosting

MAX_LINK = 12_000  # characters after the "?"

# Each route, which is also the name of its module in `pages`, and the part of the bar that it lights.
SECTIONS = {
    "learn": "learn",
    "puzzles": "puzzles",
    "progress": "progress",
    "play": "play",
    "review": "play",
    "rules": "rules",
    "referee": "rules",
    "teach": "teach",
    "board": "teach",
    "editor": "teach",
    "paper": "teach",
    "class": "teach",
    "join": None,
    "library": "teach",
    "settings": "settings",
}
HOME = "learn"


def link(route: str, /, **params: object) -> str:
    """A relative address, leaving out parameters that are None. A tap on it does not reload the app."""
    if route not in SECTIONS:
        raise ValueError(f"no route {route!r}")
    query = urlencode(_given(params))
    return f"{route}?{query}" if query else route


def share_link(route: str, /, **params: object) -> str:
    """The full address, for another device."""
    here = st.context.url if hosting().loopback_only else None
    return urljoin(here or f"{hosting().base_url}/", link(route, **params))


def go(route: str, /, **params: object) -> NoReturn:
    """End this run and open a route with just these parameters."""
    if route == st.session_state["shell.route"]:
        st.query_params.from_dict(_given(params))
    else:
        # The browser makes the move: `st.switch_page` leaves a stray entry in its history.
        st.session_state["shell.destination"] = link(route, **params)
    st.rerun()


def _given(params: dict[str, object]) -> dict[str, str]:
    return {name: str(value) for name, value in params.items() if value is not None}

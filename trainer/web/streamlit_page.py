"""The Streamlit script. It carries requests to the screens and replies back, and draws nothing itself.

It declares no pages, so Streamlit leaves the address bar to the client.
"""

from functools import cache

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from trainer import client
from trainer.web import tabs
from trainer.web.cookie import token_in


def show() -> None:
    # Two components, so that a request is heard before its reply is sent, even in a session's first run.
    sent = _component("connect")(key="requests", on_request_change=lambda: None).get("request")
    if answered := sent and tabs.answer(sent, st.context.ip_address or "", _cookie()):
        st.session_state["reply"] = answered[1]
    if reply := st.session_state.get("reply"):
        _component("receive")(key="replies", data=[reply])


def _cookie() -> str | None:
    return token_in(st.context.cookies, st.context.headers.get("origin"))


@cache
def _component(function: str) -> ComponentRenderer:
    module = f'new URL("{client.url("streamlit.js")}", location.href)'
    script = f"export default async (component) => {{\n  (await import({module})).{function}(component);\n}}"
    return st.components.v2.component(function, js=script, isolate_styles=False)

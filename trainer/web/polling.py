"""Keeping a screen up to date: the browser polls, and the page runs again only when there is news.

A fragment with `run_every` does that, with two faults in a full class. Every poll costs a thread and a
script run. And a poll that arrives just as a run ends makes Streamlit discard what that run drew, which
leaves a pupil on the old question. So polls are sifted before Streamlit's session sees them.
"""

from collections.abc import Callable

import streamlit as st
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner_utils.script_run_context import ThreadState

POLL_SECONDS = 0.4

_WATCH, _ROUTE = "polling.watch", "shell.route"
_request_rerun = AppSession.request_rerun


def watch(look: Callable[[], object], seen: object) -> None:
    """Run the page again once `look` gives something other than `seen`. It must neither query nor wait."""
    st.session_state[_WATCH] = st.session_state[_ROUTE], ThreadState.get().fragment_id, look, seen
    with st.container(key="poll"):
        st.fragment(_start_polls, run_every=POLL_SECONDS)()


def _start_polls() -> None:
    """It draws nothing, and is there to make the browser ask."""


def _sifted(session: AppSession, client_state: ClientState | None) -> None:
    if client_state and client_state.is_auto_rerun:
        if session._scriptrunner is not None:  # the next poll will do
            return
        state = session.session_state
        if _WATCH in state and session.has_fragment(client_state.fragment_id):
            route, page, look, seen = state[_WATCH]
            if route == state[_ROUTE]:
                if look() == seen:
                    return
                client_state.fragment_id, client_state.is_auto_rerun = page, False
    _request_rerun(session, client_state)


AppSession.request_rerun = _sifted  # type: ignore[method-assign, assignment]

"""Polls are sifted through parts of Streamlit that an update might rename."""

import inspect
from types import SimpleNamespace

import pytest
from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession

from trainer.web import polling


@pytest.mark.parametrize(
    ("polled", "running", "route", "now", "passed_on"),
    [
        (True, None, "join", "old", []),
        (True, None, "join", "new", ["page"]),
        (True, "a run", "join", "new", []),
        (True, None, "play", "old", ["poll"]),
        (False, "a run", "join", "old", ["poll"]),
    ],
)
def test_only_news_reaches_the_session(monkeypatch, polled, running, route, now, passed_on):
    runs = []
    monkeypatch.setattr(polling, "_request_rerun", lambda session, state: runs.append(state.fragment_id))
    state = {"shell.route": route, "polling.watch": ("join", "page", lambda: now, "old")}
    session = SimpleNamespace(_scriptrunner=running, session_state=state, has_fragment=lambda id: True)
    AppSession.request_rerun(session, ClientState(is_auto_rerun=polled, fragment_id="poll"))
    assert runs == passed_on


def test_streamlit_still_has_those_parts():
    assert "self._scriptrunner" in inspect.getsource(AppSession.__init__)
    assert hasattr(AppSession, "has_fragment") and hasattr(AppSession, "session_state")

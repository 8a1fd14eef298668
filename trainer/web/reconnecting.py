"""Keeping the first tap after a restart, or after a phone has slept.

The browser then has its old page and the server a new session. Streamlit drops a tap on a fragment that the
session has not drawn yet, and every page is a fragment.
"""

from streamlit.runtime.app_session import AppSession

_has_fragment = AppSession.has_fragment


def keep_early_taps() -> None:
    """Such a tap waits for the session's first run instead, which draws the fragment under its old id."""
    AppSession.has_fragment = _has_or_is_about_to_have  # type: ignore[method-assign, assignment]


def _has_or_is_about_to_have(session: AppSession, fragment_id: str) -> bool:
    first_run = session._scriptrunner is not None and session._fragment_storage.registration_sequence() == 0
    return first_run or _has_fragment(session, fragment_id)

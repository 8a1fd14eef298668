"""What a learner keeps across reloads and restarts."""

import threading
from functools import cache
from typing import Any

import streamlit as st

from trainer.store import Store, documents, learners
from trainer.web.shell.visitor import visitor
from trainer.web.tabs import site

_opening = threading.Lock()


def store() -> Store:
    """The one database of this server."""
    with _opening:
        return _open()


def learner() -> str:
    """The id of whoever is using this browser now. It never belongs in a link."""
    return store().read(learners.present, visitor().browser)


def kept(name: str, version: int = 1) -> Any:
    """The JSON value kept under this name, or None if there is none in this version of its format.

    Read it on every run rather than holding it in the session: another tab may have moved on.
    """
    document = store().read(documents.read, learner(), name)
    _seen()[name] = document.revision if document else documents.ABSENT
    return document.value if document and document.version == version else None


def keep(name: str, value: Any, version: int = 1) -> bool:
    """Keep a JSON value. False if another tab changed it since this one read it: the newer one stays."""
    seen = _seen()
    revision = store().write(documents.write, learner(), name, value, version, seen.get(name))
    if revision is not None:
        seen[name] = revision
    return revision is not None


def forget(name: str) -> None:
    seen = _seen()
    store().write(documents.erase, learner(), name)
    seen[name] = documents.ABSENT


@cache
def _open() -> Store:
    return site().store


def _seen() -> dict[str, str]:
    """The revision of each document as this tab last saw it."""
    seen: dict[str, str] = st.session_state.setdefault(f"shell.seen.{learner()}", {})
    return seen

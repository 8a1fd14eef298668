"""What the learner sees when a link is bad or a page breaks."""

import logging
from typing import NoReturn

import streamlit as st

from trainer.engine import Message, TrainerError
from trainer.language import Words
from trainer.web.shell import kit

_log = logging.getLogger(__name__)


def bad_link(reason: Words | None = None) -> NoReturn:
    """End this run with the page for a damaged or stale link."""
    kit.heading(Message("shell-bad-link"), Message("shell-bad-link-advice"))
    if reason is not None:
        kit.notice(reason, "warning")
    _ways_on()
    st.stop()


def explain(error: Exception) -> None:
    if isinstance(error, TrainerError):
        kit.notice(error.message, "warning")
    else:
        _log.error("A page broke.", exc_info=error)
        with st.container(key="mishap"):
            kit.notice(Message("shell-mishap"), "warning")
    _ways_on()


def _ways_on() -> None:
    kit.tiles(map(kit.route_tile, ("learn", "puzzles", "play"), ("learn", "practise", "play")))

"""How a room, its times and its scores are put into words."""

from datetime import datetime, timedelta, timezone

import streamlit as st

from trainer.classroom.live import Score
from trainer.course import slip_name
from trainer.engine import Message
from trainer.language import Words
from trainer.web import shell


def local_time(seconds: int) -> datetime:
    """On the teacher's clock, wherever the server stands."""
    return datetime.fromtimestamp(seconds, timezone(-timedelta(minutes=st.context.timezone_offset or 0)))


def when(seconds: int) -> str:
    return f"{local_time(seconds):%d.%m.%Y %H:%M}"


def spaced(code: str) -> str:
    half = len(code) // 2
    return f"{code[:half]} {code[half:]}"


def slip_counts(score: Score) -> list[Message]:
    return [Message("class-slip-count", slip=slip_name(slip), count=n) for slip, n in score.commonest]


def lines(*each: Words) -> str:
    return "\n".join(map(shell.say, each))

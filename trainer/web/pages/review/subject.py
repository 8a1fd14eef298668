"""The game that the address names."""

from dataclasses import dataclass, replace
from functools import lru_cache
from hashlib import sha256

import streamlit as st

from trainer.engine import Message, TrainerError, read_link
from trainer.match import Record, TurningPoint, read_record, write_record
from trainer.progress import Learner
from trainer.web import shell

_OPENED = "record-"

# Every step through a game reads it again.
stored_record = lru_cache(maxsize=128)(read_record)


@dataclass(frozen=True)
class Subject:
    record: Record
    params: dict[str, str]
    key: str | None = None  # only where the learner made these very decisions

    @staticmethod
    def here() -> "Subject | None":
        params = {name: st.query_params[name] for name in ("game", "p", "seat") if name in st.query_params}
        try:
            if "game" in params:
                subject = _stored(params["game"], params)
            elif "p" in params:
                subject = Subject(Record(read_link(params["p"])), params)
            else:
                return None
        except TrainerError as error:
            shell.bad_link(error.message)
        record = subject.record
        seat = params.get("seat", str(record.seat))
        if seat not in map(str, range(len(record.game.start.hands))):
            shell.bad_link(Message("impossible-seat", seat=seat[:9], last=len(record.game.start.hands) - 1))
        return subject if int(seat) == record.seat else Subject(replace(record, seat=int(seat)), params)

    def link(self, **params: object) -> str:
        return shell.link("review", **self.params | params)


def remember(*points: TurningPoint) -> None:
    """As the learner's own mistakes: they come back in practice, and another go at one is not rated."""
    learner = Learner(shell.store(), shell.learner())
    for point in points:
        learner.record_mistake(point.exercise, point.slip)


def keep_opened(record: Record) -> str:
    """Keeps a record from a file under a key, since a long game would not fit in a link."""
    text = write_record(record)
    key = _OPENED + sha256(text.encode()).hexdigest()[:12]
    shell.keep(key, text)
    return key


def _stored(key: str, params: dict[str, str]) -> Subject:
    if key.startswith(_OPENED) and isinstance(text := shell.kept(key), str):
        return Subject(stored_record(text), params)
    saved = Learner(shell.store(), shell.learner()).game(key)
    if saved is None:
        shell.bad_link(Message("review-no-game"))
    return Subject(stored_record(saved.record), params, key)

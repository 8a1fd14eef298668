"""The learner's past games, and opening a record."""

from datetime import UTC, datetime, timedelta
from time import time

import streamlit as st
from babel.dates import format_datetime

from trainer.engine import Message, TrainerError
from trainer.match import details, headline, read_record
from trainer.progress import Learner
from trainer.store.progress import SavedGame
from trainer.web import shell
from trainer.web.pages.review.subject import keep_opened, stored_record
from trainer.web.shell import kit

_PAGE = 12
_EXAMPLE = "trump: H\nhands: [6S 7D KH, 8S 9D QC]\nmoves: attack 6S, beat 6S with 8S, pass"


def show_shelf() -> None:
    wanted = st.session_state.setdefault("review.shelf", _PAGE)
    games = Learner(shell.store(), shell.learner()).games(wanted + 1)
    line = Message("review-past-line") if games else None
    kit.heading(Message("review-past"), line, back=shell.link("play"))
    play = kit.Tile(Message("review-play"), shell.link("play"), Message("review-none"), "play", primary=True)
    kit.tiles([_tile(game) for game in games[:wanted]] or [play])
    if len(games) > wanted and kit.button(Message("review-older"), "older"):
        st.session_state["review.shelf"] += _PAGE
        st.rerun()
    kit.section(Message("review-open"), Message("review-open-line"))
    upload = st.file_uploader(kit.label(Message("review-file")), key="record-file")
    if upload:
        _open(upload.getvalue())
    with st.form("record-form", border=False):
        pasted = st.text_area(kit.label(Message("review-paste")), placeholder=_EXAMPLE, key="record-text")
        if st.form_submit_button(kit.label(Message("review-open-pasted")), key="record-open"):
            _open(pasted)


def _open(content: bytes | str) -> None:
    try:
        key = keep_opened(read_record(content))
    except TrainerError as error:
        kit.notice(error.message, "warning")
    else:
        shell.go("review", game=key)


def _tile(saved: SavedGame) -> kit.Tile:
    link = shell.link("review", game=saved.key)
    try:
        record = stored_record(saved.record)
    except TrainerError:  # it came in an imported file; its own page says what is wrong
        return kit.Tile(Message("review-unreadable"), link, _when(saved), icon="warning")
    safe = record.game.position.durak not in (None, record.seat)
    return kit.Tile(
        headline(record), link, (details(record), "·", _when(saved)), "star" if safe else "search"
    )


def _when(saved: SavedGame) -> str:
    seconds = min(saved.at / 1e6, time())  # an imported file may name a year past the calendar's end
    local = datetime.fromtimestamp(seconds, UTC) - timedelta(minutes=st.context.timezone_offset or 0)
    return format_datetime(local, "d\u00a0MMM,\u00a0HH:mm", locale=shell.lang())

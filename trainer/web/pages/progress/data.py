"""Export, import and erase, on a screen of their own so that each outcome shows without scrolling."""

from functools import partial

import streamlit as st

from trainer.engine import Message, TrainerError
from trainer.progress import Learner, backup
from trainer.web import shell
from trainer.web.school import school
from trainer.web.shell import kit

_NEWS, _UPLOADS, _ASKING = "progress.news", "progress.uploads", "progress.asking"


def show_data(learner: Learner) -> None:
    kit.heading(Message("progress-data"), Message("progress-data-line"), back=shell.link("progress"))
    if st.session_state.pop(_ASKING, False):
        return _ask_before_erasing(learner)
    st.download_button(
        kit.label(Message("backup-export")),
        partial(backup.export, learner),
        file_name=f"durak-progress-{learner.now():%Y-%m-%d}.json",
        mime="application/json",
        on_click="ignore",
        type="primary",
        key="progress-export",
    )
    # A new key empties the widget, so that the same file can be chosen again.
    key = f"progress-import-{st.session_state.get(_UPLOADS, 0)}"
    if file := st.file_uploader(kit.label(Message("backup-import")), key=key):
        _import(learner, file.getvalue())
    if news := st.session_state.pop(_NEWS, None):
        kit.notice(*news)
    ask = partial(st.session_state.update, {_ASKING: True})
    st.button(kit.label(Message("backup-erase")), key="progress-erase", on_click=ask)
    return None


def _import(learner: Learner, content: bytes) -> None:
    try:
        new = backup.merge(learner, content)
    except TrainerError as error:
        st.session_state[_NEWS] = (error.message, Message("backup-unchanged")), "warning"
    else:
        st.session_state[_NEWS] = new.told, "good"
    st.session_state[_UPLOADS] = st.session_state.get(_UPLOADS, 0) + 1
    st.rerun()


def _ask_before_erasing(learner: Learner) -> None:
    kit.notice(school().erasure_warning(learner.id), "warning")
    with st.container(horizontal=True):
        kit.button(Message("backup-erase-no"), "progress-erase-no", primary=True)
        st.button(
            kit.label(Message("backup-erase-yes")),
            key="progress-erase-yes",
            on_click=partial(_erase, learner),
        )


def _erase(learner: Learner) -> None:
    school().erase(learner.id)
    st.session_state[_NEWS] = Message("backup-erased"), "good"

"""The learner at this browser, in its time zone."""

import streamlit as st

from trainer.progress import Learner
from trainer.web import shell


def visiting_learner() -> Learner:
    return Learner(shell.store(), shell.learner(), utc_offset=-(st.context.timezone_offset or 0))

"""/referee: the questions, one step of an interview, or a verdict. The address holds every answer."""

from pathlib import Path

import streamlit as st

from trainer.engine import Message, TrainerError
from trainer.reference.referee import Step, consult, linked_rules
from trainer.web import shell
from trainer.web.pages.referee.menu import show_disputes, show_questions
from trainer.web.pages.referee.step import show_step
from trainer.web.pages.referee.verdict import show_verdict
from trainer.web.shell import kit


def show() -> None:
    params = st.query_params.to_dict()
    if "ask" not in params:
        kit.heading(Message("referee-title"), Message("referee-about"), back=shell.link("rules"))
        show_questions()
        show_disputes()
        return
    try:
        rules = linked_rules(params["rules"]) if "rules" in params else shell.house_rules()
        found = consult(rules, params["ask"], params)
    except TrainerError as error:
        shell.bad_link(error.message)
    # All at every step, so that the verdict never shows for a moment without its styles.
    for sheet in ("case.css", "step.css", "verdict.css"):
        st.html(Path(__file__).with_name(sheet))
    if isinstance(found, Step):
        show_step(rules, params["ask"], found)
    else:
        show_verdict(rules, params["ask"], found)

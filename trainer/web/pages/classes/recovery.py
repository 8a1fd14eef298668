"""The recovery key: making one, and using it in a new browser."""

import streamlit as st

from trainer.classroom.live import Teacher
from trainer.engine import Message
from trainer.web import shell
from trainer.web.school import address, confirmed, refusals, school
from trainer.web.shell import kit


def show_recovery(me: Teacher) -> None:
    kit.section(Message("class-key"), Message("class-key-about"))
    if st.session_state.pop("class.recovered", False):
        kit.notice(Message("class-recovered"), "good")
    with st.container():
        _making(me)
    with st.expander(kit.label(Message("class-key-have")), key="have-key"), st.form("recovery", border=False):
        typed = st.text_input(kit.label(Message("class-key")), key="key", max_chars=80, autocomplete="off")
        if st.form_submit_button(kit.label(Message("class-key-use")), key="recover", type="primary"):
            with refusals():
                school().recover(typed, shell.learner(), address())
                st.session_state["class.recovered"] = True
                shell.go("class")


def _making(me: Teacher) -> None:
    if key := st.session_state.pop("class.key", None):
        kit.link_box(key)
        kit.notice(Message("class-key-once"), "warning")
    elif (
        confirmed(Message("class-key-replace"), Message("class-key-replace-sure"), "replace-key")
        if me.has_key
        else kit.button(Message("class-key-make"), "make-key")
    ):
        st.session_state["class.key"] = me.new_key()
        st.rerun()

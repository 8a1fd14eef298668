"""The recovery key: making and replacing it, signing in with it, and signing out."""

from typing import NoReturn

import streamlit as st

from trainer.classroom.live import Teacher
from trainer.engine import Message
from trainer.web import shell
from trainer.web.school import address, confirmed, refusals, school
from trainer.web.shell import kit

_NEW_KEY, _NEWS, _SIGNINGS = "class.key", "class.news", "class.signings"


def show_new_key() -> bool:
    """On a page of its own, with the warning first. False if no key has just been made."""
    if key := st.session_state.pop(_NEW_KEY, None):
        kit.heading(Message("class-key"))
        kit.notice(Message("class-key-once"), "warning")
        kit.link_box(key)
        kit.button(Message("class-key-written"), "key-written", primary=True)
    return bool(key)


def show_recovery(me: Teacher) -> None:
    kit.section(Message("class-key"), Message("class-key-about"))
    if news := st.session_state.pop(_NEWS, None):
        kit.notice(news, "good")
    with st.container(), refusals():
        if me.has_key:
            _offer_signing_out(me)
        else:
            _offer_a_key(me)
    _offer_signing_in(me)
    if me.has_key:
        _offer_replacing()


def _offer_a_key(me: Teacher) -> None:
    if kit.button(Message("class-key-make"), "make-key"):
        _show(me.new_key())
    if any(me.holdings):
        kit.text(Message("class-sign-out-needs-key"), quiet=True)


def _offer_signing_out(me: Teacher) -> None:
    if confirmed(Message("class-sign-out"), Message("class-sign-out-sure"), "sign-out"):
        me.sign_out()
        _tell(Message("class-signed-out"))


def _offer_signing_in(me: Teacher) -> None:
    with st.expander(kit.label(Message("class-key-have")), key="have-key"), st.form("recovery", border=False):
        field = f"key-{st.session_state.get(_SIGNINGS, 0)}"  # a new field, so that no key is left in it
        typed = st.text_input(kit.label(Message("class-key")), key=field, max_chars=80, autocomplete="off")
        bring = False
        if not me.has_key and any(me.holdings):
            kit.text(Message("class-key-keyless", **me.holdings._asdict()))
            bring = st.checkbox(kit.label(Message("class-key-bring")), key="bring")
        if st.form_submit_button(kit.label(Message("class-key-use")), key="recover", type="primary"):
            with refusals():
                school().recover(typed, shell.learner(), address(), bring)
                _tell(Message("class-recovered"))


def _offer_replacing() -> None:
    words = kit.label(Message("class-key-replace"))
    with st.expander(words, key="replacing"), st.form("replacement", border=False):
        kit.text(Message("class-key-replace-sure"))
        label = kit.label(Message("class-key-present"))
        typed = st.text_input(label, key="present-key", max_chars=80, autocomplete="off")
        if st.form_submit_button(words, key="replace-key"):
            with refusals():
                _show(school().replace_key(typed, shell.learner(), address()))


def _show(key: str) -> NoReturn:
    st.session_state[_NEW_KEY] = key
    shell.go("class")


def _tell(news: Message) -> NoReturn:
    st.session_state.update({_NEWS: news, _SIGNINGS: st.session_state.get(_SIGNINGS, 0) + 1})
    shell.go("class")

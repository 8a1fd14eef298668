"""What is not set by tapping cards: roles, rules, and the position as text."""

from collections.abc import Callable

import streamlit as st

from trainer.classroom.draft import MAX_TEXT, Draft
from trainer.engine import Message, TrainerError, Who
from trainer.web import shell
from trainer.web.house_rules import edit_rules
from trainer.web.shell import kit


def show_setup(draft: Draft, keep: Callable[[Draft], None]) -> None:
    kit.heading(Message("editor-setup"), back=shell.link("editor"))
    if draft.fault and not draft.position.over:
        kit.notice(draft.fault, "warning")
    kit.links([(Message("editor-to-cards"), shell.link("editor"))], primary=True)
    roles, text = st.columns(2, gap="large")
    with roles:
        _roles_and_rules(draft, keep)
    with text:
        _as_text(draft, keep)
        if kit.button(Message("editor-clear"), "clear"):
            keep(draft.cleared())
            shell.go("editor")


def _roles_and_rules(draft: Draft, keep: Callable[[Draft], None]) -> None:
    position = draft.position

    def change(**changes: object) -> None:
        keep(draft.holding(position._replace(**changes)))  # type: ignore[arg-type]

    seats = {seat: Message("seat-label", seat=Who(seat)) for seat in range(len(position.hands))}
    kit.choice(
        Message("editor-attacker"),
        seats,
        position.attacker,
        f"attacker-{len(seats)}",
        lambda seat: keep(draft.led_by(seat)),
    )
    kit.choice(
        Message("editor-defender"),
        seats,
        position.defender,
        f"defender-{len(seats)}",
        lambda seat: change(defender=seat),
    )
    taking = {False: Message("answer-no"), True: Message("answer-yes")}
    kit.choice(Message("editor-taking"), taking, position.taking, "taking", lambda said: change(taking=said))
    edit_rules(position.rules, lambda rules: change(rules=rules), key="editor-rules")


def _as_text(draft: Draft, keep: Callable[[Draft], None]) -> None:
    kit.section(Message("editor-text"), Message("editor-text-about"))
    written = draft.text
    with st.form("editor-text", border=False):
        # The key follows the position, so that the text does too.
        label, key = kit.label(Message("editor-text")), f"text-{hash(written)}"
        text = st.text_area(label, written, 170, MAX_TEXT, key, label_visibility="collapsed")
        if not st.form_submit_button(kit.label(Message("editor-paste")), key="paste"):
            return
    try:
        keep(draft.pasted(text))
    except TrainerError as error:
        kit.notice(error.message, "warning")
    else:
        shell.go("editor")

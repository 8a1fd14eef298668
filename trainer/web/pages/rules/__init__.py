"""/rules: the whole game on one page. `?rule=ID` opens it at a skill, a slip or a single rule."""

from pathlib import Path

import streamlit as st

from trainer.engine import Message
from trainer.reference import rulebook, skill_of
from trainer.web import shell
from trainer.web.house_rules import edit_house_rules
from trainer.web.markup import anchor, text
from trainer.web.pages.referee.menu import show_invitation
from trainer.web.pages.rules import appendix, chapters
from trainer.web.sheet import send_sheet
from trainer.web.shell import kit

_FOLDER = Path(__file__).parent
_SCRIPT = (_FOLDER / "scrolling.js").read_text(encoding="utf-8")


def show() -> None:
    topic = st.query_params.get("rule", "")
    if topic and skill_of(topic) is None:
        shell.bad_link(Message("rules-no-such-rule"))
    st.html(_FOLDER / "rules.css")
    kit.heading(Message("rules-title"), Message("rules-about"))
    show_invitation()
    rules = edit_house_rules()
    send_sheet(rules.pack)
    sections = rulebook(rules)
    titles = {section.skill: section.title for section in sections} | appendix.TITLES
    jumps = "".join(anchor(f"#on-{id}", text(title)) for id, title in titles.items())
    st.html(f'<nav class="dt-contents" aria-label="{text(Message("rules-contents"))}">{jumps}</nav>')
    # An element each, so that a change of house rules redraws only the chapters that it touches.
    for section in sections:
        st.html(chapters.chapter(section, topic))
    st.html(chapters.legend())
    st.html(appendix.tips(topic))
    st.html(appendix.glossary(topic))
    kit.links([(Message("rules-print"), shell.link("paper", topic="rules"))])
    st.components.v2.component("rules-scrolling", js=_SCRIPT, isolate_styles=False)(key="rules", data=[topic])

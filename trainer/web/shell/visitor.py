"""The browser at the other end: its token, its language, and the script that runs on every page."""

from dataclasses import dataclass

import streamlit as st

from trainer.language import Lang
from trainer.store.learners import learner_id
from trainer.web.shell import assets


@dataclass(frozen=True)
class Visitor:
    browser: str
    lang: Lang  # the first that we speak of those that the browser asks for


def greet() -> tuple[Visitor | None, object]:
    """Who is here (None until the browser has answered), and the language that they have just tapped."""
    known: Visitor | None = st.session_state.get("shell.visitor")
    # The styles travel with the first message only; the script keeps them in the document's head.
    hello = {
        "css": assets.text("theme.css", "bar.css", "kit.css", "widgets.css"),
        "icon": assets.svg_url(assets.text("icon.svg")),
    }
    mount = st.components.v2.component("visitor", js=assets.text("visitor.js"), isolate_styles=False)
    answer = mount(
        key="visitor",
        data={} if known else hello,
        on_browser_change=lambda: None,
        on_lang_change=lambda: None,
    )
    browser = answer.get("browser")
    if known is None and isinstance(browser, dict) and (who := learner_id(browser.get("token"))):
        known = st.session_state["shell.visitor"] = Visitor(
            who, "ru" if browser.get("lang") == "ru" else "en"
        )
    return known, answer.get("lang")


def visitor() -> Visitor:
    known: Visitor = st.session_state["shell.visitor"]
    return known

"""One run of the app: find the route, learn who is here, draw the bar, show the page."""

import re
import threading
from collections.abc import Callable
from functools import partial
from importlib import import_module
from urllib.parse import urlsplit

import streamlit as st

from trainer.engine import Message
from trainer.language import LANGS
from trainer.web.plain_page import PLAIN_ROUTES
from trainer.web.reconnecting import keep_early_taps
from trainer.web.shell import mishaps
from trainer.web.shell.bar import show_bar
from trainer.web.shell.keeping import store
from trainer.web.shell.preferences import lang, load_settings, say, set_settings
from trainer.web.shell.routes import HOME, MAX_LINK, SECTIONS
from trainer.web.shell.visitor import greet

_A_DAY = 86_400  # seconds

# Two threads importing one package from different ends can deadlock.
_importing = threading.Lock()

keep_early_taps()  # `streamlit run` does not go through `serve`


def navigate() -> None:
    page = st.navigation(_pages(), position="hidden")
    route = st.session_state["shell.route"] = page.url_path or HOME
    visitor, tapped_lang = greet()
    if visitor is None:
        return
    _settle_language(tapped_lang)
    name = say(Message("shell-name"))
    title = f"{say(Message(f'shell-route-{route}'))} · {name}" if route in SECTIONS else name
    st.set_page_config(page_title=title, layout="wide")
    destination = st.session_state.pop("shell.destination", None)
    show_bar(SECTIONS.get(route), destination)
    if destination is None:
        page.run()


def load_page(route: str) -> Callable[[], None]:
    module = "classes" if route == "class" else route  # a keyword cannot name a package
    with _importing:
        show: Callable[[], None] = import_module(f"trainer.web.pages.{module}").show
    return show


def _pages() -> list[st.Page]:
    pages = [st.Page(partial(_open, HOME), title="Durak", default=True)]
    pages += [st.Page(partial(_open, route), title="Durak", url_path=route) for route in SECTIONS]
    # A mistyped address gets a page of ours rather than Streamlit's dialog.
    asked = urlsplit(st.context.url or "").path.rpartition("/")[2]
    if asked not in SECTIONS and re.fullmatch(r"[A-Za-z0-9_.,()-]+", asked):
        pages.append(st.Page(partial(_open, asked), title="Durak", url_path=asked))
    return pages


def _open(route: str) -> None:
    """A tap runs the page alone. With `run_every`, the browser asks for a whole run after a restart."""
    st.fragment(_show, run_every=_A_DAY)(route, _behind_the_bar())


def _show(route: str, drawn: object) -> None:
    if route not in SECTIONS:
        mishaps.bad_link(Message("shell-no-page"))
    if sum(len(name) + len(value) for name, value in st.query_params.items()) > MAX_LINK:
        mishaps.bad_link(Message("shell-link-too-long"))
    if route in PLAIN_ROUTES:
        st.components.v2.component("leave", js="export default () => {\nlocation.reload();\n}")()
        return
    try:
        load_page(route)()
    except Exception as error:
        mishaps.explain(error)
    if _behind_the_bar() != drawn:
        st.rerun()


def _behind_the_bar() -> object:
    return lang(), store().trouble


def _settle_language(tapped: object) -> None:
    """A tap on the switch wins; a link's `?lang=` counts once, when it first appears."""
    linked = st.query_params.get("lang")
    chosen = tapped or (linked if linked != st.session_state.get("shell.linked-lang") else None)
    st.session_state["shell.linked-lang"] = linked
    if chosen in LANGS:
        set_settings(lang=chosen)
    else:
        load_settings()

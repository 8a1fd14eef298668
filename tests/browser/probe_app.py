"""The real shell around one small page that uses all of it, whatever the route."""

import streamlit as st

from trainer.engine import Message, TrainerError
from trainer.web import shell
from trainer.web.shell import frame, kit


def show(route):
    query = st.query_params
    if "refuse" in query:
        raise TrainerError(Message("shell-no-page"))
    if "break" in query:
        raise RuntimeError("a secret detail")
    if "bare" in query:
        shell.hide_bar()
    count = shell.kept("count") or 0
    kit.heading(f"{route} {query.get('n', '-')}")
    if kit.button("Count", "count"):
        count += 1
        shell.keep("count", count)
    kit.text(f"counted {count}")
    st.text_input("Note", key="note")
    if kit.button("Go far", "far"):
        shell.go("rules", n=1)
    if kit.button("Go near", "near"):
        shell.go(route, n=2)
    kit.tiles([kit.Tile("Tile", shell.link("play", n=3), "A line", "play", progress=(1, 3), primary=True)])
    kit.link_box(shell.share_link("join", code="A B"))
    if words := query.get("words"):
        kit.text(words)
        kit.notice(words)
        kit.tiles([kit.Tile(words, shell.link("play", n=words), done=True)])
        kit.button(words, "words")


frame.load_page = lambda route: lambda: show(route)
shell.navigate()

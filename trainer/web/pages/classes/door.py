"""A room's door: how to get in, who is in, and the teacher's say over both. It is made to be projected."""

import segno
import streamlit as st

from trainer.classroom.live import AWAITED_MINUTES, Room, Teacher
from trainer.engine import Message
from trainer.web import shell
from trainer.web.markup import text
from trainer.web.pages.classes.reach import warn_of_reach
from trainer.web.pages.classes.words import spaced, when
from trainer.web.polling import watch
from trainer.web.school import confirmed
from trainer.web.shell import kit


def show_door(me: Teacher, room: Room) -> None:
    seen, row = (room.changes, room.open), room.row
    terms = Message("class-terms", homework=row.homework, ends=when(row.ends))
    kit.heading(room.presentation.title or Message("shell-route-class"), terms, back=shell.link("class"))
    warn_of_reach(row.homework)
    url = shell.share_link("join", room=row.id)
    if row.homework:  # there the link comes first, since it is sent rather than shown
        kit.link_box(url, Message("class-link"))
    st.html(_sign(room, url))
    _actions(room)
    kit.section(Message("class-pupils", count=len(room.pupils), locked=room.state.locked))
    names = "".join(f"<li><bdi>{text(pupil.nickname)}</bdi></li>" for pupil in room.pupils)
    st.html(f'<ul class="dt-roll">{names}</ul>')
    if not row.homework:
        kit.link_box(url, Message("class-link"))
    with st.expander(kit.label(Message("class-manage")), key="manage"):
        _manage(room)
    offer_to_end(room)
    if not me.has_key:
        kit.text(Message("class-key-reminder"), quiet=True)
    watch(lambda: (room.changes, room.open), seen)


def offer_to_end(room: Room) -> None:
    if confirmed(Message("class-end", homework=room.row.homework), Message("class-end-sure"), "end"):
        room.end()
        st.rerun()


def _sign(room: Room, url: str) -> str:
    picture = segno.make(url, micro=False).svg_data_uri(light="#fff", border=3, omitsize=True)
    # Without its scheme, some phones would try HTTPS, which a classroom network does not have.
    address = shell.share_link("join").removeprefix("https://")
    way_in = Message("class-sign-open", wifi=shell.hosting().reach == "network")
    return (
        f'<div class="dt-door{" dt-homework" * room.row.homework}">'
        f'<img src="{text(picture)}" alt="{text(Message("class-qr"))}"><div>'
        f'<p>{text(way_in)}</p><p class="dt-address">{text(address)}</p>'
        f'<p>{text(Message("class-sign-code"))}</p><p class="dt-code">{spaced(room.row.code)}</p></div></div>'
    )


def _actions(room: Room) -> None:
    row, locked = room.row, room.state.locked
    views = [(Message("class-report"), shell.link("class", room=row.id, view="report"))]
    if not row.homework:
        begin = Message("class-begin", begun=room.state.board is not None)
        views.insert(0, (begin, shell.link("class", room=row.id, view="board")))
    with st.container(horizontal=True):
        with st.container(width="content"):
            kit.links(views, primary=True)
        st.button(
            kit.label(Message("class-lock", locked=locked)),
            key="lock",
            on_click=room.lock,
            args=(not locked,),
        )


def _manage(room: Room) -> None:
    kit.text(Message("class-manage-about", minutes=AWAITED_MINUTES), quiet=True)
    everyone = room.everyone
    number = st.selectbox(
        kit.label(Message("class-column-nickname")),
        list(everyone),
        index=None,
        format_func=lambda number: everyone[number].nickname,  # an option's text is never Markdown
        placeholder=shell.say(Message("class-pick-pupil")),
        key="pupil",
    )
    if number is None:
        return
    pupil = everyone[number]
    if pupil.removed:
        kit.notice(Message("class-is-removed", nickname=pupil.nickname))
    elif room.awaits(pupil):
        kit.notice(Message("class-is-awaited", nickname=pupil.nickname), "good")
    with st.container(horizontal=True):
        st.button(kit.label(Message("class-readmit")), key="readmit", on_click=room.readmit, args=(number,))
        remove = kit.label(Message("class-remove"))
        st.button(remove, key="remove", on_click=room.remove, args=(number,), disabled=pupil.removed)

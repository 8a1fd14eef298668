"""Who the pupil is: the room's code, their nickname, and "Not you?"."""

import streamlit as st

from trainer.classroom.live import MAX_NICKNAME, Seat
from trainer.engine import Message
from trainer.web import shell
from trainer.web.markup import anchor, text
from trainer.web.school import address, dress_page, refusals, school
from trainer.web.shell import kit

_LAST_ROOM = "join-room"
_BAR = """<style>
.dt-pupil { display: flex; align-items: center; gap: 4px; margin-bottom: -12px; white-space: nowrap }
.dt-pupil b { overflow: hidden; text-overflow: ellipsis }
.dt-pupil a { padding: 0 10px; line-height: 44px; min-width: 44px; color: var(--dt-accent) }
.dt-pupil a:last-child { margin-left: auto; text-align: center }
</style>"""


def show_pupil_bar(nickname: str, room_id: str | None) -> None:
    """In place of the app's bar, which would lead a pupil away from the class and to the teacher's pages."""
    shell.hide_bar()
    other = "en" if shell.lang() == "ru" else "ru"
    here = shell.link("join", room=room_id, who=1 if "who" in st.query_params else None, lang=other)
    not_you = anchor(shell.link("join", room=room_id, who=1), text(Message("class-not-you")))
    name = f"<b><bdi>{text(nickname)}</bdi></b>{not_you}" if nickname else ""
    st.html(f'{_BAR}<div class="dt-pupil">{name}{anchor(here, other.upper())}</div>')


def ask_code() -> None:
    dress_page()
    kit.heading(Message("shell-route-join"), Message("class-join-about"))
    with st.form("join-code"):
        label = kit.label(Message("class-code"))
        # The type brings up a phone's keypad.
        typed = st.text_input(label, key="code", type="phone", icon="", placeholder="", autocomplete="off")
        if st.form_submit_button(kit.label(Message("class-join")), key="find", type="primary"):
            with refusals():
                shell.go("join", room=school().find(typed, shell.learner(), address()))
    if isinstance(last := shell.kept(_LAST_ROOM), str):
        kit.tiles([kit.Tile(Message("class-last-room"), shell.link("join", room=last), icon="back")])


def ask_nickname(seat: Seat, room_id: str, known: str) -> None:
    """Someone known here says whether it is still them, or a brother's answers would join their progress."""
    dress_page()
    kit.heading(seat.presentation.title or Message("shell-route-join"), Message("class-nickname-about"))
    if not known:
        return _nickname_form(room_id)
    if kit.button(Message("class-join-as", nickname=known), "enter-as", primary=True):
        _enter(known, room_id)
    kit.links([(Message("class-someone-else"), shell.link("join", room=room_id, who=1))])
    with st.expander(kit.label(Message("class-other-nickname")), key="other-nickname"):
        return _nickname_form(room_id)


def ask_who(room_id: str | None, known: str) -> None:
    dress_page()
    kit.heading(Message("class-who"), Message("class-who-about"))
    _nickname_form(room_id, someone_else=True)
    if known:
        back = shell.link("join", room=room_id) if room_id else shell.link("learn")
        kit.links([(Message("class-who-stay", nickname=known), back)])


def _nickname_form(room_id: str | None, someone_else: bool = False) -> None:
    with st.form("join-nickname"):
        label = kit.label(Message("class-nickname"))
        typed = st.text_input(label, key="nickname", max_chars=MAX_NICKNAME, autocomplete="off")
        words = Message("class-join" if room_id else "class-who-go")
        if st.form_submit_button(kit.label(words), key="enter", type="primary"):
            _enter(typed, room_id, someone_else)


def _enter(typed: str, room_id: str | None, someone_else: bool = False) -> None:
    with refusals():
        school().introduce(shell.learner(), typed, room_id, someone_else)
        if room_id is None:
            shell.go("learn")
        shell.keep(_LAST_ROOM, room_id)
        shell.go("join", room=room_id)

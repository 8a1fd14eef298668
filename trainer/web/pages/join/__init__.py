"""/join: a pupil types a room's code, or comes by its link (`?room=ID`), gives a nickname and takes part."""

import streamlit as st

from trainer.art import cards_svg
from trainer.classroom.live import MAX_NICKNAME, Seat
from trainer.engine import Message, TrainerError
from trainer.web import shell
from trainer.web.pages.join.following import follow
from trainer.web.pages.join.homework import do_homework
from trainer.web.polling import watch
from trainer.web.school import address, dress_page, refusals, school
from trainer.web.shell import kit

_LAST_ROOM = "join-room"


def show() -> None:
    if (room_id := st.query_params.get("room")) is None:
        return _ask_code()
    try:
        # The session holds the seat, and so keeps the room in memory between runs.
        seat = st.session_state["join.seat"] = school().seat(room_id, shell.learner())
    except TrainerError as error:
        shell.bad_link(error.message)
    sight = seat.sight()
    pupil, title = sight.pupil, seat.presentation.title or Message("shell-route-join")
    if pupil is None and sight.open:
        return _ask_nickname(seat, room_id)
    if pupil and pupil.removed:
        kit.heading(title)
        kit.notice(Message("class-you-are-removed"), "warning")
    elif pupil is None or not sight.open or (seat.homework and pupil.place == len(seat.presentation.slides)):
        return _farewell(seat, handed_in=sight.open)
    elif seat.homework:
        return do_homework(seat, pupil)
    elif sight.board:
        follow(seat, sight.board)
    else:
        kit.heading(title)
        kit.notice(Message("class-you-are-in", nickname=pupil.nickname), "good")
        kit.picture(cards_svg([None] * 6, fan=True), "", width=280)
    return watch(seat.sight, sight)


def _ask_code() -> None:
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


def _ask_nickname(seat: Seat, room_id: str) -> None:
    dress_page()
    kit.heading(seat.presentation.title or Message("shell-route-join"), Message("class-nickname-about"))
    with st.form("join-nickname"):
        label = kit.label(Message("class-nickname"))
        typed = st.text_input(label, key="nickname", max_chars=MAX_NICKNAME, autocomplete="off")
        if st.form_submit_button(kit.label(Message("class-join")), key="enter", type="primary"):
            with refusals():
                seat.join(typed)
                shell.keep(_LAST_ROOM, room_id)
                st.rerun()


def _farewell(seat: Seat, handed_in: bool) -> None:
    ending = Message("class-handed-in") if handed_in else Message("class-ended", homework=seat.homework)
    kit.heading(seat.presentation.title or Message("shell-route-join"), ending)
    if (score := seat.own_score()).answered:
        kit.notice(Message("class-your-score", right=score.right, answered=score.answered), "good")
    kit.tiles([kit.route_tile("puzzles", "practise"), kit.route_tile("play", "play")])

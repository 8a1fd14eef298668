"""/join: a pupil types a room's code, or comes by its link (`?room=ID`), gives a nickname and takes part.

With `who=1`, the device passes to someone else.
"""

import streamlit as st

from trainer.art import cards_svg
from trainer.classroom.live import Seat
from trainer.engine import Message, TrainerError
from trainer.web import shell
from trainer.web.pages.join.entering import ask_code, ask_nickname, ask_who, show_pupil_bar
from trainer.web.pages.join.following import follow
from trainer.web.pages.join.homework import do_homework
from trainer.web.polling import watch
from trainer.web.school import school
from trainer.web.shell import kit


def show() -> None:
    room_id, known = st.query_params.get("room"), school().nickname(shell.learner())
    if "who" in st.query_params:
        show_pupil_bar("", room_id)
        return ask_who(room_id, known)
    if room_id is None:
        show_pupil_bar(known, None)
        return ask_code()
    try:
        # The session holds the seat, and so keeps the room in memory between runs.
        seat = st.session_state["join.seat"] = school().seat(room_id, shell.learner())
    except TrainerError as error:
        shell.bad_link(error.message)
    sight = seat.sight()
    pupil, title = sight.pupil, seat.presentation.title or Message("shell-route-join")
    show_pupil_bar(pupil.nickname if pupil else known, room_id)
    if pupil is None and sight.open:
        return ask_nickname(seat, room_id, known)
    if pupil and pupil.removed:
        kit.heading(title)
        kit.notice(Message("class-you-are-removed"), "warning")
    elif pupil is None or not sight.open or (seat.homework and pupil.place == len(seat.presentation.slides)):
        return _farewell(seat, handed_in=sight.open)
    elif seat.homework:
        do_homework(seat, pupil)
    elif sight.board:
        follow(seat, sight.board)
    else:
        kit.heading(title)
        kit.notice(Message("class-you-are-in", nickname=pupil.nickname), "good")
        kit.picture(cards_svg([None] * 6, fan=True), "", width=280)
    return watch(seat.sight, sight)


def _farewell(seat: Seat, handed_in: bool) -> None:
    ending = Message("class-handed-in") if handed_in else Message("class-ended", homework=seat.homework)
    kit.heading(seat.presentation.title or Message("shell-route-join"), ending)
    if (score := seat.own_score()).answered:
        kit.notice(Message("class-your-score", right=score.right, asked=score.asked), "good")
    kit.tiles([kit.route_tile("puzzles", "practise"), kit.route_tile("play", "play")])

"""/class: the teacher's rooms, homework and reports.

`?new=1` chooses the material and `?plan=` `?lesson=` `?theme=` `?own=` name it. `?room=ID` is a room's door,
with `view=board` or `view=report` for the rest of it. No link grants anything: the browser is the teacher.
"""

import streamlit as st

from trainer.classroom.live import Listing, Teacher
from trainer.engine import Message, TrainerError
from trainer.web import shell
from trainer.web.pages.classes.door import show_door
from trainer.web.pages.classes.recovery import show_new_key, show_recovery
from trainer.web.pages.classes.report import show_report
from trainer.web.pages.classes.setting_up import show_choice, show_setup
from trainer.web.pages.classes.steering import steer
from trainer.web.pages.classes.words import when
from trainer.web.school import chosen_material, dress_page, teacher
from trainer.web.shell import kit


def show() -> None:
    me = teacher()
    dress_page()
    if show_new_key():
        return
    if (room_id := st.query_params.get("room")) is not None:
        _room(me, room_id)
    elif material := chosen_material(st.query_params.to_dict()):
        show_setup(me, material)
    elif "new" in st.query_params:
        show_choice(me)
    else:
        _desk(me)


def _room(me: Teacher, room_id: str) -> None:
    try:
        room = me.room(room_id)
    except TrainerError as error:
        kit.heading(Message("shell-route-class"), back=shell.link("class"))
        kit.notice(error.message, "warning")
        kit.links([(Message("class-as-pupil"), shell.link("join", room=room_id))], primary=True)
        return show_recovery(me)
    view = st.query_params.get("view")
    if view == "report" or not room.open:
        return show_report(me, room)
    return steer(room) if view == "board" and not room.row.homework else show_door(me, room)


def _desk(me: Teacher) -> None:
    kit.heading(Message("shell-route-class"), Message("class-about"), back=shell.link("teach"))
    new = Message("class-new"), shell.link("class", new=1), Message("class-new-line")
    kit.tiles([kit.Tile(*new, icon="people", primary=True)])
    listings = me.listings()
    for section, still_open in (("class-open-now", True), ("class-reports", False)):
        if tiles := [_tile(listing) for listing in listings if listing.open == still_open]:
            kit.section(Message(section))
            kit.tiles(tiles)
    kit.links(
        [
            (Message("class-as-pupil"), shell.link("join")),
            (Message("shell-route-library"), shell.link("library")),
        ]
    )
    show_recovery(me)


def _tile(listing: Listing) -> kit.Tile:
    row = listing.row
    return kit.Tile(
        shell.say(listing.title) or Message("shell-route-class"),
        shell.link("class", room=row.id),
        Message("class-listing", homework=row.homework, day=when(row.opened), count=listing.pupils),
        icon="calendar" if row.homework else "people" if listing.open else "progress",
    )

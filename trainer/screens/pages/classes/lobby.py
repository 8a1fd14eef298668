"""A room's lobby, for the projector: how to join, who has joined, and the teacher's controls."""

from trainer.classroom.rooms import Room
from trainer.classroom.teacher import Teacher
from trainer.classroom.tournaments import Tournament
from trainer.engine import Message, Rules, TrainerError
from trainer.screens.blocks import (
    Action,
    Box,
    Copyable,
    Heading,
    Image,
    Link,
    Notice,
    Paragraph,
    Row,
    Section,
    Tile,
)
from trainer.screens.board import end_button, format_time
from trainer.screens.board.deadlines import deadline_lines, extension_panel
from trainer.screens.board.manage_pupils import manage_pupils_panel
from trainer.screens.events import Event, Pressed
from trainer.screens.layout import box, row, tiles
from trainer.screens.link_warning import link_warning
from trainer.screens.page import Live, Page, Redirect
from trainer.screens.qr import qr_svg
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def lobby(visit: Visit, event: Event | None, me: Teacher, room: Room) -> Page | Redirect:
    refusal = None
    match event:
        case Pressed("play") if not room.homework:
            try:
                return Redirect(link("tournament", id=me.open_tournament(_casual_tournament(visit, room))))
            except TrainerError as error:
                refusal = Notice(error.message, "warning")
        case Pressed("end"):
            room.end()
            return Redirect(link("class", room=room.row.id))
        case Pressed("lock" | "unlock" as button):
            room.lock(button == "lock")
    pupils_panel, extension = manage_pupils_panel(visit, event, room), extension_panel(visit, event, room)
    homework, url = room.row.homework, visit.share_link("join", room=room.row.id)
    summary = (
        Message("class-homework")
        if homework
        else Message("class-live-until", ends=format_time(visit, room.row.ends))
    )
    copyable = Copyable(url, Message("class-link"))
    to_link = link("class", room=room.row.id, view="by-link")
    by_link = Tile(Message("homework-by-link"), to_link, Message("homework-by-link-about"), icon="calendar")
    return Page(
        [
            Heading(room.presentation.title or Message("shell-route-class"), summary, link("class")),
            deadline_lines(visit, room),
            link_warning(visit, homework),
            tiles([by_link]) if homework else None,
            copyable if homework else None,  # first for homework, whose link is sent, not projected
            _join_instructions(visit, room, url),
            refusal,
            _actions(room),
            None if homework else _game_buttons(room),
            Section(Message("class-pupils", count=len(room.pupils), locked=room.state.locked)),
            box("ul.dt-roll", *(box("li", box("bdi", pupil.nickname)) for pupil in room.pupils)),
            None if homework else copyable,
            pupils_panel,
            extension,
            end_button(room),
            None if me.has_key else Paragraph(Message("class-key-reminder"), quiet=True),
        ],
        live=Live(room.cache.teacher_topic, room.seconds_left),
    )


def _join_instructions(visit: Visit, room: Room, url: str) -> Box:
    return box(
        ".dt-sign.dt-homework" if room.row.homework else ".dt-sign",
        Image(qr_svg(url), Message("class-qr")),
        box(
            "div",
            box("p", Message("class-sign-open", wifi=visit.site.reachable_from == "network")),
            # Without its scheme, some phones would try HTTPS, which a classroom network does not have.
            box("p.dt-address", visit.share_link("join").removeprefix("https://")),
            box("p", Message("class-sign-code")),
            box("p.dt-code", room.spaced_code),
        ),
    )


def _actions(room: Room) -> Row:
    homework, locked = room.row.homework, room.state.locked
    begin = Message("class-begin", begun=room.state.board is not None)
    return row(
        None if homework else Link(begin, link("class", room=room.row.id, view="board"), primary=True),
        Link(Message("class-report"), link("class", room=room.row.id, view="report"), primary=homework),
        Action("unlock" if locked else "lock", Message("class-lock", locked=locked)),
    )


def _game_buttons(room: Room) -> Row:
    under_way = Link(Message("tournament-return"), link("tournament", id=room.state.tournament))
    seat_all = Action("play", Message("tournament-seat-all"))
    tournament = Link(Message("tournament-new"), link("tournament", room=room.row.id))
    return row(under_way if room.state.tournament else None, seat_all, tournament)


def _casual_tournament(visit: Visit, room: Room) -> Tournament:
    now = int(visit.site.school.clock())
    return Tournament(
        system="casual", rules=Rules(), opened=now, room=room.row.id, group=room.state.group, hints=True
    )

"""/class: the teacher's rooms, homework and reports.

`?new=1` chooses the material, and `?plan=`, `?lesson=`, `?theme=` or `?own=` names it. `?room=ID` is a room's
lobby, or its `view` of `board`, `report`, `answers`, `answer` or `by-link`. `?all=1` also lists the older
reports and tournaments. A link grants no access: the teacher is identified by the browser.
"""

from trainer.classroom.teacher import Teacher
from trainer.engine import Message, TrainerError
from trainer.screens.blocks import Content, Heading, Link, Notice, Section, Tile
from trainer.screens.board import answers_page, replay_page, room_board, room_report
from trainer.screens.events import Event
from trainer.screens.layout import row, tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.classes.homework_link import homework_link_page
from trainer.screens.pages.classes.lobby import lobby
from trainer.screens.pages.classes.new_room import choose_material_page, new_room_page
from trainer.screens.pages.classes.recovery import with_recovery
from trainer.screens.pages.classes.saved_work import saved_work
from trainer.screens.routes import link
from trainer.screens.teacher_lock import for_teacher
from trainer.screens.teacher_menus import chosen_material, latest, room_tile, show_all_link, tournament_tile
from trainer.screens.visit import Visit

_TITLE = Message("shell-route-class")
_MAX_REPORTS, _MAX_TOURNAMENTS = 6, 3


@for_teacher
def screen(visit: Visit, event: Event | None, me: Teacher) -> Page | Redirect:
    if (room_id := visit.params.get("room")) is not None:
        return _room(visit, event, me, room_id)
    if material := chosen_material(visit):
        return new_room_page(visit, event, me, material)
    if "new" in visit.params:
        return choose_material_page(visit, me)
    return _overview_page(visit, event, me)


def _overview_page(visit: Visit, event: Event | None, me: Teacher) -> Page | Redirect:
    saving = saved_work(visit, event, me)
    return (
        saving
        if isinstance(saving, Redirect)
        else with_recovery(visit, event, me, [*_overview(visit, me), *saving])
    )


def _room(visit: Visit, event: Event | None, me: Teacher, room_id: str) -> Page | Redirect:
    try:
        room = me.room(room_id)
    except TrainerError as error:
        as_pupil = Link(Message("class-as-pupil"), link("join", room=room_id), primary=True)
        heading = Heading(_TITLE, back=link("class"))
        return with_recovery(visit, event, me, [heading, Notice(error.message, "warning"), as_pupil])
    view = visit.params.get("view")
    if view == "answers":
        return answers_page(visit, room)
    if view == "answer":
        return replay_page(visit, event, room)
    if room.homework and (view == "by-link" or (view != "report" and not visit.site.has_server)):
        return homework_link_page(visit, event, me, room)
    if view == "report" or not room.open:
        return room_report(visit, event, me, room)
    if view == "board" and not room.row.homework:
        return room_board(visit, event, room)
    return lobby(visit, event, me, room)


def _overview(visit: Visit, me: Teacher) -> list[Content]:
    new = Tile(Message("class-new"), link("class", new=1), Message("class-new-line"), "people", primary=True)
    blocks: list[Content] = [Heading(_TITLE, Message("class-about"), link("teach")), tiles([new])]
    if not visit.site.has_server:
        blocks[0] = Heading(_TITLE, Message("pocket-no-class"), link("teach"))
    closed, more_reports = latest(visit, _MAX_REPORTS, lambda most: me.room_summaries(most, is_open=False))
    tournaments, more_tournaments = latest(visit, _MAX_TOURNAMENTS, lambda most: me.tournaments(most=most))
    for title, listings in (("class-open-now", me.room_summaries(is_open=True)), ("class-reports", closed)):
        if listings:
            blocks += [Section(Message(title)), tiles(room_tile(visit, each) for each in listings)]
    if more_reports:
        blocks.append(show_all_link(visit, Message("group-all-reports")))
    if tournaments:
        blocks += [
            Section(Message("shell-route-tournament")),
            tiles(tournament_tile(visit, each.id, each.value) for each in tournaments),
            show_all_link(visit, Message("group-all-tournaments")) if more_tournaments else None,
        ]
    as_pupil = Link(Message("class-as-pupil"), link("join")) if visit.site.has_server else None
    return [
        *blocks,
        row(
            as_pupil,
            Link(Message("shell-route-group"), link("group")),
            Link(Message("shell-route-library"), link("library")),
        ),
    ]

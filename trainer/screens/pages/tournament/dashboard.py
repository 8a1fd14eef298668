"""The teacher's page for a running tournament."""

import re
from collections.abc import Iterator, Sequence

from trainer.classroom.rooms import Room
from trainer.classroom.teacher import Teacher
from trainer.classroom.tournaments import Director, Tournament
from trainer.engine import Message, TrainerError
from trainer.games import Player, Table
from trainer.screens import table as t
from trainer.screens.blocks import (
    Action,
    Columns,
    Confirm,
    Content,
    Fold,
    Heading,
    Notice,
    Paragraph,
    Section,
    Tile,
)
from trainer.screens.board import format_time
from trainer.screens.events import Event, Pressed
from trainer.screens.game.scene import TableContext, seconds_until_refresh, table_block
from trainer.screens.layout import box, row, stack, tiles
from trainer.screens.page import Live, Page, Redirect
from trainer.screens.pages.tournament.rounds import SCORES, round_tables, standings_table
from trainer.screens.routes import link
from trainer.screens.visit import Visit
from trainer.store.repository import Stored, topic_of


def dashboard_page(
    visit: Visit, event: Event | None, me: Teacher, director: Director, room: Room | None
) -> Page | Redirect:
    refusal, now = None, visit.site.school.clock()
    back = link("class", room=room.row.id) if room else link("group", id=director.tournament.group or None)
    if event == Pressed("delete"):
        me.delete_tournament(director.id)
        return Redirect(back)
    pupils = me.candidates(director.tournament)
    try:
        if isinstance(event, Pressed):
            _handle_press(visit, event.id, director, room, pupils)
    except TrainerError as error:
        refusal = Notice(error.message, "warning")
    tournament = director.tournament
    entering = not tournament.ended and (tournament.real_cards or visit.recall("entering", False))
    tables = (
        round_tables(director, tournament, len(tournament.rounds) - 1, entering)
        if tournament.rounds
        else None
    )
    line = (
        format_time(visit, tournament.opened),
        Message("tournament-code", code=room.spaced_code)
        if room and room.open and not tournament.ended
        else "",
    )
    ranked = stack(*standings_table(tournament)) if tournament.is_competitive and tournament.rounds else None
    earlier = [
        stack(
            Section(Message("tournament-round", round=number + 1)),
            round_tables(director, tournament, number, tournament.is_competitive),
        )
        for number in range(len(tournament.rounds) - (not tournament.ended))
    ]
    topics = (
        *(topic_of(each.table) for each in tournament.current if each.table),
        *([room.cache.teacher_topic] if room else ()),
    )
    clocks = (
        seconds_until_refresh(stored.value, visit.person, now) for stored in director.current_tables.values()
    )
    return Page(
        [
            Heading(tournament.title, line, back),
            refusal,
            *(
                _result_links(director.id, tournament)
                if tournament.ended
                else _controls(director.id, tournament, room, pupils)
            ),
            ranked if tournament.ended else Columns(tables, ranked, [7, 3]) if ranked else tables,
            None
            if tournament.ended
            else Fold(
                "who", Message("tournament-who"), _attendance(tournament, pupils), not tournament.rounds
            ),
            Fold("earlier", Message("tournament-earlier"), [*earlier]) if earlier else None,
            Confirm("delete", Message("tournament-delete"), Message("tournament-delete-sure")),
        ],
        live=None
        if tournament.ended or not visit.site.has_server
        else Live(topic_of(director.id), min(filter(None, clocks), default=None), topics),
    )


def watch_page(visit: Visit, director: Director, stored: Stored[Table]) -> Page:
    back, now = (
        t.Button("leave", Message("board-leave"), url=link("tournament", id=director.id)),
        visit.site.school.clock(),
    )
    context = TableContext(
        title=Message("shell-route-tournament"),
        back=back,
        now=now,
        watching=True,
        paused=director.tournament.paused,
    )
    live = Live(
        topic_of(stored.id), seconds_until_refresh(stored.value, visit.person, now), (topic_of(director.id),)
    )
    return Page([table_block(visit, stored.value, context)], bar=False, live=live)


def _handle_press(
    visit: Visit, button: str, director: Director, room: Room | None, pupils: Sequence[Player]
) -> None:
    tournament = director.tournament
    if found := re.fullmatch(r"score-(\d\d?)-(\d{1,3})-(first|draw|second)", button):
        round, place = int(found[1]), int(found[2])
        if round < len(tournament.rounds) and place < len(tournament.rounds[round]):
            director.enter(round, place, SCORES[found[3]])
    elif tournament.ended:
        return
    elif button == f"next-{len(tournament.rounds)}":
        director.next_round(pupils)
    elif button == "latecomers" and tournament.rounds and not tournament.is_competitive:
        director.seat_latecomers(pupils)
    elif button in ("pause", "resume"):
        director.pause(button == "pause")
    elif button == "finish":
        director.end()
    elif button == "recall" and room:
        room.set_playing(director.id)
        director.restart_clocks()
    elif button == "entering":
        visit.remember("entering", not visit.recall("entering", False))
    for pupil in pupils:
        if button in (f"absent-{pupil.person[-8:]}", f"present-{pupil.person[-8:]}"):
            director.mark(pupil, absent=button.startswith("absent"))


def _controls(
    id: str, tournament: Tournament, room: Room | None, pupils: Sequence[Player]
) -> Iterator[Content]:
    waiting = [
        each.name for each in pupils if tournament.is_here(each) and not tournament.pairing_of(each.person)
    ]
    done, at_tables = tournament.is_complete and not tournament.undecided, not tournament.real_cards
    words = Message("tournament-next", case="first" if not tournament.rounds else tournament.system)
    onward = Action(
        f"next-{len(tournament.rounds)}",
        words,
        tournament.is_competitive and not done,
        bool(tournament.undecided),
    )
    finish = Message("tournament-finish", tournament=tournament.is_competitive)
    yield row(
        onward if tournament.is_competitive else Confirm(onward.id, words, Message("tournament-reseat-sure")),
        Action("latecomers", Message("tournament-latecomers"), True)
        if waiting and not tournament.is_competitive
        else None,
        Action(
            "resume" if tournament.paused else "pause",
            Message("tournament-pause", paused=tournament.paused),
            tournament.paused,
        )
        if at_tables
        else None,
        Action("entering", Message("tournament-by-hand"))
        if at_tables and tournament.is_competitive
        else None,
        Confirm("finish", finish, Message("tournament-finish-sure", done=done))
        if tournament.rounds
        else None,
    )
    if done:
        yield Notice(Message("tournament-complete"), "good")
    if room and room.open and room.state.tournament != id:
        yield row(Action("recall", Message("tournament-recall"), primary=True))
    if tournament.real_cards and tournament.undecided:
        yield Paragraph(Message("tournament-tap-winner"), quiet=True)
    if waiting and tournament.rounds and tournament.is_competitive:
        yield Notice(Message("tournament-waiting", names=", ".join(waiting)))


def _result_links(id: str, tournament: Tournament) -> Iterator[Content]:
    certificates, findings = (link("tournament", id=id, view=view) for view in ("certificates", "findings"))
    links = []
    if tournament.is_competitive:
        links.append(Tile(Message("tournament-certificates"), certificates, icon="star"))
    if not tournament.real_cards:
        links.append(Tile(Message("tournament-findings"), findings, icon="search"))
    yield tiles(links)


def _attendance(tournament: Tournament, pupils: Sequence[Player]) -> list[Content]:
    chips = (
        box(
            "button.dt-side",
            box("bdi", each.name),
            data_press=f"{'absent' if tournament.is_here(each) else 'present'}-{each.person[-8:]}",
            aria_pressed=str(tournament.is_here(each)).lower(),
        )
        for each in pupils
    )
    return [Paragraph(Message("tournament-who-line"), quiet=True), box(".dt-who", *chips)]

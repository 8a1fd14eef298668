"""A group's term: what to teach next, every pupil's skills, and its classes, homework and tournaments."""

from collections.abc import Iterator

from trainer.classroom.groups.group import Member
from trainer.classroom.groups.names import read_names
from trainer.classroom.groups.register import Register
from trainer.classroom.groups.spreadsheet import term_rows
from trainer.classroom.groups.term import Term
from trainer.classroom.live import Teacher
from trainer.course import skill_name
from trainer.engine import Message, TrainerError
from trainer.screens.blocks import Box, Confirm, Content, Field, Fold, Form, Heading, Link, Notice, Tile
from trainer.screens.board.report import downloads, meeting_name, spreadsheet, when
from trainer.screens.events import Event, Pressed, Submitted
from trainer.screens.layout import box, row, section, text, tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.routes import link
from trainer.screens.scores import percent_cell, score_row, scores
from trainer.screens.teaching import contest_tile, lesson_link
from trainer.screens.visit import Visit

_MOST_TO_TEACH = 3


def overview(visit: Visit, event: Event | None, me: Teacher, register: Register) -> Page | Redirect:
    if event == Pressed("delete"):
        me.delete_group(register.id)
        return Redirect(link("group"))
    notice = _after(event, register)
    group, id = register.group, register.id
    term = Term.of(group, register.rooms)
    left = [_name_link(id, each) for each in group.everyone if not each.card]
    title = Form(
        "title", [Field("title", Message("group-title"), group.name)], Message("group-rename"), primary=False
    )
    return Page(
        [
            Heading(group.name, Message("group-size", count=len(group.members)), link("group")),
            notice,
            row(
                Link(Message("class-new"), link("class", new=1, group=id), primary=True),
                Link(Message("contest-tournament"), link("tournament", group=id)),
                Link(Message("group-cards"), link("group", id=id, view="cards"))
                if visit.site.has_server
                else None,
            ),
            *_to_teach(term, id),
            *_pupils(visit, term, id),
            Notice(Message("group-strangers", names=", ".join(term.strangers.values())))
            if term.strangers
            else None,
            row(*downloads()) if term.skills else None,
            *_history(visit, term, register),
            Fold("add", Message("group-add"), [Form("add", [names_field()], Message("group-add"))]),
            Fold("left", Message("group-left"), [row(*left)]) if left else None,
            Fold("title", Message("group-rename"), [title]),
            Fold("stored", Message("group-stored-title"), [text(Message("group-stored"))]),
            Confirm("delete", Message("group-delete"), Message("group-delete-sure")),
            None if me.has_key else text(Message("class-key-reminder"), quiet=True),
        ],
        download=spreadsheet(
            visit, event, "durak-group", lambda: term_rows(term, visit.lang, visit.local_time)
        ),
    )


def names_field() -> Field:
    return Field("names", Message("group-names"), placeholder=Message("group-names-example"), rows=6)


def _after(event: Event | None, register: Register) -> Notice | None:
    try:
        if isinstance(event, Submitted) and event.id == "add":
            return Notice(Message("group-added", count=register.add(read_names(event["names"]))), "good")
        if isinstance(event, Submitted) and event.id == "title":
            register.retitle(event["title"])
    except TrainerError as error:
        return Notice(error.message, "warning")
    return None


def _to_teach(term: Term, id: str) -> Iterator[Content]:
    again = [
        Tile(skill_name(skill), lesson_link(skill, id), Message("group-lately", percent=share), "teach")
        for skill, share in term.weak_spots(term.group.members)[:_MOST_TO_TEACH]
    ]
    if plan := term.next_plan:
        again.append(
            Tile(plan.title, link("class", plan=plan.id, group=id), Message("group-next-plan"), "learn")
        )
    if again:
        yield from (section(Message("group-teach-next")), tiles(again))


def _pupils(visit: Visit, term: Term, id: str) -> Iterator[Content]:
    members, skills = term.group.members, term.skills
    if not skills:
        yield from (section(Message("group-pupils")), row(*(_name_link(id, each) for each in members)))
        return
    name = Message("contest-column-name")
    rows = (
        score_row(_name(id, each), *(percent_cell(term.lately([each], s)) for s in skills))
        for each in members
    )
    yield from scores(
        Message("group-skills"), [name, *map(skill_name, skills)], rows, Message("group-skills-line")
    )
    held = [each for each in term.meetings if each.report.questions and each.lines]
    days = [meeting_name(visit, each.room) for each in held]
    lines = ((each, [meeting.lines.get(each.number) for meeting in held]) for each in members)
    rows = (
        score_row(
            _name(id, each),
            *(percent_cell(one.total.percent if one and one.total.answered else None) for one in own),
        )
        for each, own in lines
    )
    yield from scores(Message("group-over-time"), [name, *days], rows)


def _history(visit: Visit, term: Term, register: Register) -> Iterator[Content]:
    held = [contest_tile(visit, each.id, each.contest) for each in register.contests]
    for room, report, _ in reversed(term.meetings):
        line = Message(
            "class-listing",
            homework=room.homework,
            day=when(visit, room.row.opened),
            count=len(report.pupils),
        )
        title = room.presentation.title or Message("shell-route-class")
        held.append(
            Tile(title, link("class", room=room.row.id), line, "calendar" if room.homework else "people")
        )
    if held:
        yield from (section(Message("group-history")), tiles(held))


def _name(id: str, member: Member) -> Box:
    return box("a", member.name, href=link("group", id=id, pupil=member.number))


def _name_link(id: str, member: Member) -> Link:
    return Link(member.name, link("group", id=id, pupil=member.number))

"""A group's term: what to teach next, every pupil's skills, and its classes, homework and tournaments."""

from collections.abc import Callable, Iterable, Iterator

from trainer.classroom.groups.roster import Roster
from trainer.classroom.groups.spreadsheet import term_rows
from trainer.classroom.groups.term import Term
from trainer.classroom.teacher import RoomSummary, Teacher
from trainer.course import skill_name
from trainer.engine import Message, TrainerError
from trainer.language import Words
from trainer.people.names import read_name
from trainer.screens.blocks import (
    Cell,
    Content,
    EditableGrid,
    EditableRow,
    Field,
    Fold,
    Form,
    Grid,
    Heading,
    Link,
    Notice,
    Pane,
    Paragraph,
    Section,
    Tabs,
    Tile,
)
from trainer.screens.board.report import download_buttons
from trainer.screens.events import Edited, Event, Pressed, Submitted, Uploaded
from trainer.screens.layout import row, tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.group.class_list import import_list, list_form
from trainer.screens.pages.group.guests import guests_panel, handle_merge
from trainer.screens.routes import link
from trainer.screens.scores import meeting_name, meetings_shown, percent_cell, skills_chart, skills_shown
from trainer.screens.teacher_menus import latest, lesson_link, room_tile, show_all_link, tournament_tile
from trainer.screens.visit import Visit
from trainer.store.members import Member

_MAX_TO_TEACH, _MAX_ROOMS, _MAX_TOURNAMENTS = 3, 4, 2


def overview_page(visit: Visit, event: Event | None, me: Teacher, roster: Roster) -> Page | Redirect:
    if isinstance(notice := _handle_event(visit, event, roster), Redirect):
        return notice
    roster = me.roster(roster.id)  # reload, since a change may have been rolled back
    group, id, has_cards = roster.group, roster.id, visit.site.has_server
    term = Term(visit.site.store, roster, roster.everyone)
    left = [_name_link(id, each) for each in term.everyone if not each.card]
    title = Form(
        "title", [Field("title", Message("group-title"), group.name)], Message("group-rename"), primary=False
    )
    year = Form(
        "year",
        [Field("title", Message("group-year-title"), group.name)],
        Message("group-year-begin"),
        primary=False,
    )
    is_adding = isinstance(event, Submitted | Uploaded) and event.id == "add"
    return Page(
        [
            Heading(group.name, Message("group-size", count=len(term.members)), link("group")),
            None if is_adding or isinstance(event, Edited) else notice,
            row(
                Link(Message("class-new"), link("class", new=1, group=id), primary=True),
                Link(Message("tournament-new"), link("tournament", group=id)),
                Link(Message("group-cards"), link("group", id=id, view="cards")) if has_cards else None,
            ),
            guests_panel(visit, roster),
            *_to_teach(term, id),
            _pupils(visit, term, id, notice if isinstance(event, Edited) else None),
            download_buttons(visit, "durak-group", lambda: term_rows(roster, visit.lang, visit.local_time))
            if term.skills
            else None,
            *_history(visit, me, roster),
            Fold("add", Message("group-add"), list_form("add", None, notice if is_adding else None)),
            Fold("left", Message("group-left"), [row(*left)]) if left else None,
            Fold("title", Message("group-rename"), [title]),
            Fold(
                "year", Message("group-year"), [Paragraph(Message("group-year-about", cards=has_cards)), year]
            ),
            Fold(
                "stored", Message("group-stored-title"), [Paragraph(Message("group-stored", cards=has_cards))]
            ),
            row(Link(Message("group-delete"), link("group", id=id, view="erase"))),
            Paragraph(Message("class-key-reminder"), quiet=True) if has_cards and not me.has_key else None,
        ],
    )


def _handle_event(visit: Visit, event: Event | None, roster: Roster) -> Notice | Redirect | None:
    try:
        match event:
            case Submitted("add") | Uploaded("add"):
                return import_list(visit, event)
            case Edited():
                visit.site.store.write(lambda _: _edit(roster, event))  # one transaction
                return Notice(Message("group-list-saved"), "good")
            case Submitted("title"):
                roster.retitle(event["title"])
            case Submitted("year"):
                roster.begin_year(event["title"])
                return Redirect(
                    link("group", id=roster.id), notice=Notice(Message("group-year-begun"), "good")
                )
            case Pressed() if handle_merge(event, roster):
                visit.identify()
                return Notice(Message("group-merged"), "good")
    except TrainerError as error:
        return Notice(error.message, "warning")
    return None


def _edit(roster: Roster, edited: Edited) -> None:
    for member in roster.members:
        if cells := edited.changed.get(str(member.number)):
            roster.rename(member, cells[0])
    for name in (read_name(cells[0]) for cells in edited.added):
        if not roster.add([name]):
            raise TrainerError(Message("group-name-taken", name=name))


def _to_teach(term: Term, id: str) -> Iterator[Content]:
    again = [
        Tile(skill_name(skill), lesson_link(skill, id), Message("group-lately", percent=share), "teach")
        for skill, share in term.weak_spots(term.members)[:_MAX_TO_TEACH]
    ]
    if plan := term.next_plan:
        again.append(
            Tile(plan.title, link("class", plan=plan.id, group=id), Message("group-next-plan"), "learn")
        )
    if again:
        yield from (Section(Message("group-teach-next")), tiles(again))


def _pupils(visit: Visit, term: Term, id: str, saving: Notice | None) -> Tabs:
    members, name, title = term.members, Message("tournament-column-name"), Message("group-list")
    names = [EditableRow(str(each.number), [each.name]) for each in members]
    listed = Pane(title, [EditableGrid("list", title, [name], names, Message("group-list-save")), saving])
    if not term.skills:
        links = row(*(_name_link(id, each) for each in members))
        return Tabs("pupils", [Pane(Message("group-pupils"), [links]), listed])

    shown = [*members, *(each for each in term.everyone if not each.card and term.weakest_first([each]))]

    def grid(key: str, columns: Iterable[Words], percents: Callable[[Member], list[int | None]]) -> Grid:
        rows = [
            [
                Cell(
                    each.name if each.card else Message("group-has-left", name=each.name),
                    link=link("group", id=id, pupil=each.number),
                ),
                *map(percent_cell, percents(each)),
            ]
            for each in shown
        ]
        return Grid(key, Message(key), [name, *columns], rows)

    skills, more_skills = skills_shown(visit, term, members)
    now = grid(
        "group-skills",
        map(skill_name, skills),
        lambda pupil: [term.recent_percent([pupil], s) for s in skills],
    )
    held, more_meetings = meetings_shown(visit, term, this_year=True)
    percents = {key: score.percent for key, score in term.totals(held).items()}
    over_time = grid(
        "group-over-time",
        (meeting_name(visit, each) for each in held),
        lambda pupil: [percents.get((each.room, pupil.person)) for each in held],
    )
    other_skills = show_all_link(visit, Message("group-all-skills")) if more_skills else None
    other_meetings = show_all_link(visit, Message("group-all-meetings")) if more_meetings else None
    return Tabs(
        "pupils",
        [
            Pane(now.description, [Paragraph(Message("group-skills-line"), quiet=True), now, other_skills]),
            Pane(over_time.description, [skills_chart(visit, term, members), over_time, other_meetings]),
            listed,
        ],
    )


def _history(visit: Visit, me: Teacher, roster: Roster) -> Iterator[Content]:
    group = roster.group

    def newest_first(most: int | None) -> list[RoomSummary]:
        return sorted(
            me.room_summaries(most, these=group.rooms), key=lambda each: -group.rooms.index(each.row.id)
        )

    listings, more_rooms = latest(visit, _MAX_ROOMS, newest_first)
    tournaments, more_tournaments = latest(
        visit, _MAX_TOURNAMENTS, lambda most: me.tournaments(roster.id, most)
    )

    def of_rooms(these: tuple[str, ...]) -> list[Tile]:
        return [room_tile(visit, each) for each in listings if each.row.id in these]

    held = [tournament_tile(visit, each.id, each.value) for each in tournaments]
    if held := held + of_rooms(group.rooms[group.earlier :]):
        yield from (Section(Message("group-history")), tiles(held))
    if earlier := of_rooms(group.rooms[: group.earlier]):
        yield Fold("earlier", Message("group-earlier-years"), [tiles(earlier)])
    if more_rooms or more_tournaments:
        yield show_all_link(visit, Message("group-all-history"))


def _name_link(id: str, member: Member) -> Link:
    return Link(member.name, link("group", id=id, pupil=member.number))

"""A room's report: what to teach again, then by skill and by pupil."""

from collections.abc import Callable, Iterable
from functools import partial

from trainer.classroom import spreadsheet
from trainer.classroom.rooms import ClassReport, ReportScore, Room
from trainer.classroom.spreadsheet import report_rows, write_csv, write_xlsx
from trainer.classroom.teacher import Teacher
from trainer.course import skill_name, slip_name
from trainer.engine import Message
from trainer.language import Words
from trainer.language.dates import format_date, format_long_datetime
from trainer.screens.blocks import (
    Cell,
    Confirm,
    Content,
    Download,
    Grid,
    Heading,
    Link,
    Notice,
    Pane,
    Paragraph,
    Row,
    Section,
    Tabs,
    Tile,
)
from trainer.screens.board.answers import answers_by_question
from trainer.screens.board.deadlines import deadline_lines, extension_panel
from trainer.screens.board.manage_pupils import manage_pupils_panel
from trainer.screens.events import Event, Pressed
from trainer.screens.layout import row, stack, tiles
from trainer.screens.page import Live, Page, Redirect
from trainer.screens.routes import link
from trainer.screens.scores import score_cell
from trainer.screens.teacher_menus import lesson_link
from trainer.screens.visit import Visit

_FILES = {
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": (write_csv, "text/csv"),
}


def room_report(visit: Visit, event: Event | None, me: Teacher, room: Room) -> Page | Redirect:
    if event == Pressed("delete"):
        me.delete(room.row.id)
        return Redirect(link("class"))
    if event == Pressed("end"):
        room.end()
    extension, pupils_panel = extension_panel(visit, event, room), manage_pupils_panel(visit, event, room)
    seconds_left = room.seconds_left_for_anybody
    report, homework, opened, still_open = ClassReport.of(room), room.row.homework, room.row.opened, room.open
    name = f"durak-class-{visit.local_time(opened):%Y-%m-%d-%H%M}"
    heading = Heading(
        Message("class-report-on", title=room.presentation.title or Message("shell-route-class")),
        Message("class-listing", homework=homework, day=format_time(visit, opened), count=len(report.pupils)),
        link("class", room=room.row.id if still_open or not visit.site.has_server else None),
    )
    to_collect = Link(Message("homework-collect-more"), link("class", room=room.row.id, view="by-link"))
    return Page(
        [
            heading,
            # The board's last step links here while the class is still open.
            end_button(room) if still_open and not homework else None,
            deadline_lines(visit, room),
            stack(*_findings(visit, report, room)),
            _report_tabs(visit, room, report),
            download_buttons(visit, name, lambda: report_rows(report, visit.lang)),
            row(to_collect) if homework else None,
            extension,
            pupils_panel if homework and room.everyone else None,
            row(
                end_button(room) if homework and seconds_left > 0 else None,
                Confirm("delete", Message("class-delete"), _deletion_warning(me, room)),
            ),
        ],
        live=Live(room.cache.teacher_topic, room.seconds_left if still_open else seconds_left)
        if seconds_left > 0
        else None,
    )


def download_buttons(visit: Visit, name: str, rows: Callable[[], Iterable[spreadsheet.SheetRow]]) -> Row:
    def content(kind: str) -> bytes:
        return _FILES[kind][0](rows(), visit.lang)

    return Row(
        [
            Download(
                kind,
                Message(f"class-{kind}"),
                f"{name}.{kind}",
                media,
                partial(content, kind),
                kind == "xlsx",
            )
            for kind, (_, media) in _FILES.items()
        ]
    )


def end_button(room: Room) -> Confirm:
    return Confirm("end", Message("class-end", homework=room.row.homework), Message("class-end-sure"))


def format_time(visit: Visit, seconds: int) -> str:
    return format_long_datetime(visit.local_time(seconds), visit.lang)


def slip_counts(score: ReportScore) -> list[Message]:
    return [Message("class-slip-count", slip=slip_name(slip), count=n) for slip, n in score.commonest]


def _deletion_warning(me: Teacher, room: Room) -> Message:
    answers, tournaments = (
        sum(map(len, room.cache.snapshot.answers.values())),
        len(me.tournaments_within(room)),
    )
    return Message("class-delete-sure", pupils=len(room.everyone), answers=answers, tournaments=tournaments)


def _findings(visit: Visit, report: ClassReport, room: Room) -> list[Content]:
    if not any(score.answered for score in report.skills.values()):
        return [Notice(Message("class-no-answers"))]
    again = [_skill_tile(visit, skill, report.skills[skill], room) for skill in report.to_teach_again]
    return [
        Paragraph(
            Message(
                "class-finishers", homework=room.homework, count=report.finishers, total=len(report.pupils)
            )
        ),
        Section(Message("class-teach-again")),
        tiles(again) if again else Notice(Message("class-all-secure"), "good"),
    ]


def _skill_tile(visit: Visit, skill: str, score: ReportScore, room: Room) -> Tile:
    to = lesson_link(skill, room.state.group or None)
    lines = Message("class-percent-right", percent=score.percent), *slip_counts(score)[:1]
    return Tile(skill_name(skill), to, "\n".join(map(visit.say, lines)), icon="teach")


def _report_tabs(visit: Visit, room: Room, report: ClassReport) -> Tabs | None:
    panes = {
        "class-by-pupil": _by_pupil(visit, report),
        "class-by-skill": _by_skill(visit, report),
        "class-by-question": answers_by_question(visit, room, report),
    }
    return (
        Tabs("report", [Pane(Message(id), [grid]) for id, grid in panes.items()]) if report.pupils else None
    )


def _by_skill(visit: Visit, report: ClassReport) -> Grid:
    rows = [
        [
            Cell(skill_name(skill)),
            score_cell(score),
            _answered_cell(score.answered, report.answers_due(skill)),
            _slips_cell(visit, slip_counts(score)),
        ]
        for skill, score in report.skills.items()
    ]
    return Grid("skills", Message("class-by-skill"), _titles("topic", "right", "answered", "slips"), rows)


def _by_pupil(visit: Visit, report: ClassReport) -> Grid:
    skills = list(report.skills) if len(report.skills) > 1 else []
    any_late = any(line.late_at for line in report.pupils)
    rows = [
        [
            Cell(line.nickname),
            score_cell(line.total),
            _answered_cell(line.total.answered, line.total.asked),
            *([_late_cell(visit, line.late_at)] if any_late else []),
            *(score_cell(line.skills[skill]) for skill in skills),
            _slips_cell(visit, (slip_name(slip) for slip, _ in line.total.commonest)),
        ]
        for line in report.pupils
    ]
    titles = [
        *_titles("nickname", "right", "answered", *(["late"] if any_late else [])),
        *map(skill_name, skills),
        *_titles("slips"),
    ]
    return Grid("pupils", Message("class-by-pupil"), titles, rows)


def _titles(*columns: str) -> list[Words]:
    return [Message(f"class-column-{name}") for name in columns]


def _answered_cell(count: int, total: int) -> Cell:
    return Cell(Message("class-out-of", count=count, total=total), count)


def _late_cell(visit: Visit, late_at: int) -> Cell:
    return Cell(format_date(visit.local_time(late_at), visit.lang), late_at, "shaky") if late_at else Cell("")


def _slips_cell(visit: Visit, slips: Iterable[Words]) -> Cell:
    return Cell("; ".join(map(visit.say, slips)))

"""A room's report: what to teach again, then by skill and by pupil."""

from collections import defaultdict
from collections.abc import Callable, Iterable

from trainer.classroom.live import ClassReport, Room, Score, report_rows, write_csv, write_xlsx
from trainer.classroom.live.spreadsheet import Row
from trainer.course import skill_name, slip_name
from trainer.engine import Message
from trainer.language import Words
from trainer.screens.blocks import Action, Box, Confirm, Content, Fold, Heading, Meter, Notice, Tile
from trainer.screens.board.extending import more_time
from trainer.screens.events import Event, Pressed
from trainer.screens.layout import box, row, section, text, tiles
from trainer.screens.page import File, Live, Page, Redirect
from trainer.screens.routes import link
from trainer.screens.scores import score_row, scores
from trainer.screens.teaching import lesson_link, teacher
from trainer.screens.visit import Visit

_FILES = {
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": (write_csv, "text/csv"),
}


def room_report(visit: Visit, event: Event | None, room: Room) -> Page | Redirect:
    if event == Pressed("delete"):
        teacher(visit).delete(room.row.id)
        return Redirect(link("class"))
    if event == Pressed("end"):
        room.end()
    extending = more_time(visit, event, room)
    report, homework, opened, still_open = ClassReport.of(room), room.row.homework, room.row.opened, room.open
    name = f"durak-class-{visit.local_time(opened):%Y-%m-%d-%H%M}"
    heading = Heading(
        Message("class-report-on", title=room.presentation.title or Message("shell-route-class")),
        Message("class-listing", homework=homework, day=when(visit, opened), count=len(report.pupils)),
        link("class", room=room.row.id if still_open else None),
    )
    return Page(
        [
            heading,
            # The board's last step leads here, with the phones still waiting.
            end_button(room) if still_open and not homework else None,
            box(".dt-stack", *_findings(visit, report, room), *_by_pupil(report)),
            _by_question(visit, room, report),
            row(*downloads()),
            extending,
            Confirm("delete", Message("class-delete"), Message("class-delete-sure")),
        ],
        live=Live(room.cache.teacher_topic, room.seconds_left) if still_open else None,
        download=spreadsheet(visit, event, name, lambda: report_rows(report, visit.lang)),
    )


def downloads() -> list[Action]:
    return [Action(kind, Message(f"class-{kind}"), kind == "xlsx", download=True) for kind in _FILES]


def spreadsheet(
    visit: Visit, event: Event | None, name: str, rows: Callable[[], Iterable[Row]]
) -> File | None:
    """If one of the `downloads` has been pressed."""
    if not (isinstance(event, Pressed) and event.id in _FILES):
        return None
    write, media_type = _FILES[event.id]
    return File(f"{name}.{event.id}", media_type, write(rows(), visit.lang))


def end_button(room: Room) -> Confirm:
    return Confirm("end", Message("class-end", homework=room.row.homework), Message("class-end-sure"))


def when(visit: Visit, seconds: int) -> str:
    return f"{visit.local_time(seconds):%d.%m.%Y %H:%M}"


def meeting_name(visit: Visit, room: Room) -> Message:
    """Short enough to head a column."""
    return Message(
        "group-meeting", day=f"{visit.local_time(room.row.opened):%d.%m}", homework=room.row.homework
    )


def slip_counts(score: Score) -> list[Message]:
    return [Message("class-slip-count", slip=slip_name(slip), count=n) for slip, n in score.commonest]


def _findings(visit: Visit, report: ClassReport, room: Room) -> list[Content]:
    if not any(score.answered for score in report.skills.values()):
        return [Notice(Message("class-no-answers"))]
    again = [_to_teach(visit, skill, report.skills[skill], room) for skill in report.to_teach_again]
    return [
        text(
            Message(
                "class-finishers", homework=room.homework, count=report.finishers, total=len(report.pupils)
            )
        ),
        section(Message("class-teach-again")),
        tiles(again) if again else Notice(Message("class-all-secure"), "good"),
        *_by_skill(report),
    ]


def _to_teach(visit: Visit, skill: str, score: Score, room: Room) -> Tile:
    to = lesson_link(skill, room.state.group or None)
    lines = Message("class-percent-right", percent=score.percent), *slip_counts(score)[:1]
    return Tile(skill_name(skill), to, "\n".join(map(visit.say, lines)), icon="teach")


def _by_skill(report: ClassReport) -> list[Content]:
    head = [Message(f"class-column-{name}") for name in ("topic", "right", "answered", "slips")]
    rows = (
        _row(
            skill_name(skill),
            _meter(score),
            [Message("class-out-of", count=score.answered, total=report.answers_due(skill))],
            slip_counts(score),
        )
        for skill, score in report.skills.items()
    )
    return scores(Message("class-by-skill"), head, rows, kind="dt-report")


def _by_pupil(report: ClassReport) -> list[Content]:
    skills = list(report.skills) if len(report.skills) > 1 else []
    nickname, right, slips = (Message(f"class-column-{name}") for name in ("nickname", "right", "slips"))
    rows = (
        _row(
            line.nickname,
            _meter(line.total),
            [fraction(line.skills[skill]) for skill in skills],
            [slip_name(slip) for slip, _ in line.total.commonest],
        )
        for line in report.pupils
    )
    head = [nickname, right, *map(skill_name, skills), slips]
    return scores(Message("class-by-pupil"), head, rows, kind="dt-report") if report.pupils else []


def _by_question(visit: Visit, room: Room, report: ClassReport) -> Content:
    """Each answer that was given, with who gave it."""
    blocks: list[Content] = []
    for number, slide in enumerate(report.questions, 1):
        asked, given = room.presentation.slides[slide], defaultdict(list)
        for line in report.pupils:
            if slide in line.answers:
                given[line.tones[slide] != "right", visit.say(line.answers[slide])].append(line.nickname)
        items = (
            box("li", box("b", f"{'✗' if missed else '✓'} {answer}: "), ", ".join(names))
            for (missed, answer), names in sorted(given.items())
        )
        blocks += [
            box("h3", f"{number}. {visit.say(asked.wording, asked.viewer)}"),
            box("ul.dt-given", *items),
        ] * bool(given)
    return Fold("answers", Message("class-by-question"), blocks) if blocks else None


def _row(name: Words, meter: Box, figures: Iterable[Words], slips: Iterable[Words]) -> Box:
    return score_row(name, meter, *figures, box("td", *(box("div", slip) for slip in slips)))


def _meter(score: Score) -> Box:
    unfinished = Message("class-unfinished", answered=score.answered, asked=score.asked)
    shortfall = box("small", unfinished) if score.answered < score.asked else None
    return box("td", Meter(score.right, score.asked, fraction(score)), shortfall)


def fraction(score: Score) -> str:
    return f"{score.right}/{score.asked}" if score.answered else "—"

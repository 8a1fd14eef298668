"""A room's report: what to teach again, then by skill and by pupil."""

from collections.abc import Iterable

from trainer.classroom.live import ClassReport, Room, Score, write_csv, write_xlsx
from trainer.course import skill_name, slip_name, teaching
from trainer.engine import Message
from trainer.language import Words
from trainer.screens.blocks import Action, Box, Confirm, Content, Heading, Meter, Notice, Tile
from trainer.screens.events import Event, Pressed
from trainer.screens.layout import box, row, section, text, tiles
from trainer.screens.page import File, Live, Page, Redirect
from trainer.screens.routes import link
from trainer.screens.teaching import teacher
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
    report, homework, opened, still_open = ClassReport.of(room), room.row.homework, room.row.opened, room.open
    file = None
    if isinstance(event, Pressed) and event.id in _FILES:
        write, media_type = _FILES[event.id]
        name = f"durak-class-{visit.local_time(opened):%Y-%m-%d-%H%M}.{event.id}"
        file = File(name, media_type, write(report, visit.lang))
    heading = Heading(
        Message("class-report-on", title=room.presentation.title or Message("shell-route-class")),
        Message("class-listing", homework=homework, day=when(visit, opened), count=len(report.pupils)),
        link("class", room=room.row.id if still_open else None),
    )
    downloads = (Action(kind, Message(f"class-{kind}"), kind == "xlsx", download=True) for kind in _FILES)
    return Page(
        [
            heading,
            # The board's last step leads here, with the phones still waiting.
            end_button(room) if still_open and not homework else None,
            box(".dt-stack", *_findings(visit, report, homework), *_by_pupil(report)),
            row(*downloads),
            Confirm("delete", Message("class-delete"), Message("class-delete-sure")),
        ],
        live=Live(room.cache.teacher_topic, room.seconds_left) if still_open else None,
        download=file,
    )


def end_button(room: Room) -> Confirm:
    return Confirm("end", Message("class-end", homework=room.row.homework), Message("class-end-sure"))


def when(visit: Visit, seconds: int) -> str:
    return f"{visit.local_time(seconds):%d.%m.%Y %H:%M}"


def slip_counts(score: Score) -> list[Message]:
    return [Message("class-slip-count", slip=slip_name(slip), count=n) for slip, n in score.commonest]


def _findings(visit: Visit, report: ClassReport, homework: bool) -> list[Content]:
    if not any(score.answered for score in report.skills.values()):
        return [Notice(Message("class-no-answers"))]
    again = [_to_teach(visit, skill, report.skills[skill]) for skill in report.to_teach_again]
    return [
        text(Message("class-finishers", homework=homework, count=report.finishers, total=len(report.pupils))),
        section(Message("class-teach-again")),
        tiles(again) if again else Notice(Message("class-all-secure"), "good"),
        *_by_skill(report),
    ]


def _to_teach(visit: Visit, skill: str, score: Score) -> Tile:
    step = teaching(skill)
    to = link("class", lesson=step.lesson.id) if step else link("rules", rule=skill)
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
    return _scores(Message("class-by-skill"), head, rows)


def _by_pupil(report: ClassReport) -> list[Content]:
    skills = list(report.skills) if len(report.skills) > 1 else []
    nickname, right, slips = (Message(f"class-column-{name}") for name in ("nickname", "right", "slips"))
    rows = (
        _row(
            line.nickname,
            _meter(line.total),
            [_fraction(line.skills[skill]) for skill in skills],
            [slip_name(slip) for slip, _ in line.total.commonest],
        )
        for line in report.pupils
    )
    head = [nickname, right, *map(skill_name, skills), slips]
    return _scores(Message("class-by-pupil"), head, rows) if report.pupils else []


def _scores(title: Words, head: Iterable[Words], rows: Iterable[Box]) -> list[Content]:
    columns = box("tr", *(box("th", words, scope="col") for words in head))
    table = box("table", box("thead", columns), box("tbody", *rows))
    return [section(title), box(".dt-scores", table, tabindex="0", role="region", aria_label=title)]


def _row(name: Words, meter: Box, figures: Iterable[Words], slips: Iterable[Words]) -> Box:
    cells = (box("td", figure) for figure in figures)
    mistakes = box("td", *(box("div", slip) for slip in slips))
    return box("tr", box("th", box("bdi", name), scope="row"), meter, *cells, mistakes)


def _meter(score: Score) -> Box:
    unfinished = Message("class-unfinished", answered=score.answered, asked=score.asked)
    shortfall = box("small", unfinished) if score.answered < score.asked else None
    return box("td", Meter(score.right, score.asked, _fraction(score)), shortfall)


def _fraction(score: Score) -> str:
    return f"{score.right}/{score.asked}" if score.answered else "—"

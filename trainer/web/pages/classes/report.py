"""A room's report: what to teach again, then by skill and by pupil."""

from collections.abc import Iterable, Sequence

import streamlit as st

from trainer.classroom.live import ClassReport, Room, Score, Teacher, write_csv, write_xlsx
from trainer.course import skill_name, slip_name, teaching
from trainer.engine import Message
from trainer.language import Words
from trainer.web import shell
from trainer.web.markup import text
from trainer.web.pages.classes.door import offer_to_end
from trainer.web.pages.classes.words import lines, local_time, slip_counts, when
from trainer.web.polling import watch
from trainer.web.school import confirmed
from trainer.web.shell import kit

_FILES = {
    "xlsx": (write_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": (write_csv, "text/csv"),
}


def show_report(me: Teacher, room: Room) -> None:
    seen, row, report = room.changes, room.row, ClassReport.of(room)
    kit.heading(
        Message("class-report-on", title=room.presentation.title or Message("shell-route-class")),
        Message("class-listing", homework=row.homework, day=when(row.opened), count=len(report.pupils)),
        back=shell.link("class", room=row.id if room.open else None),
    )
    with st.container():
        if room.open and not row.homework:  # the board's last step leads here, with the phones still waiting
            offer_to_end(room)
        if any(score.answered for score in report.skills.values()):
            finishers, total = report.finishers, len(report.pupils)
            kit.text(Message("class-finishers", homework=row.homework, count=finishers, total=total))
            _teach_again(report)
            _by_skill(report)
        else:
            kit.notice(Message("class-no-answers"))
        if report.pupils:
            _by_pupil(report)
    with st.container(horizontal=True):
        for kind, (write, mime) in _FILES.items():
            st.download_button(
                kit.label(Message(f"class-{kind}")),
                write(report, shell.lang()),
                file_name=f"durak-class-{local_time(row.opened):%Y-%m-%d-%H%M}.{kind}",
                mime=mime,
                on_click="ignore",
                key=kind,
                type="primary" if kind == "xlsx" else "secondary",
            )
    if confirmed(Message("class-delete"), Message("class-delete-sure"), "delete"):
        me.delete(row.id)
        shell.go("class")
    if room.open:
        watch(lambda: room.changes, seen)


def _teach_again(report: ClassReport) -> None:
    kit.section(Message("class-teach-again"))
    tiles = []
    for skill in report.to_teach_again:
        score, step = report.skills[skill], teaching(skill)
        link = shell.link("class", lesson=step.lesson.id) if step else shell.link("rules", rule=skill)
        line = lines(Message("class-percent-right", percent=score.percent), *slip_counts(score)[:1])
        tiles.append(kit.Tile(skill_name(skill), link, line, icon="teach"))
    if tiles:
        kit.tiles(tiles)
    else:
        kit.notice(Message("class-all-secure"), "good")


def _by_skill(report: ClassReport) -> None:
    head = [Message(f"class-column-{name}") for name in ("topic", "right", "answered", "slips")]
    rows = (
        (
            skill_name(skill),
            [
                _meter(score),
                text(Message("class-out-of", count=score.answered, total=report.answers_due(skill))),
                "<br>".join(map(text, slip_counts(score))),
            ],
        )
        for skill, score in report.skills.items()
    )
    _sheet(Message("class-by-skill"), head, rows)


def _by_pupil(report: ClassReport) -> None:
    skills = list(report.skills) if len(report.skills) > 1 else []
    head = [Message(f"class-column-{name}") for name in ("nickname", "right")]
    rows = (
        (
            line.nickname,
            [
                _meter(line.total) + _shortfall(line.total),
                *(_fraction(line.skills[skill]) for skill in skills),
                "<br>".join(text(slip_name(slip)) for slip, _ in line.total.commonest),
            ],
        )
        for line in report.pupils
    )
    _sheet(Message("class-by-pupil"), [*head, *map(skill_name, skills), Message("class-column-slips")], rows)


def _sheet(title: Words, head: Sequence[Words], rows: Iterable[tuple[Words, list[str]]]) -> None:
    """A row is its name, and its cells as HTML."""
    kit.section(title)
    columns = "".join(f'<th scope="col">{text(words)}</th>' for words in head)
    body = "".join(
        f'<tr><th scope="row"><bdi>{text(name)}</bdi></th><td>{"</td><td>".join(cells)}</td></tr>'
        for name, cells in rows
    )
    st.html(
        f'<div class="dt-sheet" tabindex="0" role="region" aria-label="{text(title)}">'
        f"<table><thead><tr>{columns}</tr></thead><tbody>{body}</tbody></table></div>"
    )


def _meter(score: Score) -> str:
    return f'<span class="dt-meter"><i style="--share:{score.percent}%"></i>{_fraction(score)}</span>'


def _shortfall(score: Score) -> str:
    words = Message("class-unfinished", answered=score.answered, asked=score.asked)
    return f'<small class="dt-quiet">{text(words)}</small>' if score.answered < score.asked else ""


def _fraction(score: Score) -> str:
    return f"{score.right}/{score.asked}" if score.answered else "—"

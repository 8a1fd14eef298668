"""The cells of a `Grid` of results, and a group's skills as a `Chart`."""

from collections.abc import Sequence

from trainer.classroom.groups.term import Term
from trainer.classroom.rooms import ReportScore
from trainer.classroom.rooms.report import SECURE
from trainer.course import skill_name
from trainer.engine import Message
from trainer.language import Words
from trainer.language.dates import format_short_date
from trainer.screens.blocks import Cell, Chart, Line
from trainer.screens.teacher_menus import latest
from trainer.screens.visit import Visit
from trainer.store.members import Member
from trainer.store.questions import Meeting

_WEAK = 50  # per cent right
_MAX_LINES, _MAX_MEETINGS = 5, 10  # in a chart
_SKILLS_SHOWN, _WEAKEST_SHOWN, _MEETINGS_SHOWN = 8, 3, 4  # in a grid


def percent_cell(percent: int | None, words: Words | None = None) -> Cell:
    if percent is None:
        return Cell("—")
    return Cell(
        words or f"{percent}%",
        percent,
        "weak" if percent < _WEAK else "shaky" if percent < SECURE else "secure",
    )


def score_cell(score: ReportScore | None) -> Cell:
    if score is None or not score.answered:
        return percent_cell(None)
    return percent_cell(score.percent, f"{score.right}/{score.asked}")


def skills_shown(visit: Visit, term: Term, members: Sequence[Member]) -> tuple[list[str], bool]:
    """The weakest and most recent skills in course order, and whether any were left out."""
    weakest = [skill for skill, _ in term.weak_spots(members)[:_WEAKEST_SHOWN]]
    chosen, has_more = latest(visit, _SKILLS_SHOWN, lambda _: [*dict.fromkeys(weakest + term.latest_skills)])
    return [skill for skill in term.skills if skill in chosen], has_more


def meetings_shown(visit: Visit, term: Term, this_year: bool) -> tuple[Sequence[Meeting], bool]:
    """The most recent meetings, oldest first, and whether any were left out."""
    held, has_more = latest(
        visit, _MEETINGS_SHOWN, lambda most: term.meetings(term.everyone, most, this_year)[::-1]
    )
    return held[::-1], has_more


def meeting_name(visit: Visit, meeting: Meeting) -> Message:
    """A name short enough for a column heading."""
    day = format_short_date(visit.local_time(meeting.opened), visit.lang)
    return Message("group-meeting", day=day, homework=meeting.homework)


def skills_chart(visit: Visit, term: Term, members: Sequence[Member]) -> Chart | None:
    """The currently weakest skills after each meeting. None until there are two meetings."""
    meetings = term.meetings(members, _MAX_MEETINGS)
    if len(meetings) < 2:
        return None
    weakest = [skill for skill, _ in term.weakest_first(members)[:_MAX_LINES]]
    lines = [
        Line(skill_name(skill), [each for each in percents if each is not None])
        for skill, percents in term.trends(members, weakest, meetings).items()
    ]
    return Chart(Message("group-chart"), [meeting_name(visit, each) for each in meetings], lines)

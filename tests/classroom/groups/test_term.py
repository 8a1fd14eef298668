"""A term of many weeks: its pages read no more for that, and their figures are those of its reports."""

from contextlib import closing

import pytest
from sqlalchemy import event

from benchmarks._term import TEACHER, teach
from benchmarks.term import PAGES, show
from trainer.classroom.groups.term import Term
from trainer.classroom.rooms import ClassReport
from trainer.classroom.school import School
from trainer.classroom.work_file import export_work, import_work
from trainer.course import SKILLS
from trainer.screens.request import Request
from trainer.screens.site import Site
from trainer.screens.tab import Tab
from trainer.screens.visit import Browser
from trainer.store import Store
from trainer.store.rooms import AnswerRow, RoomChanges


@pytest.fixture(scope="module")
def terms(tmp_path_factory):
    """Both are long enough to fill every page. With no right answer, their charts have the same skills."""
    held = {}
    for weeks in (8, 12):
        with closing(Store(place := tmp_path_factory.mktemp("term"))) as store:
            held[place] = teach(store, weeks, pupils=4, courses=2, right=0)
    return held


def rows_read(place, address, held):
    """On first view."""
    rows = []

    def counting(cursor, *_):
        cursor.row_factory = lambda _, row: rows.append(row) or row

    with closing(Store(place)) as store:
        store.check()
        event.listen(store.backend.engine, "do_execute", counting)
        show(Site(store), address, held)
    return len(rows)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_reads_no_more_rows_as_the_weeks_go_by(terms, page):
    earlier, later = (rows_read(place, PAGES[page], held) for place, held in terms.items())
    assert 0 < later <= earlier


@pytest.mark.parametrize(
    ("address", "ways_on"), [("class", 2), ("group?id={}", 3), ("group?id={}&pupil=0", 1)]
)
def test_whatever_a_page_leaves_out_is_a_link_away(terms, address, ways_on):
    place, held = next(iter(terms.items()))
    with closing(Store(place)) as store:
        site, address = Site(store), address.format(held.group)
        short, whole = (
            str(Tab(site).answer(Request(Browser(TEACHER), "tab", 1, each, {}))["blocks"])
            for each in (address, f"{address}{'&' if '?' in address else '?'}all=1")
        )
        roster = site.school.teacher(TEACHER).roster(held.group)
        assert (short.count("all=1"), whole.count("all=1")) == (ways_on, 0)
        if "pupil" in address:
            assert whole.count("Cell") > 2 * short.count("Cell")
        else:
            assert all(id in whole for id in roster.places) and not all(id in short for id in roster.places)


def assert_as_the_reports_say(school, group):
    roster = school.teacher(TEACHER).roster(group)
    term, everyone = Term(school.store, roster, roster.everyone), roster.everyone
    reports = {room.row.id: ClassReport.of(room) for room in roster.rooms}
    lines = {
        (id, line.person): line for id, report in reports.items() for line in report.pupils if line.tones
    }

    def tones(member, skill, held):
        own = [(reports[id], lines[id, member.person]) for id in held if (id, member.person) in lines]
        return [
            tone for report, line in own for n, tone in line.tones.items() if report.questions[n] == skill
        ]

    def lately(members, skill, held):
        answers = [tone == "right" for member in members for tone in tones(member, skill, held)[-3:]]
        return 100 * sum(answers) // len(answers) if answers else None

    ids = list(reports)
    assert term.skills == [skill for skill in SKILLS if lately(everyone, skill, ids) is not None] != []
    for members in (term.members, *([each] for each in everyone)):
        meetings = term.meetings(members, None)
        assert [each.room for each in meetings] == [
            id for id in ids if any((id, each.person) in lines for each in members)
        ]
        assert term.meetings(members, 3) == meetings[-3:]
        for skill, percents in term.trends(members, SKILLS, meetings[-4:]).items():
            assert term.recent_percent(members, skill) == lately(members, skill, ids)
            assert percents == [lately(members, skill, ids[: ids.index(m.room) + 1]) for m in meetings[-4:]]
    meetings = term.meetings(everyone, None)
    assert {key: score[:3] for key, score in term.totals(meetings).items()} == {
        key: line.total[:3] for key, line in lines.items()
    }
    for member in everyone:
        assert {key: score[:3] for key, score in term.scores(member, meetings).items()} == {
            (id, skill): score[:3]
            for (id, person), line in lines.items()
            for skill, score in line.skills.items()
            if person == member.person and score.answered
        }


@pytest.mark.slow
def test_the_figures_are_those_of_the_reports_whatever_happens_to_pupils_and_rooms(store, tmp_path):
    held, school = teach(store, weeks=4, pupils=5, courses=2), School(store)
    me = school.teacher(TEACHER)
    roster, members = me.roster(held.group), me.roster(held.group).members
    rooms = roster.rooms

    def a_guest_alone_answers_a_question():
        room = me.open_room(rooms[0].presentation, group=held.group)
        school.introduce("a guest's browser", "Kitty", room.row.id)
        room.enrol(members[1].person)
        first, second, *_ = rooms[0].asked
        given = [AnswerRow(0, first, "?", "right", ""), AnswerRow(1, second, "?", "aside", "")]
        room.cache.change(lambda revision: RoomChanges(revision, answers=given))

    for change in (
        lambda: None,
        a_guest_alone_answers_a_question,
        lambda: rooms[-2].remove(0),
        lambda: me.roster(held.group).merge(members[0], me.roster(held.group).guests[0].person),
        lambda: me.roster(held.group).merge(members[1], members[2].person),
        lambda: me.roster(held.group).remove(members[3]),
        lambda: me.roster(held.group).erase(members[4]),
        lambda: me.delete(rooms[-1].row.id),
    ):
        change()
        assert_as_the_reports_say(school, held.group)

    with closing(Store(tmp_path / "home")) as elsewhere:
        home = School(elsewhere)
        for _ in range(2):
            import_work(home, TEACHER, export_work(school, me))
            assert_as_the_reports_say(home, held.group)

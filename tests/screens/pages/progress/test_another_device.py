"""A learner carries on from another device, and a deadline reads by the reader's own clock."""

import json
import re
from datetime import UTC, datetime

import pytest

from tests.screens.school import RIGHT, enter, open_room, with_lesson
from trainer.classroom.school import School
from trainer.course import Attempt, lessons
from trainer.people.device_codes import CODE_MINUTES
from trainer.people.rate_limit import PER_BROWSER

PAGE = "progress?view=device"
FIRST, SECOND, THIRD, *_ = (step for lesson in lessons() for step in lesson.exercises if step.ask == "defend")


@pytest.fixture
def now():
    return [datetime(2027, 3, 10, 12, tzinfo=UTC).timestamp()]


@pytest.fixture
def site(start_site, now):
    started = start_site(reachable_from="network")
    started._school = School(started.store, lambda: now[0], started.publish)
    return started


def solve(user, step):
    user.open(f"learn?step={step.id}").table.play(Attempt.start(step).solution)
    return user


def finished(user):
    return set(json.loads(user.open("progress?view=data").download("export")[1])["finished"])


def code_from(user):
    return re.search(r"\d{4} \d{4}", user.open(PAGE).press("make-code").text)[0]


def use(user, code):
    return user.open(PAGE).submit("code", code=code)


def test_two_devices_share_one_progress_with_what_each_had(visit):
    phone, laptop = solve(visit(), FIRST), solve(visit(), SECOND)
    assert "Your progress is here now" in use(laptop, code_from(phone)).text
    solve(phone, THIRD)
    assert finished(phone) == finished(laptop) == {FIRST.id, SECOND.id, THIRD.id}
    assert "1 other device too" in laptop.open("progress?view=data").text


def test_a_link_only_fills_in_the_code(visit):
    code = code_from(solve(visit(), FIRST))
    other = visit(f"{PAGE}&code={code.replace(' ', '')}")
    assert finished(other.new_tab("")) == set()
    assert finished(other.submit("code")) == {FIRST.id}


def test_a_code_works_once_for_a_while_and_cannot_be_guessed_at(visit, now):
    phone = visit()
    code = code_from(phone)
    assert "already here" in use(phone, code).text
    use(visit(), code)
    assert "does not work" in use(visit(), code).text
    code = code_from(phone)
    now[0] += 60 * CODE_MINUTES
    assert "does not work" in use(visit(), code).text
    guesser = visit()
    for _ in range(PER_BROWSER):
        use(guesser, "1")
    assert "Too many" in use(guesser, code_from(phone)).text


def test_it_takes_a_pupils_homework_along_but_no_teachers_rooms_nor_a_brothers_work(visit):
    teacher = with_lesson(visit())
    link = open_room(teacher, "homework")
    assert "Наш урок" not in use(visit(), code_from(teacher)).open("class").text

    school_computer, home = enter(visit(link), "Masha"), solve(enter(visit(link), "Petya"), FIRST)
    school_computer.table.play(RIGHT)
    use(home, code_from(school_computer))
    assert "Masha" in home.open(link).text and home.table.tone == "right"
    assert FIRST.id not in finished(home)
    assert FIRST.id in finished(enter(home.open("join?who=1"), "Petya"))


def test_a_trainer_that_others_cannot_reach_says_so(visit, start_site):
    user = visit(PAGE, site=start_site())
    assert "--lan" in user.text and not user.blocks("Action")


@pytest.mark.parametrize(
    ("zone", "offset", "ends"),
    [("Europe/Berlin", 60, "22:00"), ("Asia/Vladivostok", 600, "14:00"), ("../Nowhere", 60, "23:00")],
)
def test_a_deadline_is_the_teachers_midnight_even_past_the_change_to_summer_time(visit, zone, offset, ends):
    teacher = with_lesson(visit(zone=zone, utc_offset=offset))
    room = teacher.site.school.rooms.get(open_room(teacher, "homework").partition("=")[2])
    assert "until the end of 9\xa0Apr\xa02027" in teacher.text
    assert f"{datetime.fromtimestamp(room.row.ends, UTC):%d.%m %H:%M}" == f"09.04 {ends}"

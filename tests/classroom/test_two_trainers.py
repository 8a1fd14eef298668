"""Two processes on one database, each with its own memory."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.classroom.rooms.test_rooms import RIGHT, SLIDES, TOO_LOW
from trainer.classroom.rooms import ClassReport
from trainer.classroom.school import School
from trainer.course import Attempt
from trainer.engine import TrainerError
from trainer.language import Text
from trainer.people.rate_limit import PER_BROWSER
from trainer.progress import Learner
from trainer.store import Conflict, Store, documents
from trainer.teaching.board import Board
from trainer.teaching.own_lessons import OwnLessons

EXERCISE = SLIDES.slides[0].exercise


@pytest.fixture
def schools(store_place):
    with closing(Store(store_place)) as one, closing(Store(store_place)) as other:
        yield School(one), School(other)


def race(schools, work):
    start = threading.Barrier(2)

    def run(side):
        start.wait()
        return work(schools[side], side)

    with ThreadPoolExecutor(2) as both:
        return list(both.map(run, (0, 1)))


def opened(school):
    room = school.teacher("teacher").open_room(SLIDES)
    room.set_board(Board())
    return room


def test_two_may_start_on_an_empty_database(schools):
    assert race(schools, lambda school, _: school.store.check()) == [None, None]


def test_of_two_writers_who_saw_the_same_only_one_wins(schools):
    for number in range(50):
        seen = schools[0].store.write(documents.write, "a", "game", number)

        def write(school, side, seen=seen):
            return school.store.write(documents.write, "a", "game", f"side {side}", seen=seen)

        assert race(schools, write).count(None) == 1


def test_pupils_who_join_and_answer_at_once_stay_themselves(schools):
    room = opened(schools[0])

    def take_part(school, side):
        for number in range(15):
            seat = school.seat(room.row.id, f"{side}-{number}")
            school.introduce(f"{side}-{number}", f"Pupil {side} {number}", room.row.id)
            assert seat.answer(0, (RIGHT, TOO_LOW)[side])

    race(schools, take_part)
    for school in schools:
        lines = ClassReport.of(school.teacher("teacher").room(room.row.id)).pupils
        assert {line.nickname: line.tones[0] for line in lines} == {
            f"Pupil {side} {number}": ("right", "wrong")[side] for side in (0, 1) for number in range(15)
        }


def test_a_stale_memory_takes_no_answer_after_the_key_and_steers_nothing(schools):
    room = opened(schools[0])
    seat, stale = schools[1].seat(room.row.id, "anna"), schools[1].teacher("teacher").room(room.row.id)
    schools[1].introduce("anna", "Anna", room.row.id)
    seen = stale.state
    room.set_board(Board(revealed=True))
    assert seat.may_answer(0) and not seat.answer(0, RIGHT)
    with pytest.raises(Conflict):
        stale.set_board(Board(1), seen)


def test_a_missed_notice_heals_at_the_next_look(schools):
    room, heard = opened(schools[0]), []
    follower = School(schools[1].store, publish=heard.append)
    seat = follower.seat(room.row.id, "anna")
    for change, seen in (
        (lambda: room.set_board(Board(1)), lambda: seat.board().slide == 1),
        (lambda: schools[0].teacher("teacher").delete(room.row.id), lambda: not seat.view().open),
    ):
        heard.clear()
        follower.rooms.poll([seat.topic])
        assert heard == []
        change()
        follower.rooms.poll([seat.topic])
        assert seat.topic in heard and seen()


def test_wrong_guesses_add_up_and_never_bar_a_link(schools):
    room = opened(schools[0])
    for number in range(PER_BROWSER):
        with pytest.raises(TrainerError, match="No open"):
            schools[number % 2].find("1", "anna", "school")
    for school in schools:
        with pytest.raises(TrainerError, match="Too many"):
            school.find(room.row.code, "anna", "school")
    schools[1].introduce("anna", "Anna", room.row.id)
    assert schools[0].seat(room.row.id, "anna").answer(0, RIGHT)


def test_no_try_and_no_step_of_a_lesson_is_lost(schools):
    lesson = OwnLessons(schools[0].store, "teacher").begin(Text(en="Ours"), EXERCISE)

    def work(school, _):
        for _ in range(10):
            Learner(school.store, "anna").record(Attempt.start(EXERCISE).answered(RIGHT))
            OwnLessons(school.store, "teacher").add(lesson, EXERCISE)

    race(schools, work)
    assert Learner(schools[0].store, "anna").profile().answered == 20
    assert len(OwnLessons(schools[1].store, "teacher").lesson(lesson).exercises) == 21

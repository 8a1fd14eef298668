"""Rooms, below the pages: on both databases, with a clock that the test turns."""

import csv
import io
from dataclasses import replace

import pytest

from trainer.classroom.rooms import ClassReport
from trainer.classroom.rooms import room as rooms
from trainer.classroom.rooms.presentations import for_homework
from trainer.classroom.school import School
from trainer.classroom.spreadsheet import report_rows, write_csv
from trainer.course import Attempt, read_lesson
from trainer.engine import TrainerError
from trainer.people import rate_limit
from trainer.store import Store
from trainer.teaching.board import Board
from trainer.teaching.plans import plans
from trainer.teaching.slides import Presentation
from trainer.teaching.tally import headline

POSITION = {"trump": "H", "hands": ["6S JS 7D", "KC JC QD"], "deck": "AC 7H", "attacker": 1, "table": "9S"}
STEPS = [
    {"id": "beat", "position": POSITION, "ask": "defend"},
    {"id": "trumps", "cards": "6H AS 9H", "trump": "H", "ask": "trumps"},
]
LESSON = read_lesson({"id": "ours", "title": "Наш урок", "steps": STEPS}).lesson
SLIDES = Presentation.of_lesson(LESSON)
RIGHT, TOO_LOW = "beat 9S with JS", "beat 9S with 6S"
HOUR = 3600


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def school(store, clock):
    return School(store, clock)


@pytest.fixture
def room(school):
    opened = school.teacher("teacher").open_room(SLIDES)
    opened.set_board(Board())
    return opened


def seated(school, room, nickname, browser=None):
    browser = browser or nickname
    school.introduce(browser, nickname, room.row.id)
    return school.seat(room.row.id, school.device(browser).person)


def new_key(school, browser):
    school.keys(browser).confirm(key := school.keys(browser).offer())
    return key


def refusal(action, *args):
    with pytest.raises(TrainerError) as caught:
        action(*args)
    return caught.value.message.id


def test_only_its_teacher_gets_a_room_or_its_report(school, room):
    seated(school, room, "Anna")
    for browser in ("Anna", "stranger"):
        other = school.teacher(browser)
        assert refusal(other.room, room.row.id) == refusal(other.room, "00") == "class-not-yours"
        assert refusal(other.delete, room.row.id) == "class-not-yours"
        assert other.room_summaries() == []
    assert school.teacher("teacher").room(room.row.id) is room
    assert refusal(school.seat, "\x00", "Anna") == "class-no-room"


def test_nothing_of_the_answer_is_known_before_the_reveal(school, room):
    anna, outsider = seated(school, room, "Anna"), school.seat(room.row.id, "outsider")
    assert anna.answer(0, TOO_LOW) and not outsider.answer(0, RIGHT)
    assert (anna.own_verdict(0), anna.tally(0), anna.own_score().answered) == (None, {}, 0)
    room.set_board(Board(open=(0, 1), lit=True, aside="coach", focus=RIGHT, what_if=SLIDES.slides[0].line))
    assert anna.view().board == Board()
    room.set_board(Board(revealed=True, aside="script"))
    assert anna.view().board == Board(revealed=True)
    assert (anna.own_verdict(0).slip, anna.tally(0)) == ("too_low", {TOO_LOW: 1})
    assert outsider.view().board is None


def test_an_answer_may_change_until_the_reveal_and_never_after(school, room):
    anna, boris = seated(school, room, "Anna"), seated(school, room, "Boris")
    assert anna.answer(0, RIGHT) and anna.answer(0, TOO_LOW)
    assert not anna.answer(1, "6H 9H"), "not asked yet"
    assert refusal(anna.answer, 0, "nonsense").startswith("unreadable")
    room.set_board(Board(revealed=True))
    assert not anna.answer(0, RIGHT) and not boris.answer(0, RIGHT)
    room.set_board(Board())
    assert not anna.answer(0, RIGHT) and not boris.answer(0, RIGHT)
    assert room.tally(0) == {TOO_LOW: 1}


def test_a_room_outlives_a_restart(school, room, store_place, clock):
    seated(school, room, "Аня").answer(0, TOO_LOW)
    room.set_board(Board(revealed=True))
    room.set_board(Board(1))
    room.lock(True)
    reopened = Store(store_place)
    after = School(reopened, clock)
    seat = after.seat(after.find(room.row.code, "Аня", ""), "Аня")
    assert (seat.view().pupil.nickname, seat.view().board) == ("Аня", Board(1))
    assert seat.own_verdict(0).slip == "too_low"
    assert refusal(seated, after, room, "Late") == "class-is-locked"
    reopened.close()


def test_news_for_a_pupil_asks_the_database_nothing(school, room, monkeypatch):
    before = seated(school, room, "Anna").view()
    seated(school, room, "Boris").answer(0, RIGHT)
    room.set_board(Board(menu="tools"))
    monkeypatch.setattr(school.store, "backend", None)
    assert school.seat(room.row.id, before.pupil.person, fresh=False).view() == before


def test_an_answer_that_was_not_stored_is_not_acknowledged(school, room, monkeypatch):
    seat = seated(school, room, "Anna")
    monkeypatch.setattr(school.store, "write", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        seat.answer(0, RIGHT)
    assert seat.own_answer(0) is None


def test_removing_and_readmitting(school, room, clock):
    old = seated(school, room, "Аня")
    old.answer(0, RIGHT)
    assert refusal(seated, school, room, " AНЯ ", "new phone") == "class-nickname-taken"
    room.remove(0)
    seated(school, room, "Another name", "Аня")
    assert old.view().board is None and not old.answer(0, RIGHT)
    assert (room.pupils, room.tally(0)) == ([], {})
    room.lock(True)
    room.readmit(0)
    clock.now += 60 * rooms.AWAITED_MINUTES
    assert refusal(seated, school, room, "аня", "new phone") == "class-nickname-taken"
    room.readmit(0)
    assert seated(school, room, "аня", "new phone").own_answer(0) == RIGHT
    assert school.device("Аня").person == school.device("new phone").person
    assert refusal(seated, school, room, "Аня", "third phone") == "class-nickname-taken"


def test_a_room_has_a_size_and_a_lifetime_but_its_report_stays(school, room, clock, monkeypatch):
    monkeypatch.setattr(rooms, "MAX_PUPILS", 1)
    anna, teacher = seated(school, room, "Anna"), school.teacher("teacher")
    assert refusal(seated, school, room, "Boris") == "class-full"
    clock.now += 12 * HOUR - 1
    assert anna.answer(0, RIGHT)
    clock.now += 1
    assert not anna.answer(0, TOO_LOW)
    assert refusal(school.find, room.row.code, "Boris", "") == "class-no-code"
    assert refusal(seated, school, room, "Boris") == "class-ended"
    assert [(each.title, each.open, each.pupils) for each in teacher.room_summaries()] == [
        (LESSON.title, False, 1)
    ]
    assert ClassReport.of(teacher.room(room.row.id)).pupils[0].total.right == 1
    teacher.delete(room.row.id)
    assert teacher.room_summaries() == []
    assert refusal(school.seat, room.row.id, "Anna") == "class-no-room"


def test_guessing_is_limited_by_browser_and_by_address(school, room, clock):
    code, key = room.row.code, new_key(school, "teacher")
    for look_up, right in ((school.find, code), (school.recover, key)):
        for _ in range(rate_limit.PER_BROWSER):
            assert refusal(look_up, "1", "one", "home") in ("class-no-code", "class-no-key")
        assert refusal(look_up, right, "one", "elsewhere") == "class-too-many-guesses"
        for number in range(rate_limit.PER_ADDRESS - rate_limit.PER_BROWSER):
            refusal(look_up, "1", f"browser {number}", "home")
        assert refusal(look_up, right, "fresh", "home") == "class-too-many-guesses"
    assert school.find(f" {code[:3]} {code[3:]}", "fresh", "elsewhere") == room.row.id
    assert seated(school, room, "one").answer(0, RIGHT), "the link still works"
    clock.now += 60 * rate_limit.MINUTES
    assert school.find(code, "one", "home") == room.row.id


def test_a_key_brings_rooms_and_lessons_and_loses_nothing(school, room):
    exercise = LESSON.exercises[0]
    lessons = {
        browser: school.teacher(browser).library.begin(LESSON.title, exercise)
        for browser in ("teacher", "new")
    }
    second = school.teacher("new").open_room(SLIDES)
    stale = new_key(school, "teacher")
    school.keys("teacher").confirm(key := school.keys("teacher").offer_another(stale, ""))
    assert refusal(school.recover, stale, "new", "") == "class-no-key"
    school.recover(key.replace("-", " "), "new", "", bring=True)
    for browser in ("teacher", "new"):
        me = school.teacher(browser)
        assert {each.row.id for each in me.room_summaries()} == {room.row.id, second.row.id}
        assert {lesson.id for lesson in me.library.lessons()} == set(lessons.values())


def test_two_teachers_can_share_a_browser(school, room):
    first, second = new_key(school, "teacher"), new_key(school, "colleague")
    school.recover(second, "teacher", "")
    assert school.teacher("teacher").room_summaries() == school.teacher("colleague").room_summaries() == []
    school.recover(first, "teacher", "")
    assert school.teacher("teacher").room(room.row.id) is room


def test_homework_counts_the_first_try_at_each_step(school, clock):
    room = school.teacher("teacher").open_room(SLIDES, homework=True)
    seat, (first, second) = seated(school, room, "Anna"), map(Attempt.start, LESSON.exercises)
    seat.hand_in(0, first.answered(TOO_LOW))
    seat.hand_in(0, first.answered(TOO_LOW).answered(RIGHT))
    seat.move_on(0)
    seat.move_on(0)  # from a second tab
    clock.now += 29 * 24 * HOUR
    seat.hand_in(1, second.answered("6H 9H"))
    assert seat.own_score() == (1, 2, 2, (("too_low", 1),), 0)
    clock.now += 48 * HOUR
    assert not seat.view().open


@pytest.mark.parametrize("plan", plans())
def test_a_plan_runs_in_a_room_and_as_homework(tmp_path, plan):
    school = School(Store(tmp_path))
    room = school.teacher("teacher").open_room(plans()[plan].presentation)
    seat = seated(school, room, "Anna")
    questions = {
        number: slide.question for number, slide in enumerate(room.presentation.slides) if slide.question
    }
    for number, exercise in questions.items():
        room.set_board(Board(number))
        assert seat.answer(number, headline(exercise).key)
    assert ClassReport.of(room).pupils[0].total.right == len(questions) > 0
    homework = for_homework(room.presentation).slides
    assert [slide.question for slide in homework if slide.question] == list(questions.values())
    assert all(slide.exercise for slide in homework)


def test_the_report_says_what_to_teach_again(school, room):
    seats = [seated(school, room, name) for name in ("Яна", "Ёж", "Аня")]
    for seat, answer in zip(seats, (TOO_LOW, TOO_LOW, RIGHT), strict=True):
        seat.answer(0, answer)
    room.set_board(Board(1))
    seats[0].answer(1, "6H 9H")
    report = ClassReport.of(room)
    assert report.skills == {"beating": (1, 3, 3, (("too_low", 2),), 0), "trump": (1, 1, 1, (), 0)}
    assert report.to_teach_again == ["beating"]
    content = write_csv(report_rows(report, "ru"), "ru")
    assert content.startswith(b"\xef\xbb\xbf" + '"Имя";'.encode())
    rows = list(csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";"))
    assert [row[:3] + row[6:10] for row in rows[1:]] == [
        ["Аня", "1", "1", "100", "", "1", ""],
        ["Ёж", "1", "0", "0", "", "0", ""],
        ["Яна", "2", "1", "0", "100", "0", "1"],
    ]
    assert rows[1][10:] == ["Побить 9♠ картой В♠", ""]


@pytest.mark.parametrize("nickname", ["=1+1", "+7", "-2", "@A1", "＝1", "a;=1", "a, =1", 'a";"=1', "\t=1"])
def test_a_nickname_is_never_a_formula(tmp_path, nickname):
    school = School(Store(tmp_path))
    room = school.teacher("teacher").open_room(replace(SLIDES, title=None))
    seated(school, room, nickname)
    for lang in ("en", "ru"):
        text = write_csv(report_rows(ClassReport.of(room), lang), lang).decode("utf-8-sig")
        for separator in ",;":
            cells = list(csv.reader(io.StringIO(text), delimiter=separator))[1]
            assert not [cell for cell in cells if cell.strip(' "').startswith(tuple("=+-@＝"))]

"""What a pupil may no longer, or not yet, see and do."""

from trainer.classroom.school import School
from trainer.course import Attempt, read_lesson
from trainer.teaching.board import Board
from trainer.teaching.slides import Presentation

POSITION = {"trump": "H", "hands": ["6S JS", "KC JC"], "attacker": 1, "table": "9S"}
STEPS = [{"id": name, "position": POSITION, "ask": "defend"} for name in ("first", "second")]
LESSON = read_lesson({"id": "ours", "title": "Ours", "steps": STEPS}).lesson
RIGHT = "beat 9S with JS"


def joined(store, homework=False):
    school = School(store)
    room = school.teacher("teacher").open_room(Presentation.of_lesson(LESSON), homework)
    room.set_board(Board())
    school.introduce("phone", "Anna", room.row.id)
    return school, room, school.seat(room.row.id, "phone")


def test_the_answers_moves_stay_on_the_board_until_the_reveal(store):
    _, room, seat = joined(store)
    room.set_board(Board(move=1))
    assert seat.view().board.move == 0
    room.set_board(Board(move=1, revealed=True))
    assert seat.view().board.move == 1


def test_removing_a_pupil_withdraws_the_offer_to_come_back(store):
    _, room, _ = joined(store)
    room.readmit(0)
    room.remove(0)
    assert not room.awaits(room.everyone[0])


def test_homework_takes_no_answer_to_a_step_that_is_still_ahead(store):
    _, _, seat = joined(store, homework=True)
    seat.hand_in(1, Attempt.start(LESSON.exercises[1]).answered(RIGHT))
    assert seat.own_answer(1) is None


def test_a_deleted_room_closes_on_the_phones_that_still_show_it(store):
    school, room, seat = joined(store)
    school.teacher("teacher").delete(room.row.id)
    assert not seat.view().open and not seat.answer(0, RIGHT)

"""People who share a browser are kept apart, and a pupil's browser is not handed the answers."""

import pytest

from tests.classroom.rooms.test_rooms import HOUR, LESSON, RIGHT, SLIDES, TOO_LOW, Clock, new_key, refusal
from tests.released.samples import LEARNER_TOKEN, restore_database
from trainer.classroom import data_deletion
from trainer.classroom.rooms import for_homework, of_own_lesson
from trainer.classroom.school import School
from trainer.course import Attempt, lessons, themes
from trainer.language import say
from trainer.people import rate_limit
from trainer.progress import Learner, backup
from trainer.store import Store, devices, documents
from trainer.teaching.plans import plans
from trainer.teaching.slides import Presentation


@pytest.fixture
def school(store):
    return School(store, Clock())


@pytest.fixture
def homework(school):
    return school.teacher("laptop").open_room(SLIDES, homework=True).row.id


def at(school, browser):
    return school.store.read(devices.present, browser)


def enter(school, room, nickname, browser="phone", someone_else=False):
    school.introduce(browser, nickname, room, someone_else)
    return at(school, browser)


def work(school, room, learner, answer):
    attempt = Attempt.start(LESSON.exercises[0]).answered(answer)
    school.seat(room, learner).hand_in(0, attempt)
    Learner(school.store, learner).record(attempt)
    school.store.write(documents.write, learner, "attempt-homework", {"log": attempt.log})


def rooms_at(school, browser):
    return [listing.row.id for listing in school.teacher(browser).room_summaries()]


def test_a_second_child_finds_nothing_of_the_first_who_gets_it_all_back(school, homework):
    masha = enter(school, homework, "Маша")
    work(school, homework, masha, RIGHT)
    petya = enter(school, homework, "Петя", someone_else=True)
    assert (school.device("phone").name, school.seat(homework, petya).own_answer(0)) == ("Петя", None)
    assert backup.export(Learner(school.store, petya)) == backup.export(Learner(school.store, "nobody"))
    work(school, homework, petya, TOO_LOW)
    assert enter(school, homework, " маша", someone_else=True) == masha
    assert [school.seat(homework, each).own_answer(0) for each in (masha, petya)] == [RIGHT, TOO_LOW]


def test_a_nickname_leads_back_in_another_room_and_after_the_room_is_gone(school, homework):
    masha = enter(school, homework, "Маша")
    petya = enter(school, homework, "Петя", someone_else=True)
    live = school.teacher("laptop").open_room(SLIDES).row.id
    assert enter(school, live, "Team A") == petya
    assert enter(school, live, "Маша", someone_else=True) == masha
    assert enter(school, None, "Петя", someone_else=True) == petya
    for room in (homework, live):
        school.teacher("laptop").delete(room)
    assert enter(school, None, "Маша", someone_else=True) == masha


def test_a_refused_nickname_changes_nobody_and_another_phones_pupil_is_out_of_reach(school, homework):
    masha, tom = enter(school, homework, "Маша"), enter(school, homework, "Tom", "other phone")
    assert refusal(enter, school, homework, "Tom", "phone", True) == "class-nickname-taken"
    assert at(school, "phone") == masha
    assert enter(school, None, "Tom", someone_else=True) != tom


def test_a_newcomer_keeps_the_language_and_gets_no_fresh_guesses(school, homework):
    masha = enter(school, homework, "Маша")
    school.store.write(documents.write, masha, "settings", {"lang": "ru"})
    for _ in range(rate_limit.PER_BROWSER):
        refusal(school.find, "1", "phone", "home")
    petya = enter(school, homework, "Петя", someone_else=True)
    assert school.store.read(documents.read, petya, "settings").value == {"lang": "ru"}
    assert refusal(school.find, "1", "phone", "home") == "class-too-many-guesses"


def test_a_teacher_who_tries_the_homework_under_two_names_keeps_the_rooms_and_the_answers(school, homework):
    for nickname in ("One", "Two"):
        school.introduce("laptop", nickname, homework, someone_else=True, as_teacher=True)
    assert rooms_at(school, "laptop") == [homework] and not school.withholds("laptop", SLIDES.slides)


def test_signing_out_needs_a_key_and_leaves_nothing_to_the_next_teacher(school, homework):
    assert refusal(school.keys("laptop").sign_out) == "class-sign-out-needs-key"
    keys = {}
    for room in (homework, None, None):
        teacher = school.teacher("laptop")
        room = room or teacher.open_room(SLIDES).row.id
        teacher.library.begin(LESSON.title, LESSON.exercises[0])
        keys[room] = new_key(school, "laptop")
        school.keys("laptop").sign_out()
        assert school.teacher("laptop").counts == (0, 0, 0, 0)
        assert refusal(school.teacher("laptop").room, room) == "class-not-yours"
    for room, key in keys.items():
        school.recover(key, "laptop", "")
        assert (rooms_at(school, "laptop"), school.teacher("laptop").counts.lessons) == ([room], 1)


def test_a_colleagues_key_cannot_be_replaced(school, homework):
    hers, mine = new_key(school, "laptop"), new_key(school, "home")
    assert refusal(school.keys("laptop").offer) == "class-key-exists"
    assert refusal(school.keys("laptop").offer_another, "", "") == "class-no-key"
    assert refusal(school.keys("laptop").offer_another, mine, "") == "class-key-another"
    school.recover(hers, "her phone", "")
    assert rooms_at(school, "her phone") == [homework]


def test_a_new_key_signs_out_every_other_browser(school, homework):
    key = new_key(school, "laptop")
    for browser in ("home", "library"):
        school.recover(key, browser, "")
    school.keys("home").confirm(school.keys("home").offer_another(key, ""))
    assert [rooms_at(school, browser) for browser in ("home", "library", "laptop")] == [[homework], [], []]


def test_signing_in_does_not_take_the_rooms_of_a_colleague_who_has_no_key(school, homework):
    school.recover(new_key(school, "home"), "laptop", "")
    assert rooms_at(school, "home") == rooms_at(school, "laptop") == []
    school.keys("laptop").sign_out()
    assert rooms_at(school, "laptop") == [homework]


def test_deleting_a_pupils_data_leaves_the_teachers_report_and_a_brothers_work(school, homework):
    petya = enter(school, homework, "Петя")
    masha = enter(school, homework, "Маша", someone_else=True)
    for child in (petya, masha):
        work(school, homework, child, RIGHT)
    warning = say(data_deletion.warning(school, "phone"), "en")
    assert "stay in your teacher’s report" in warning and "others" in warning and "room" not in warning
    data_deletion.erase(school, "phone")
    following = at(school, "phone")
    assert (school.device("phone").name, school.seat(homework, following).view().pupil) == ("", None)
    assert school.store.read(documents.read_all, masha) == {}
    assert [each.nickname for each in school.teacher("laptop").room(homework).pupils] == ["Петя", "…"]
    assert school.teacher("laptop").room(homework).tally(0) == {RIGHT: 2}
    assert Learner(school.store, enter(school, homework, "Петя")).done == {"beat"}


@pytest.mark.parametrize("has_key", [False, True])
def test_deleting_a_teachers_own_data_leaves_her_work(school, homework, has_key):
    school.teacher("laptop").library.begin(LESSON.title, LESSON.exercises[0])
    key = has_key and new_key(school, "laptop")
    warning = say(data_deletion.warning(school, "laptop"), "en")
    assert "lessons stay" in warning and ("signed out" in warning) == has_key
    data_deletion.erase(school, "laptop")
    if key:
        assert not any(school.teacher("laptop").counts)
        school.recover(key, "laptop", "")
    assert school.teacher("laptop").counts == (0, 1, 0, 1)


def test_answers_are_withheld_from_a_pupils_browser_while_the_room_is_open(school):
    mine, other, *_ = (plan.presentation for plan in plans().values())
    room = school.teacher("laptop").open_room(for_homework(mine), homework=True)
    assert not school.withholds("phone", mine.slides)
    pupil = enter(school, room.row.id, "Маша")
    assert school.withholds(pupil, mine.slides) and not school.withholds(pupil, other.slides)
    enter(school, None, "Nobody", someone_else=True)
    assert school.withholds("phone", mine.slides)
    assert refusal(school.teacher(pupil).open_room, mine) == "class-answers-withheld"
    room.remove(0)
    assert not school.withholds(pupil, mine.slides)
    room.readmit(0)
    school.clock.now += 31 * 24 * HOUR
    assert not school.withholds(pupil, mine.slides)


def test_each_question_is_known_again_in_a_rooms_copy(school):
    materials = [plan.presentation for plan in plans().values()]
    materials += [Presentation.of_lesson(each) for each in (*lessons(), themes()[-1])]
    for number, material in enumerate([*materials, of_own_lesson(LESSON)]):
        room = school.teacher("laptop").open_room(material)
        pupil = enter(school, room.row.id, "Маша", f"phone {number}")
        assert all(school.withholds(pupil, [slide]) == bool(slide.question) for slide in material.slides)


def test_a_pupil_stored_by_the_first_release_can_pass_the_phone_on_and_get_it_back(tmp_path):
    school, phone = School(Store(restore_database(tmp_path))), devices.device_id(LEARNER_TOKEN)
    assert school.device(phone).name == "Маша"
    assert enter(school, None, "Петя", phone, someone_else=True) != phone
    assert enter(school, None, "Маша", phone, someone_else=True) == phone

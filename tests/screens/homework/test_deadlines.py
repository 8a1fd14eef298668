"""A deadline is the end of a day in the teacher's zone. Pupils see it, and a late result is still taken."""

import csv

import pytest

from tests.screens.homework.helpers import MOSCOW, Homework, link_on, press
from tests.screens.homework.test_homework_link import solve
from tests.screens.school import RIGHT, TOO_LOW, cards_of, enter, make_group, with_card, with_lesson
from tests.screens.user import words_of


def extend(teacher, days, name="Everybody"):
    options = teacher.block("Choice", id="extend-for")["options"]
    teacher.choose("extend-for", next(each["value"] for each in options if each["words"] == name))
    return teacher.press(f"extend-{days}")


def late(homework):
    rows = csv.DictReader(homework.report().download("csv")[1].decode("utf-8-sig").splitlines())
    return [row["Nickname"] for row in rows if row["Finished"] == "yes, late"]


@pytest.mark.parametrize("zone", [MOSCOW, "America/New_York", "Pacific/Kiritimati"])
def test_homework_is_open_all_of_its_last_day(visit, clock, zone):
    """New York's clocks go forward on 14 March."""
    clock.set("2027-02-20 07:05", zone)
    homework = Homework(teacher := with_lesson(visit(zone=zone)))
    assert "open until the end of 22\xa0Mar\xa02027" in teacher.text
    pupil = enter(visit(homework.join, zone=zone), "Anna")
    clock.set("2027-03-22 23:59:59", zone)
    assert "You have until the end of 22\xa0Mar\xa02027" in pupil.reload().table.text
    clock.set("2027-03-23 00:00", zone)
    assert "is closed" in pupil.reload().text


def test_reopening_counts_from_today_and_extending_from_the_last_day(teacher, visit, clock):
    homework = Homework(teacher)
    clock.set("2027-03-10 07:05")
    assert "It was open until the end of 3\xa0Mar\xa02027" in teacher.open(homework.room).text
    assert extend(teacher, 1).notices[-1] == "Everybody can work on it until the end of 11\xa0Mar\xa02027."
    clock.set("2027-03-11 23:59")
    assert "You have until the end of 11\xa0Mar\xa02027" in visit(homework.join, zone=MOSCOW).text
    assert "You have until 11\xa0Mar\xa02027,\xa022:00" in visit(homework.join, zone="Europe/Berlin").text
    assert "Срок — до 11\xa0мар.\xa02027 включительно" in visit(homework.join, zone=MOSCOW, lang="ru").text
    assert "until the end of 18\xa0Mar\xa02027" in extend(teacher.reload(), 7).notices[-1]


def test_a_link_names_the_deadline_and_a_later_link_moves_it(any_teacher, phone, clock):
    homework = Homework(any_teacher)
    pupil = enter(phone(homework.link), "Anna")
    assert "You have until the end of 3\xa0Mar\xa02027" in pupil.table.text
    clock.set("2027-03-04 09:00")
    assert "Overdue: you had until the end of 3\xa0Mar\xa02027" in pupil.reload().table.text
    pupil.open(link_on(extend(any_teacher.reload(), 1))).open(homework.link)
    assert "You have until the end of 5\xa0Mar\xa02027" in pupil.table.text
    assert homework.paste(solve(pupil, RIGHT)) == "Added 1 result: Anna."


def test_results_after_the_last_day_are_taken_and_marked_late(any_teacher, clock):
    homework = Homework(any_teacher)
    clock.set("2027-03-03 23:59")
    homework.paste(anna := homework.result("Anna"))
    clock.set("2027-03-04 00:01")  # the page has been open meanwhile
    any_teacher.submit("chat", chat=f"{anna}\n{homework.result('Boris', TOO_LOW)}")
    assert any_teacher.notices[0] == "Added 1 result: Boris (late)."
    homework.report().follow("Collect results").submit("chat", chat=homework.result("Vera"))
    assert [row[:4] for row in homework.report().grid("pupils")] == [
        ["Anna", "2/2", "2 of 2", ""],
        ["Boris", "1/2", "2 of 2", "4\xa0Mar\xa02027"],
        ["Vera", "2/2", "2 of 2", "4\xa0Mar\xa02027"],
    ]
    extend(any_teacher, 1, "Vera")
    extend(any_teacher, 1)
    assert homework.paste(homework.result("Gleb")) == "Added 1 result: Gleb."
    assert late(homework) == ["Boris"]


def test_more_time_for_one_pupil_stays_on_show_and_their_result_is_not_late(any_teacher, phone, clock):
    homework = Homework(any_teacher, group=make_group(any_teacher, ["Anna", "Lee Boris", "Vera"]))
    clock.set("2027-03-10 07:05")
    for name in ("Anna", "Lee Boris"):
        extend(any_teacher.open(homework.room), 7, name)
    for address in (homework.room, homework.collecting, f"{homework.room}&view=report"):
        assert "Anna has until the end of 17\xa0Mar\xa02027" in any_teacher.open(address).reload().text
    own = any_teacher.open(homework.collecting).block(
        "Copyable", title="The link with the later deadline, for Anna"
    )
    assert (
        "You have until the end of 17\xa0Mar\xa02027"
        in phone("homework?" + own["text"].partition("?")[2]).text
    )
    assert "Open now" in any_teacher.open("class").text
    added = homework.paste(*map(homework.result, ("Anna", "Boris", "Vera")))
    assert added == "Added 3 results: Anna, Boris (late), Vera (late)."
    press(any_teacher, "Merge all 2")
    assert homework.scores().keys() == {"Anna", "Lee Boris", "Vera"} and late(homework) == ["Vera"]


def test_more_time_for_one_pupil_keeps_the_code_and_hides_the_answers_until_it_is_closed(
    teacher, visit, clock
):
    cards = cards_of(teacher, group := make_group(teacher, ["Anna", "Boris"]))
    homework = Homework(teacher, "lesson=beating", group)
    code = words_of(teacher.open(homework.room).block("Box", attributes={"class": "dt-code"}))
    anna, boris = (with_card(visit(zone=MOSCOW), cards[name]) for name in ("Anna", "Boris"))
    clock.set("2027-03-10 07:05")
    extend(teacher.reload(), 1, "Anna")
    assert "until the end of 11\xa0Mar\xa02027" in anna.open("join").text
    assert anna.submit("code", code=code).blocks("CardTable")
    assert "is closed" in boris.open("join").submit("code", code=code).text
    assert not anna.open("board?lesson=beating").blocks("CardTable")
    teacher.reload().press("end")
    assert "Anna has" not in teacher.text and anna.reload().blocks("CardTable")

"""A phone that two children share, and a computer that two teachers do."""

import json

from tests.screens.school import RIGHT, enter, make_key, open_room, with_lesson
from tests.screens.user import words_of


def name_on(phone):
    assert phone.page["bar"] is None
    return words_of(phone.block("Box", tag="bdi"))


def pass_to(phone, nickname):
    assert name_on(enter(phone.follow("Not you?"), nickname)) == nickname
    return phone


def rooms(teacher):
    return sum("0 pupils" in words for _, words in teacher.links)


def test_two_children_do_homework_on_one_phone_until_it_is_closed(visit):
    teacher = with_lesson(visit())
    phone = visit(open_room(teacher, "homework"))
    assert phone.page["bar"] is None
    enter(phone, "Masha").table.play(RIGHT)
    assert "next" not in pass_to(phone, "Petya").table.buttons
    assert pass_to(phone, "Masha").table.tone == "right"
    assert "Это не вы?" in phone.press("language").text
    teacher.press("end")
    assert "Это задание закрыто." in phone.catch_up().text and teacher.blocks("Download", id="csv")


def test_each_child_comes_back_to_their_own_language(visit):
    phone = enter(visit(open_room(visit(), "homework", "lesson=beating")), "Masha")
    pass_to(phone, "Petya").press("language")
    assert enter(phone.follow("Это не вы?"), "Masha").page["lang"] == "en"


def test_a_tap_under_one_name_does_not_answer_for_another(visit):
    link = open_room(with_lesson(visit()), "homework")
    tab = enter(visit(link), "Masha")
    pass_to(tab.new_tab(link), "Petya")
    tab.table.play(RIGHT)
    assert name_on(tab) == "Petya" and tab.table.tone is None


def test_a_known_child_says_whether_it_is_still_them(visit):
    first, second, third = (open_room(visit(), "homework", "lesson=beating") for _ in range(3))
    phone = enter(visit(first), "Masha")
    assert name_on(phone.open(second).press("enter-as")) == "Masha" and phone.blocks("CardTable")
    phone.open(third).follow("I am someone else")
    assert "1 to 24 characters" in enter(phone, "x" * 25).notices[0]
    assert name_on(enter(phone, "Petya")) == "Petya"
    assert enter(phone.open("settings").follow("Petya"), "Masha").address == "learn"
    assert name_on(phone.open(first)) == "Masha"


def test_a_pupil_is_not_handed_the_answers_to_the_homework_in_hand(visit):
    phone = enter(visit(open_room(visit(), "homework", "plan=first-game")), "Masha")
    for route in ("teach", "board", "paper"):
        assert "Their answers will open here" in phone.open(f"{route}?plan=first-game").text
        assert not phone.blocks("CardTable") and not phone.blocks("Download", id="download")
        assert "dt-part" not in json.dumps(phone.page)
    assert "Their answers will open here" in phone.open("class?plan=first-game").press("open-live").text


def test_a_teacher_makes_a_key_signs_out_and_comes_back(visit):
    teacher = visit()
    for _ in range(2):
        open_room(teacher, "homework", "lesson=beating")
    key = make_key(teacher)
    assert rooms(teacher) == 2 and rooms(teacher.press("sign-out")) == 0
    assert "A key has 24 digits" in teacher.submit("recover", key=key[1:]).notices[0]
    assert rooms(teacher.submit("recover", key=key)) == 2 and key not in json.dumps(teacher.page)

    new_key = teacher.submit("replace-key", key=key).block("Copyable")["text"]
    assert new_key not in json.dumps(teacher.page["memory"])
    assert rooms(visit("class").submit("recover", key=new_key)) == 0
    assert new_key not in teacher.follow("I have written it down").text
    teacher.submit("confirm-key", key=new_key)
    assert rooms(visit("class").submit("recover", key=key)) == 0
    assert rooms(visit("class").submit("recover", key=new_key)) == 2


def test_rooms_made_with_no_key_are_taken_only_by_a_teacher_who_says_so(visit):
    key, computer = make_key(visit()), visit()
    open_room(computer, "live", "lesson=beating")
    assert rooms(computer.open("class").submit("recover", key=key)) == 0
    assert rooms(computer.press("sign-out")) == 1
    assert rooms(computer.choose("bring", True).submit("recover", key=key)) == 1
    assert rooms(computer.press("sign-out")) == 0


def test_a_file_over_the_limit_is_refused_with_the_reason(visit):
    user = visit("progress?view=data").upload("import", {"big.json": b" " * 21 * 2**20})
    assert "the limit here is 20 MB" in user.notices[0]

"""/class and /join: a teacher and three pupils, and homework."""

import json

import pytest
from sqlalchemy import Engine, event

from tests.screens.school import HIDDEN, LESSON, RIGHT, TOO_LOW, enter, make_key, open_room, with_lesson
from tests.screens.user import words_of
from trainer.classroom.rooms import Room
from trainer.classroom.school import School

HOSTILE = "![x](http://127.0.0.1)"


@pytest.fixture
def teacher(visit):
    return with_lesson(visit())


def code_of(teacher):
    return words_of(teacher.block("Box", attributes={"class": "dt-code"}))


def roll(teacher):
    return [words_of(each) for each in teacher.catch_up().blocks("Box", tag="li")]


def asked(pupil, scene_id):
    """The pupil's table, once it is known to give nothing away."""
    scene = pupil.catch_up().table.scene
    assert scene["id"] == scene_id and not HIDDEN.search(json.dumps(pupil.page, ensure_ascii=False))
    assert not scene["marks"] and pupil.table.tone in (None, "neutral")
    assert {button["id"] for button in scene["buttons"]} <= {"take", "change"}
    assert set(scene["ask"].get("taps", {}).values()) <= {"9S"}, "every card is offered alike"
    return pupil.table


def test_a_teacher_and_three_pupils(teacher, visit, start_site):
    teacher.open("library?lesson=ours").follow("Class or homework").press("open-live")
    link = f"join?{teacher.address.partition('?')[2]}"
    assert teacher.block("Copyable")["text"].endswith(link) and "--lan" in teacher.notices[0]
    anna = enter(visit("join", lang="ru").submit("code", code=code_of(teacher)), "Аня")
    boris = enter(visit(link), HOSTILE)
    assert roll(teacher) == ["Аня", HOSTILE] and "You are in" in boris.text

    board = teacher.follow("Begin").table
    asked(anna, "0/asked").play(RIGHT)
    asked(anna, "0/answered").press("change")
    board.keys("a")  # opens every hand, on the projector alone
    assert "KC" in board.cards()
    asked(anna, "0/asked").play(TOO_LOW)
    asked(boris, "0/asked").play(RIGHT)
    assert "6♠" in asked(anna.reload(), "0/answered").verdict
    late = enter(visit(link), "=1+1")
    assert "Answered: 2 of 3" in teacher.catch_up().text

    restarted = start_site()
    for user in (teacher, anna, boris, late):
        user.reconnect(restarted)
        user.open(user.address)
    asked(late, "0/asked").play(TOO_LOW)
    assert "Answered: 3 of 3" in teacher.catch_up().text

    board.press("forward")
    marks = board.scene["marks"]
    assert (marks["JS"], marks["6S"]) == ({"right": True, "count": 1}, {"right": False, "count": 2})
    assert "Trying to beat with a lower card" in board.verdict
    assert (anna.catch_up().table.tone, boris.catch_up().table.tone) == ("wrong", "right")
    assert anna.table.scene["marks"]["JS"]["right"]

    board.press("leave")
    assert "locked to newcomers" in teacher.press("lock").text
    assert "is locked" in enter(visit(link, restarted), "Vera").notices[0]
    teacher.choose("pupil", 1).press("remove")
    assert "has taken you out" in boris.catch_up().text
    assert "This browser has no such room" in boris.open(f"{teacher.address}&view=report").text

    assert "Trying to beat with a lower card: 2 pupils" in teacher.follow("Report").block("Tile")["line"]
    rows = teacher.download("csv")[1].decode("utf-8-sig").splitlines()
    assert [row.split(",")[:3] for row in rows[1:]] == [['"\'=1+1"', "1", "0"], ['"Аня"', "1", "0"]]
    teacher.press("end")
    assert "Верных ответов: 0 из 1." in anna.catch_up().text and not anna.page["live"]


def test_news_reaches_a_phone_with_no_query_and_no_walk_through_the_class(teacher, visit, monkeypatch):
    link = open_room(teacher, "live")
    first, second = enter(visit(link), "Anna"), enter(visit(link), "Boris")
    teacher.follow("Begin")

    def cheaply(pupil):
        queries = []

        def note(connection, cursor, statement, *rest):
            queries.append(statement)

        event.listen(Engine, "before_cursor_execute", note)
        try:
            with monkeypatch.context() as patch:
                for walk in ("pupils", "answers", "tally"):
                    patch.delattr(Room, walk)
                pupil.catch_up()
            assert not queries
            pupil.new_tab("join")
            assert queries, "an ordinary request is heard"
        finally:
            event.remove(Engine, "before_cursor_execute", note)
        return pupil.table

    cheaply(first).play(RIGHT)
    cheaply(second).play(RIGHT)
    teacher.table.press("forward")
    first.catch_up()  # the tally is counted once for all who gave this answer
    assert cheaply(second).tone == "right"


def test_a_pupil_on_a_new_phone_is_readmitted_with_their_answer(teacher, visit):
    link = open_room(teacher, "homework")
    old = enter(visit(link), "Masha")
    old.table.play(RIGHT)
    new = enter(visit(link), "Masha")
    assert "is taken" in new.notices[0]
    teacher.catch_up().send({"kind": "choose", "id": "pupil", "value": 99})
    assert not teacher.blocks("Action", id="readmit")
    assert "may now come in" in teacher.choose("pupil", 0).press("readmit").text
    assert enter(new, "Masha").table.tone == old.catch_up().table.tone == "right"
    assert roll(teacher) == ["Masha"]


def test_the_heading_counts_the_puzzles_that_were_chosen(visit):
    teacher = visit("class?theme=beat-one")
    assert teacher.block("Heading")["line"] == "10 questions"
    assert teacher.choose("size", 5).block("Heading")["line"] == "5 questions"
    teacher.press("open-homework")
    assert "1/5" in enter(visit(teacher.address.replace("class", "join")), "Masha").table.text


def test_homework_and_a_recovery_key(visit):
    files = {"ours.yaml": LESSON.encode(), "broken.yaml": LESSON.replace("JS", "1S").encode()}
    teacher = visit("library").upload("lessons", files)
    assert any("broken.yaml" in notice and "Line 5:" in notice for notice in teacher.notices)
    pupil = enter(visit(open_room(teacher, "homework")), "Masha")
    table = pupil.table
    assert "hint" not in table.buttons and table.controls["hint-later"]["disabled"]
    table.play("beat 9S with 7D")
    assert table.tone == "wrong" and "hint" in table.buttons
    table.play(RIGHT)
    table.press("next")
    pupil.reload().table.pick(["6H", "9H"])
    table.press("next")
    assert "Right answers: 1 of 2." in pupil.text

    key = make_key(teacher)
    elsewhere = pupil.open("library?lesson=ours")
    assert "This browser has no such lesson" in elsewhere.text
    elsewhere.open("class").submit("recover", key=key).follow("Наш урок").follow("Report")
    assert elsewhere.grid("pupils") == [
        ["Masha", "1/2", "2 of 2", "0/1", "1/1", "Trying to beat with the wrong suit"]
    ]


def test_homework_that_runs_out_closes_on_the_open_page(teacher, visit, site):
    now = [site.school.clock()]
    site._school = School(site.store, lambda: now[0], site.publish)
    pupil = enter(visit(open_room(teacher, "homework")), "Masha")
    assert pupil._tab.live.seconds // (24 * 3600) == 30
    now[0] += pupil._tab.live.seconds
    assert "This homework is closed." in words_of(pupil._tab.refresh()["blocks"])


@pytest.mark.parametrize("room", ["0123456789abcdef", "", "<b>"])
def test_a_link_to_no_room_asks_for_the_code_and_shows_no_bar(teacher, visit, room):
    link, pupil = open_room(teacher, "live"), visit(f"join?room={room}")
    assert pupil.page["bar"] is None and "There is no such room" in pupil.notices[0]
    assert "No open room has this code" in pupil.submit("code", code="1").notices[0]
    assert pupil.submit("code", code=code_of(teacher)).address == link
    assert enter(pupil, "Masha").open("join").follow("your last class").address == link


@pytest.mark.parametrize(
    ("reach", "kind", "warned"),
    [("network", "live", False), ("network", "homework", True), ("internet", "homework", False)],
)
def test_the_lobby_gives_the_address_that_pupils_can_reach(start_site, visit, reach, kind, warned):
    teacher = visit(site=start_site(reachable_from=reach, base_url="https://school.example"))
    assert open_room(teacher, kind, "lesson=beating").startswith("https://school.example/join?room=")
    assert ["only on this Wi-Fi" in notice for notice in teacher.notices] == [True] * warned

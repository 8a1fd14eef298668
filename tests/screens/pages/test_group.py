"""A group through a term, and a class at its tables."""

import csv
import io
import json
import time

import pytest

from tests.screens.answering import solve
from tests.screens.school import (
    RIGHT,
    TOO_LOW,
    cards_of,
    do_homework,
    enter,
    everything_stored,
    for_group,
    make_group,
    open_room,
    row_of,
    with_card,
    with_lesson,
)
from tests.screens.together import held_table, person_of, play_on, seat_of
from trainer.course import Attempt
from trainer.engine import Attack, Beat, refusal

NAMES = ["Анна", "Борис", "Вера", "Глеб", "Даша"]


@pytest.fixture
def teacher(visit):
    return with_lesson(visit(""))


@pytest.fixture
def group(teacher):
    return make_group(teacher, NAMES)


def test_a_card_is_the_same_pupil_on_any_device_and_the_term_adds_up(visit, teacher, group):
    cards = cards_of(teacher, group)
    for_group(teacher, group, "homework")
    do_homework(with_card(visit(), cards["Анна"]).follow("Наш урок"), TOO_LOW)
    do_homework(with_card(visit(), cards["Борис"]).follow("Наш урок"), RIGHT)
    for_group(teacher, group, "live")
    teacher.follow("Begin")
    anna = with_card(visit(), cards["Анна"])
    anna.table.play(RIGHT)

    teacher.open(group)
    assert (row_of(teacher, "Анна"), row_of(teacher, "Борис")) == ("Анна 50%", "Борис 100%")
    assert "Lately 66% right" in teacher.text
    rows = list(csv.reader(io.StringIO(teacher.download("csv")[1].decode("utf-8-sig"))))
    assert [(row[0], row[3], row[6]) for row in rows if row[4] == "Beating"] == [
        ("Анна", "Homework", "0"),
        ("Анна", "Live class", "1"),
        ("Борис", "Homework", "1"),
    ]
    assert [(line["name"], line["percents"]) for line in teacher.blocks("Line")] == [("Beating", [50, 66])]
    assert row_of(teacher.follow("Анна"), "Beating") == "Beating 50% 0/1 1/1"
    assert teacher.block("Line")["percents"] == [0, 50]


def names_in(teacher):
    return [row["cells"][0] for row in teacher.block("EditableGrid")["rows"]]


def test_the_class_list_is_corrected_from_two_tabs_and_neither_undoes_the_other(teacher, group):
    before = names_in(teacher.open(group))
    other = teacher.new_tab(group)
    teacher.edit("list", {"Анна": "Аня"}, ["Яша"])
    other.edit("list", {"Борис": "Боря"})
    assert set(names_in(other)) == {*before, "Аня", "Боря", "Яша"} - {"Анна", "Борис"}


@pytest.mark.parametrize(
    ("changed", "added"), [({"Вера": "аня"}, []), ({"Вера": " "}, []), ({}, ["Яша", "яша"]), ({}, ["Борис"])]
)
def test_a_class_list_with_one_bad_name_is_not_half_saved(teacher, group, changed, added):
    before = names_in(teacher.open(group))
    teacher.edit("list", {"Анна": "Аня", **changed}, added)
    assert teacher.block("Notice")["kind"] == "warning"
    assert names_in(teacher) == names_in(teacher.reload()) == before


def test_the_report_shows_the_move_that_each_pupil_made(visit, teacher):
    link = open_room(teacher, "homework")
    do_homework(enter(visit(link), "Ann"), TOO_LOW)
    do_homework(enter(visit(link), "Ben"), RIGHT)
    text = teacher.follow("Report").text
    assert "✓ Beat 9♠ with J♠: Ben" in text and "✗ Beat 9♠ with 6♠: Ann" in text
    assert "Beat 9♠ with 6♠" in teacher.download("csv")[1].decode()


def test_homework_on_weak_spots_reaches_that_pupil_alone(visit, teacher, group):
    cards = cards_of(teacher, group)
    for_group(teacher, group, "homework")
    anna, boris = (with_card(visit(), cards[name]) for name in NAMES[:2])
    do_homework(anna.follow("Наш урок"), TOO_LOW)
    teacher.open(group).follow("Анна").press("homework")
    room = teacher.site.school.rooms.get(teacher.address.partition("=")[2])
    assert [slide.question.skill for slide in room.presentation.slides] == ["beating"] * 9
    solve(anna.open("join").follow("Just for you").table, Attempt.start(room.presentation.slides[0].exercise))
    assert anna.table.tone == "right"
    assert "Just for you" not in boris.open("join").text
    assert "locked" in boris.open(anna.address).press("enter-as").notices[0]


def test_closed_homework_reopens_for_one_and_then_for_all(visit, teacher, group):
    cards, link = cards_of(teacher, group), for_group(teacher, group, "homework")
    teacher.press("end")
    anna, boris = (with_card(visit(), cards[name]) for name in NAMES[:2])
    assert not anna.open(link).blocks("CardTable")
    teacher.choose("extend-for", person_of(anna)[-8:]).press("extend-1")
    do_homework(anna.open("join").follow("Наш урок"), RIGHT)
    assert not boris.open(link).blocks("CardTable")
    teacher.reload().press("extend-7")
    do_homework(boris.open(link), RIGHT)
    room = teacher.site.school.rooms.get(link.partition("=")[2])
    assert (room.row.ends - time.time()) // 86400 == 7 and len(room.answers(0)) == 2


def test_a_pupil_is_renamed_merged_removed_and_erased(visit, site, teacher, group):
    cards, link = cards_of(teacher, group), for_group(teacher, group, "homework")
    vera, guest = with_card(visit(), cards["Вера"]), enter(visit(link), "Kitty")
    do_homework(vera.open(link), TOO_LOW)
    do_homework(guest, RIGHT)
    assert "without a card Kitty" in teacher.open(group).text
    teacher.follow("Даша").choose("twin", person_of(guest)[-8:]).press("merge")
    assert row_of(teacher.open(group), "Даша") == "Даша 100%" and "Kitty" not in teacher.text

    assert "already" in teacher.follow("Вера").submit("name", name="анна").notices[0]
    teacher.submit("name", name="Вероника")
    assert "Вероника" in vera.reload().text
    teacher.open(group).follow("Глеб").choose("twin", person_of(vera)[-8:]).press("merge")
    assert row_of(teacher.open(group), "Глеб") == "Глеб 0%" and "Вероника" not in teacher.text
    assert "Глеб" in vera.open("join").text

    teacher.follow("Борис").press("remove")
    assert "does not work" in visit("join").submit("code", code=cards["Борис"]).notices[0]
    teacher.follow("Борис").press("card")
    assert "Борис" in with_card(visit(), cards_of(teacher, group)["Борис"]).text

    teacher.open(group).follow("Глеб").follow("Erase").press("erase")
    stored = everything_stored(site.store)
    assert not any(trace in stored for trace in ("Глеб", "Вер", TOO_LOW))
    teacher.follow("Delete the group").press("erase")
    assert not any(name in everything_stored(site.store) for name in NAMES)


def test_a_group_is_its_teachers_alone_and_a_card_is_not_guessed(visit, teacher, group):
    cards, stranger = cards_of(teacher, group), visit(group)
    assert "no such group" in stranger.notices[0]
    for number in range(10):
        stranger.open(f"join?card={number:012}")
    assert "Анна" not in stranger.open(f"join?card={cards['Анна']}").text


def in_a_room(visit, teacher, count):
    link = open_room(teacher, "live")
    return link, [enter(visit(link), name) for name in NAMES[:count]]


def play_round(pupils):
    tables = {}
    for pupil in pupils:
        tables.setdefault(held_table(pupil.catch_up()).id, []).append(pupil)
    for users in tables.values():
        play_on(users)
    return sorted(map(len, tables.values()))


def try_an_illegal_move(pupil):
    position, seat = held_table(pupil).value.match.game.position, seat_of(pupil)
    hand = position.hands[seat]
    tries = [Beat(position.unbeaten[0], card) for card in hand] if position.defending else map(Attack, hand)
    move = next((each for each in tries if refusal(position, each)), None)
    if move and position.turn == seat:
        pupil.catch_up().table.play(move)
    return pupil.table.tone == "wrong"


@pytest.mark.slow
def test_one_action_seats_everybody_and_the_teacher_pauses_watches_and_draws_lessons(visit, teacher):
    link, pupils = in_a_room(visit, teacher, 3)
    teacher.press("play")
    assert all(len(pupil.catch_up().table.scene["felt"]["seats"]) == 3 for pupil in pupils)
    teacher.press("pause")
    assert all(
        "paused" in pupil.catch_up().table.verdict and not pupil.table.scene["ask"] for pupil in pupils
    )
    game = held_table(pupils[0]).value.match.game
    leader = next(pupil for pupil in pupils if seat_of(pupil) == game.position.turn)
    leader.send(
        {"kind": "attack", "cards": leader.table.cards(seat_of(leader))[:1], "scene": leader.table.scene_id}
    )
    assert held_table(leader).value.match.game == game
    assert teacher.press("resume").follow("Watch").table.cards() == [str(game.position.face_up)]

    late = enter(visit(link), "Глеб")
    assert "seat you soon" in late.notices[0]
    teacher.back().press("latecomers")
    assert [seat["name"] for seat in late.catch_up().table.scene["felt"]["seats"]] == ["You", "Fox"]
    while not any(map(try_an_illegal_move, pupils)):
        play_on(pupils, moves=1)
    play_on(pupils)
    assert "durak" not in json.dumps(pupils[0].table.scene["felt"])
    assert not any("durak" in pupil.table.text for pupil in pupils)
    assert teacher.catch_up().follow("On the board").table.scene["projector"]
    teacher.back().press("finish").follow("What to teach")
    assert "The rules that were broken most" in teacher.text
    assert teacher.follow("Once").address.startswith("class?lesson=")
    assert "The games are over" in late.catch_up().notices[0]
    teacher.open(link.replace("join", "class")).follow("Begin")
    assert late.catch_up().table.prompt


@pytest.mark.slow
def test_a_swiss_tournament_copes_with_a_bye_a_latecomer_and_a_leaver(visit, teacher):
    link, pupils = in_a_room(visit, teacher, 3)
    teacher.follow("Hold a tournament").press("start")
    assert teacher.block("Action", id="next-1")["disabled"]
    pupils.append(enter(visit(link), "Глеб"))
    assert play_round(pupils[:3]) == [1, 2]
    assert "Waiting for the next round: Глеб" in teacher.catch_up().notices[0]
    teacher.press("next-1")
    anna, *rest = pupils
    teacher.press(f"absent-{person_of(anna)[-8:]}")
    play_round(rest)
    teacher.catch_up().press("next-2")
    assert "seat you soon" in anna.catch_up().notices[0]
    assert play_round(rest) == [1, 2]
    tournament = teacher.site.school.director(
        teacher.site.school.tournaments.get(teacher.address[-16:])
    ).tournament
    assert sum(place.points for place in tournament.standings()) == 6
    teacher.catch_up().press("finish")
    assert "Your place" in rest[0].catch_up().notices[0]
    assert "for first place" in teacher.follow("Certificates").text


def test_pairs_sit_opposite_and_the_computer_makes_up_the_number(visit, teacher):
    _, pupils = in_a_room(visit, teacher, 3)
    teacher.follow("Hold a tournament").choose("pairs", True).press("start")
    table = held_table(pupils[0].catch_up()).value
    assert table.settings.rules.teams and sorted(bool(each.person) for each in table.players) == [
        False,
        True,
        True,
        True,
    ]
    pair = next(row for row in (table.players[::2], table.players[1::2]) if all(each.name for each in row))
    assert " + ".join(each.name for each in pair) in teacher.text


def test_a_round_robin_with_real_cards_needs_no_phones(visit, teacher, group):
    teacher.open(group).follow("Hold a tournament").choose("system", "round_robin").press("start")
    for round in range(5):
        teacher.press(f"next-{round}")
        for place in range(2):
            teacher.press(f"score-{round}-{place}-{'draw' if round == place == 0 else 'first'}")
    assert "no more rounds" in teacher.press("next-5").notices[0]
    points = [row[1] for row in teacher.press("finish").grid("standings")]
    assert sum(float(each.replace("½", ".5")) for each in points) == 10  # a point for each game
    assert sum("½" in each for each in points) == 2
    assert len(teacher.follow("Certificates").blocks("Box", tag="section")) == 5
    assert "no such tournament" in visit(teacher.address).notices[0]


def test_a_live_class_plays_an_ending_to_its_last_move(visit, teacher):
    teacher.open("class?id=endgame-keep-the-lead").choose("stepwise", True).press("open-live")
    pupil = enter(visit(teacher.address.replace("class", "join")), "Ann")
    room = teacher.site.school.rooms.get(teacher.address.partition("=")[2])
    board, slides = teacher.follow("Begin").table, room.presentation.slides
    assert len(slides) > 1 and slides[-1].line.position.over
    for number, slide in enumerate(slides):
        while room.state.board.slide < number:
            board.press("forward")
        assert slide.question.position == (slides[number - 1].line.position if number else slide.line.start)
        pupil.catch_up().table.play(slide.line.moves[0])
    assert (
        row_of(teacher.open(f"class?room={room.row.id}&view=report"), "Ann")
        == f"Ann {len(slides)}/{len(slides)} {len(slides)} of {len(slides)}"
    )

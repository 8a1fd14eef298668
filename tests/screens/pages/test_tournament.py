"""A tournament's games: the clock, forfeits and prizes."""

import pytest

from tests.screens.school import enter, open_room, with_lesson
from tests.screens.together import held_table, person_of, play_on, seat_of
from trainer.games import Tables
from trainer.progress import Learner


@pytest.fixture
def begin(visit, wait):
    """The teacher, and then the pupils table by table, the one on turn first."""

    def begun(count, **choices):
        teacher = with_lesson(visit(""))
        link = open_room(teacher, "live")
        pupils = [enter(visit(link), name) for name in ["Ann", "Ben", "Cat", "Dan"][:count]]
        teacher.follow("Hold a tournament")
        for id, value in choices.items():
            teacher.choose(id, value)
        teacher.press("start")
        if choices.get("cards"):
            return [teacher, *pupils]
        return [
            teacher,
            *sorted(pupils, key=lambda each: (held_table(each).id, not each.catch_up().table.scene["ask"])),
        ]

    return begun


def points(teacher, pupil):
    name = pupil.site.school.device(pupil.browser_id).name
    return next(row[1:3] for row in teacher.reload().grid("standings") if name in row[0])


def mark(teacher, pupil, how):
    teacher.reload().press(f"{how}-{person_of(pupil)[-8:]}")


def test_an_absent_pupil_forfeits_and_a_mistaken_mark_is_undone(begin):
    teacher, one, other = begin(2)
    play_on([one, other], moves=4)
    game = held_table(one).value.match.game
    mark(teacher, one, "absent")
    assert "You win!" in other.catch_up().table.verdict and "by forfeit" in other.table.verdict
    assert (points(teacher, one), points(teacher, other)) == (["0", "0"], ["1", "0"])
    assert "by forfeit" in teacher.text and "deal" not in other.table.buttons
    mark(teacher, one, "present")
    assert held_table(one).value.match.game == game and points(teacher, other) == ["0", "0"]
    play_on([one, other])
    assert points(teacher, other)[1] == "1"
    [saved] = Learner(other.site.store, person_of(other)).games()
    assert saved.record.count("\n  - ") == len(held_table(one).value.match.game.moves)


def test_a_forfeited_game_shows_nobody_a_hand_since_it_may_be_resumed(begin):
    teacher, *pupils = begin(2)
    play_on(pupils, moves=6)
    mark(teacher, pupils[0], "absent")
    for pupil in pupils:
        assert "review" not in pupil.catch_up().table.buttons
        assert not Learner(pupil.site.store, person_of(pupil)).games()


def test_no_phone_in_a_class_calls_a_child_the_durak(begin):
    _, one, other = begin(2, system="casual")
    one.table.press("menu")
    said = [one.text, one.press(one.block("Confirm")["id"]).text, other.catch_up().text]
    assert "You win!" in said[-1]
    for pupil in (one, other):
        pupil.catch_up().table.press("deal")
    said += [frame["caption"] or "" for frame in other.table.scene["frames"]]
    assert any("lost, and so deals" in each for each in said) and not any("durak" in each for each in said)


def test_with_real_cards_an_absent_pupil_forfeits_too(begin):
    teacher, one, other = begin(2, cards=True)
    mark(teacher, one, "absent")
    assert points(teacher, other) == ["1", "0"]
    mark(teacher, one, "present")
    assert points(teacher, other) == ["0", "0"]


def test_the_clock_is_on_by_default_stops_for_a_pause_and_ends_a_deserted_game(begin, wait):
    teacher, one, other = begin(2)
    assert one.table.scene["heading"]["clock"] == 60
    wait(50)
    teacher.press("pause")
    wait(600, one, other, teacher)
    teacher.press("resume")
    assert one.catch_up().table.scene["heading"]["clock"] == 60 and not held_table(one).value.match.game.moves
    for _ in range(5):
        wait(61, teacher)
    assert "by forfeit" in teacher.text and not teacher.block("Action", id="next-1")["disabled"]


def test_a_pupil_gives_up_and_only_winners_get_a_diploma(begin):
    teacher, *pupils = begin(4)
    for pupil in pupils[::2]:
        pupil.table.press("menu")
        assert "You gave up" in pupil.press(pupil.block("Confirm")["id"]).table.verdict
    text = teacher.reload().press("finish").follow("Certificates").text
    assert (text.count("for first place"), text.count("for taking part"), text.count("Diploma")) == (2, 2, 2)


@pytest.mark.slow
def test_a_pupil_who_reads_a_review_is_called_to_the_next_round_and_old_games_are_not_read(
    begin, monkeypatch
):
    teacher, *pupils = begin(4)
    play_on(pupils[:2])
    play_on(pupils[2:])
    played = {held_table(each).id for each in pupils}
    pupils[0].table.press("review")
    teacher.reload().press("next-1")
    assert seat_of(pupils[0].catch_up().follow("The next game has begun")) is not None
    read, parse = [], Tables.parse
    monkeypatch.setattr(Tables, "parse", lambda self, row: read.append(row.id) or parse(self, row))
    teacher.reload()
    assert read and played.isdisjoint(read)
    assert teacher.follow("On the board").table.scene["projector"]


def test_a_round_that_is_ended_before_any_result_gives_no_point_for_its_bye(begin):
    teacher, *_ = begin(3, cards=True)
    [game] = [
        each for each in teacher.blocks("Box", tag="button") if "first" in each["attributes"]["data-press"]
    ]
    teacher.press(game["attributes"]["data-press"])
    after_one_round = [row[:3] for row in teacher.grid("standings")]
    assert "for latecomers" in teacher.press("next-1").text
    assert [row[:3] for row in teacher.press("finish").grid("standings")] == after_one_round
    assert "for latecomers" not in teacher.text


def test_after_enough_rounds_the_buttons_stay_in_place_and_ending_is_still_confirmed(begin):
    teacher, *_ = begin(4, cards=True)
    for number in range(1, 4):
        assert "Enough rounds" not in teacher.text
        for place in range(2):
            teacher.press(f"score-{number - 1}-{place}-first")
        assert teacher.blocks("Action")[0]["id"] == f"next-{number}"
        assert teacher.block("Confirm", id="finish")
        if number < 3:
            teacher.press(f"next-{number}")
    assert "Enough rounds" in teacher.text and "No more rounds can be played" in teacher.text

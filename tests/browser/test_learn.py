"""The course, by real taps."""

import re

from playwright.sync_api import expect

from tests.browser.answering import give, solve
from tests.browser.conftest import expect_heading, open_in_app, overflow
from tests.browser.table import Table
from tests.progress.attempts import LOSING_LINE
from trainer.course import Attempt, find, lessons
from trainer.course.drills import first_answers
from trainer.language import say


def current(page):
    return find(page.url.split("step=")[1].split("&")[0]).exercise


def test_a_first_card_in_two_taps_then_a_lesson_with_a_wrong_try_and_a_hint_on_the_way(visit, axe):
    page = visit("/")
    page.locator("a.dt-primary").click()
    table = Table(page)
    card = table.cards(0)[0]
    table.tap(card)
    assert table.tone == "right"
    assert card in table.cards("table")

    lesson = next(lesson for lesson in lessons() if lesson.id == "beating")
    open_in_app(page, f"/learn?step={lesson.exercises[0].id}")
    stumbled = False
    for exercise in lesson.exercises:
        expect(table.root).to_have_attribute("data-scene", f"{exercise.id}//{len(exercise.game.moves)}")
        table.idle()
        attempt = Attempt.start(exercise)
        if exercise.ask == "defend" and not stumbled:
            stumbled = True
            wrong = next(a for a in first_answers(exercise) if attempt.answered(a).verdict.tone == "wrong")
            give(table, exercise, wrong)
            assert (table.tone, table.verdict) == (
                "wrong",
                say(attempt.answered(wrong).verdict.why, viewer=0),
            )
            for _ in range(3):
                table.press("hint")
            assert table.tone == "hint"
            expect(table.button("hint")).to_be_disabled()
        solve(table, attempt)
        assert overflow(page) == [0, 0], exercise.id
        table.press("next")
    assert stumbled
    expect_heading(page, re.compile("is done"))
    expect(page.get_by_text(f"Lessons done: 1 of {len(lessons())}")).to_be_visible()
    assert axe(page) == []
    page.get_by_role("link", name="Course map").click()
    expect(page.get_by_role("link", name=lesson.title.en)).to_contain_text(
        f"{len(lesson.exercises)}/{len(lesson.exercises)}"
    )
    expect(page.get_by_role("link", name="You are here")).to_contain_text(lessons()[0].title.en)


def test_a_reload_and_a_change_of_language_keep_the_place_and_a_stale_link_is_explained(visit):
    exercise = next(step for lesson in lessons() for step in lesson.exercises if step.ask == "defend")
    page = visit(f"/learn?step={exercise.id}", locale="ru-RU")
    table = Table(page)
    assert exercise.say.ru in table.prompt
    table.press("hint")
    page.reload()
    table.idle()
    assert table.tone == "hint"
    page.get_by_text("EN", exact=True).click()
    expect(table.root).to_contain_text(exercise.say.en)
    assert (table.tone, current(page)) == ("hint", exercise)

    open_in_app(page, "/learn?step=no-such-step")
    expect(page.get_by_text("The course has no step “no-such-step”.")).to_be_visible()


def test_a_lost_game_gets_no_tick_and_another_try(visit):
    page = visit("/learn?step=ending-play-it")
    table = Table(page)
    for move in LOSING_LINE:
        table.play(move)
    assert (table.tone, table.root.locator(".dots .done").count()) == ("wrong", 0)
    table.press("restart")
    solve(table, Attempt.start(current(page)))
    assert (table.tone, table.root.locator(".dots .done").count()) == ("right", 1)

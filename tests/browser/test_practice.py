"""Practice and progress, by real taps."""

import re
from datetime import datetime
from urllib.parse import parse_qsl, urlsplit
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import expect_heading, open_in_app
from tests.browser.table import Table
from tests.progress.attempts import wrong_answer
from tests.released.samples import LEARNER_TOKEN, restore_database
from tests.screens.answering import give, solve
from trainer.course import Attempt, exercise_from_params, find, teaching
from trainer.language import say
from trainer.progress.daily import puzzle_of


def on_the_table(page):
    """The address alone says which exercise this is."""
    page.wait_for_url(re.compile("[?&](id|ask)="))
    params = dict(parse_qsl(urlsplit(page.url).query))
    return find(params["id"]).exercise if "id" in params else exercise_from_params(params)


def solve_and_go_on(page, table):
    address = page.url
    solve(table, Attempt.start(on_the_table(page)))
    table.press("next")
    expect(page).not_to_have_url(address)


def dots(table):
    return table.root.locator(".dots i").evaluate_all("dots => dots.map((dot) => dot.className)")


def test_a_run_of_ten_with_a_wrong_try_and_a_hint_ends_in_a_summary(visit, axe):
    page = visit("/puzzles")
    page.get_by_role("link", name="Puzzles on the rules").click()
    page.locator("a[href='puzzles?theme=beat-one']").click()
    table, met = Table(page), []
    for number in range(1, 11):
        met.append(exercise := on_the_table(page))
        table.idle()
        if number == 2:
            give(table, exercise, wrong_answer(exercise))
            assert table.tone == "wrong"
        if number == 3:
            table.press("hint")
            assert table.tone == "hint"
        solve_and_go_on(page, table)
    assert len({exercise.id for exercise in met}) == 10
    expect_heading(page, "8 of 10 at the first try")
    misses = page.get_by_role("link", name="Back to the lesson")
    expect(misses).to_have_text([re.compile("^2\\. "), re.compile("^3\\. Beating, with a hint")])
    assert axe(page) == []
    open_in_app(page, "/progress")
    expect(page.get_by_text("with no hint: 8 of 10")).to_be_visible()
    page.go_back()
    misses.last.click()
    expect(page).to_have_url(re.compile(f"learn\\?step={teaching('beating').exercise.id}$"))
    open_in_app(page, "/puzzles")
    expect(page.get_by_role("link", name="Puzzles on the rules")).to_contain_text("10/")
    page.get_by_role("link", name="Endless drills").click()
    expect(page.locator("a[href='puzzles?skill=beating']")).to_contain_text("%")


def test_a_reload_and_a_killed_server_resume_the_run_and_the_first_tap_works(visit, start_server):
    server = start_server()
    page = visit("/puzzles?skill=beating", server=server)
    table = Table(page)
    solve_and_go_on(page, table)
    exercise, address = on_the_table(page), page.url
    give(table, exercise, wrong_answer(exercise))
    why = table.verdict

    page.reload()
    table.idle()
    assert (page.url, table.verdict, dots(table)[:3]) == (address, why, ["done", "missed", "todo"])
    server.restart(page)
    table.press("hint")
    assert table.tone == "hint"
    solve_and_go_on(page, table)
    expect(table.root.locator(".dots i").nth(2)).to_have_class("current")


def test_a_link_shares_the_drill_and_only_a_file_shares_progress(visit, axe, tmp_path):
    page = visit("/puzzles?skill=transfer")
    table = Table(page)
    exercise, address, hand = on_the_table(page), page.url, table.cards(0)
    solve(table, Attempt.start(exercise))

    other = visit(address, locale="ru-RU", scheme="dark")
    theirs = Table(other)
    assert (theirs.cards(0), theirs.tone, dots(theirs)) == (hand, None, [])
    open_in_app(other, "/progress")
    expect(other.get_by_role("heading", name="Рейтинга пока нет")).to_be_visible()

    open_in_app(page, "/progress")
    expect(page.get_by_text("with no hint: 1 of 1")).to_be_visible()
    page.get_by_role("link", name="Export, import or erase").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Export to a file").click()
    file = tmp_path / download.value.suggested_filename
    download.value.save_as(file)
    assert page.evaluate("localStorage['durak-trainer.token']") not in file.read_text() + address

    other.locator("a[href='progress?view=data']").click()
    cut_short = {"name": "cut.json", "mimeType": "application/json", "buffer": file.read_bytes()[:90]}
    other.locator("input[type=file]").set_input_files(cut_short)
    expect(other.get_by_text("Ничего не изменилось")).to_be_in_viewport(ratio=1)
    assert axe(other) == []
    other.locator("input[type=file]").set_input_files(file)
    expect(other.locator(".dt-notice.dt-good")).to_be_in_viewport(ratio=1)

    page.get_by_role("button", name="Erase my progress").click()
    page.get_by_role("button", name="Keep it").click()
    page.go_back()
    expect(page.get_by_text("with no hint: 1 of 1")).to_be_visible()
    page.go_forward()
    page.get_by_role("button", name="Erase my progress").click()
    expect(confirm := page.get_by_role("button", name="Yes, erase it all")).to_be_in_viewport(ratio=1)
    confirm.click()
    expect(page.get_by_text("has been erased")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="No rating yet")).to_be_visible()
    other.go_back()
    expect(other.get_by_text("без подсказок: 1 из 1")).to_be_visible()
    assert axe(other) == []


def test_a_stale_tab_does_not_undo_the_other(visit):
    page = visit("/puzzles?theme=beat-one")
    table, first = Table(page), on_the_table(page)
    stale = page.context.new_page()
    stale.goto(page.url)
    stale_table = Table(stale)
    solve_and_go_on(page, table)
    solve_and_go_on(page, table)

    give(stale_table, first, wrong_answer(first))
    page.reload()
    table.idle()
    assert dots(table)[:4] == ["done", "done", "current", "todo"]


def test_what_the_first_release_stored_is_resumed(visit, start_server, tmp_path):
    server = start_server("--data-dir", restore_database(tmp_path))
    token = {"name": "durak-trainer.token", "value": LEARNER_TOKEN}
    stored = {"origins": [{"origin": server.url, "localStorage": [token]}]}
    page = visit("/puzzles?skill=beating", server=server, storage_state=stored)
    table = Table(page)
    assert (table.title, table.tone, dots(table)[:3]) == ("Чем бить", "wrong", ["done", "missed", "todo"])
    open_in_app(page, "/play")
    expect(table.card("AC")).to_be_visible()
    assert sorted(table.cards(0)) == ["AC", "QC", "QH"]


def start(page, *links):
    """From the hub, so that the table is a new one."""
    open_in_app(page, "/puzzles")
    for name in links:
        page.get_by_role("link", name=name).click()
    return Table(page), on_the_table(page)


def test_what_is_special_to_an_endgame_the_test_and_the_sprint(visit):
    page = visit("/puzzles")
    table, exercise = start(page, "Puzzles on playing well", "Make them take")
    solve(table, Attempt.start(exercise))
    assert say(find(exercise.id).lesson.summary) in table.verdict

    table, exercise = start(page, "Final test")
    assert "hint" not in table.buttons and "You may miss 2" in table.verdict
    give(table, exercise, wrong_answer(exercise))
    assert "hint" in table.buttons
    solve(table, Attempt.start(exercise))
    assert "One more like this will come at the end." in table.verdict
    expect(table.root.locator(".note")).to_have_text("1/18")

    page.clock.install()
    table, exercise = start(page, "Sprint")
    give(table, exercise, Attempt.start(exercise).solution)
    expect(table.root.locator(".note")).to_have_text("✓ 1")
    assert on_the_table(page) != exercise
    page.clock.fast_forward("03:01")
    expect_heading(page, "Time is up: 1 right")


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Etc/GMT+12"])  # one of them is always off UTC's day
def test_the_daily_puzzle_solved_through_its_link_is_ticked_and_not_dealt_again(visit, zone):
    puzzle = puzzle_of(datetime.now(ZoneInfo(zone)).date())
    page = visit(f"/puzzles?id={puzzle.id}&run=daily", timezone_id=zone)
    assert Table(page).title == "Daily puzzle"
    solve_and_go_on(page, Table(page))
    page.wait_for_url(re.compile("id=.*run=theme"))
    assert on_the_table(page) != puzzle
    open_in_app(page, "/puzzles")
    expect(page.get_by_role("link", name="Daily puzzle")).to_contain_text("Solved")


def test_an_endgame_from_a_link_is_not_headed_with_its_idea(visit):
    assert "pair" not in Table(visit("/puzzles?id=end-380b2c27&run=daily")).title


def test_back_in_a_run_shows_the_question_as_answered_with_the_score_and_the_clock(visit):
    page = visit("/puzzles?run=sprint")
    table = Table(page)
    exercise = on_the_table(page)
    give(table, exercise, Attempt.start(exercise).solution)
    expect(table.root.locator(".note")).to_have_text("✓ 1")
    second = page.url
    page.go_back()
    expect(table.root).to_contain_text("You have answered this one")
    expect(table.root.locator(".note")).to_have_text("✓ 1")
    expect(table.root.locator(".clock")).to_be_visible()
    table.press("next")
    expect(page).to_have_url(second)

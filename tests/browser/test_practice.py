"""What practice and progress need a browser for: its history, the clock, files and accessibility."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import expect_heading, open_in_app
from tests.browser.table import Table
from tests.screens.answering import give
from tests.screens.practising import on_the_table
from trainer.course import Attempt


def test_a_sprint_with_a_step_back_ends_by_the_clock(visit, axe):
    page = visit("/puzzles")
    assert axe(page) == []
    page.clock.install()
    page.get_by_role("link", name="Sprint").click()
    page.wait_for_url(re.compile("ask="))
    table, exercise = Table(page), on_the_table(page.url)
    give(table, exercise, Attempt.start(exercise).solution)
    expect(table.root.locator(".note")).to_have_text("✓ 1")
    page.go_back()
    expect(table.root).to_contain_text("You have answered this one")
    expect(table.root.locator(".clock")).to_be_visible()
    page.go_forward()
    expect(table.root).to_contain_text("Here is the next one")
    page.clock.fast_forward("03:01")
    expect_heading(page, "Time is up: 1 right")
    assert axe(page) == []
    open_in_app(page, "/progress")
    expect(page.get_by_text("with no hint: 1 of 1")).to_be_visible()
    assert axe(page) == []


def test_progress_is_exported_imported_and_deleted_without_scrolling(visit, axe, tmp_path):
    page = visit("/progress?view=data", scheme="dark")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export to a file").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("Everything in this file is here already")).to_be_in_viewport(ratio=1)
    page.get_by_text("Delete my data…").click()
    page.get_by_role("button", name="Keep it").click()
    expect(page.get_by_text("has been deleted")).to_have_count(0)
    page.get_by_text("Delete my data…").click()
    expect(confirm := page.get_by_role("button", name="Yes, delete it all")).to_be_in_viewport(ratio=1)
    assert axe(page) == []
    confirm.click()
    expect(page.get_by_text("has been deleted")).to_be_in_viewport(ratio=1)

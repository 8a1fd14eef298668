"""/paper: from a plan to its worksheets, and from house rules to their sheet."""

import re
from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.conftest import open_in_app


def download(page):
    with page.expect_download() as arriving:
        page.get_by_role("button", name="Download PDF").click()
    return arriving.value.suggested_filename, len(
        re.findall(rb"/Type /Page\b", arriving.value.path().read_bytes())
    )


def preview(page):
    return page.locator("img.dt-picture")


def test_a_plans_worksheets_and_the_rules_sheet_are_a_tap_away(visit, idle):
    page = visit("/paper?plan=throwing-in")
    first = preview(page).get_attribute("src")
    assert "Throwing in and transfer" in unquote(first)
    assert download(page) == ("durak-plan-throwing-in-1-en.pdf", 3)

    page.get_by_role("radiogroup").last.get_by_text("1", exact=True).click()
    expect(page.get_by_text("1 page of tasks")).to_be_visible()
    page.get_by_role("button", name="Other cards").click()
    expect(preview(page)).not_to_have_attribute("src", first)
    idle(page)
    assert download(page) == ("durak-plan-throwing-in-2-en.pdf", 2)

    page.get_by_role("combobox").click()
    page.get_by_role("option", name="Ranking").click()
    expect(preview(page)).to_have_attribute("src", re.compile("Ranking"))
    page.reload()
    expect(preview(page)).to_have_attribute("src", re.compile("Ranking"))

    page.get_by_text("Rules on one page").click()
    expect(preview(page)).to_have_attribute("src", re.compile("Podkidnoy"))
    page.get_by_text("Perevodnoy", exact=True).click()
    expect(preview(page)).to_have_attribute("src", re.compile("Perevodnoy"))
    idle(page)
    assert download(page) == ("durak-rules-en.pdf", 1)
    open_in_app(page, "/settings")
    expect(page.get_by_text("Your table")).to_be_visible()
    expect(page.get_by_role("radio", name="Podkidnoy")).to_be_checked()

    open_in_app(page, "/paper?plan=chess")
    expect(page.get_by_text("no worksheet called “chess”")).to_be_visible()

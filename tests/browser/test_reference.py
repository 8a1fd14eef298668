"""The rules page, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import open_in_app
from tests.browser.table import Table


def test_the_rules_follow_house_rules_and_lead_to_the_referee(visit):
    page = visit("/rules")
    page.get_by_role("radiogroup").get_by_text("Prostoy").click()
    expect(page.locator("#rule-throwers")).to_contain_text(
        "Only the attacker may throw in more cards. rulebook"
    )
    page.get_by_role("link", name="Twenty common arguments").click()
    expect(page.locator(".dt-disputes a")).to_have_count(20)


def test_the_rules_are_light_and_fit_a_phone_and_two_quick_house_rules_both_hold(visit):
    page = visit("/rules")
    expect(page.get_by_role("link", name="Print the rules")).to_be_attached()
    assert page.locator(".dt-contents").evaluate("nav => nav.scrollWidth <= nav.clientWidth")
    assert len(page.locator("[data-testid=stMain]").inner_html()) < 100_000
    page.get_by_text("House rules", exact=True).click()
    chips = page.locator("[role=radiogroup] label").filter(has_text=re.compile("^(Nobody|Last)$"))
    expect(chips).to_have_count(2)
    chips.evaluate_all("chips => chips.forEach((chip) => chip.click())")
    expect(page.get_by_text("2 rules differ")).to_be_visible()


def test_links_open_at_a_rule_a_chapter_or_a_tip_and_damaged_ones_get_help(visit):
    page = visit("/learn?step=russian-table-latin-letters")
    table = Table(page)
    table.pick(["JS"])
    page.locator("a[href^='rules?rule=']").click()
    expect(page.locator("#rule-cover.dt-lit")).to_be_in_viewport(ratio=1)
    page.locator(".dt-contents").get_by_text("Glossary").click()
    expect(page.get_by_text("bi-ROO")).to_be_in_viewport()
    page.go_back()
    expect(page.locator("a[href^='rules?rule=']")).to_be_visible()
    assert "step=russian-table-latin-letters" in page.url

    for topic, heading in [("transfer", "Transfer"), ("wasted_trump", "Save your trumps")]:
        open_in_app(page, f"/rules?rule={topic}")
        expect(page.locator(".dt-lit header", has_text=heading)).to_be_in_viewport(ratio=1)

    open_in_app(page, "/rules?rule=nonsense")
    expect(page.get_by_text("This link does not open")).to_be_visible()

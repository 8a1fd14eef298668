"""The rules page and the referee, on a phone."""

import re

from playwright.sync_api import expect

from tests.browser.conftest import open_in_app
from tests.browser.table import Table

# The longest way through each question with the usual pack: each answer as it stands in its link.
LONGEST = {
    "beat": ("target=AS card=6H trump=H", "Yes, it beats"),
    "throw": ("card=9C match=9S laid=5 held=6 discard=no by=other taking=yes", "Yes, it may be thrown in"),
    "transfer": ("perevodnoy=yes target=8S card=8D table=2 next=3 discard=no", "Yes, you may transfer"),
    "draws": ("deck=6 attacker=5 defender=3 seat2=5 seat3=5 seat4=4", "Then Fox, Bear and Owl"),
    "leads": ("bout=beaten defender=no others=1 attacker=yes", "Bear (left of the defender) leads"),
    "result": ("deck=no bout=beaten defender=no others=0 attacker=no", "Yes, it is a draw"),
}


def fits(page):
    return page.locator("[data-testid=stMain]").evaluate("main => main.scrollWidth <= main.clientWidth")


def test_each_question_takes_under_ten_taps(visit):
    page = visit("/learn", has_touch=True)
    for question, (answers, verdict) in LONGEST.items():
        taps = [".dt-bar a[href=rules]", f".dt-referee a[href$='ask={question}']"]
        taps += [f".dt-answers a[href$='&{answer}']" for answer in answers.split()]
        for selector in taps:
            box = page.locator(selector).bounding_box()
            assert min(box["width"], box["height"]) >= 44, selector
            page.locator(selector).tap()
        expect(page.locator(".dt-ruling h1")).to_contain_text(verdict)
        expect(page.locator(".dt-ruling")).to_be_in_viewport(ratio=1)
        assert len(taps) < 10 and fits(page)
    page.get_by_role("link", name="New question").first.tap()
    expect(page.locator(".dt-disputes a")).to_have_count(20)


def test_a_verdict_follows_house_rules_and_its_link_carries_them(visit, axe):
    page = visit("/rules")
    page.get_by_role("radiogroup").get_by_text("Prostoy").click()
    expect(page.locator("#rule-throwers")).to_contain_text(
        "Only the attacker may throw in more cards. rulebook"
    )
    page.get_by_role("link", name="Twenty common arguments").click()
    page.get_by_role("link", name="across the table").click()
    expect(page.locator(".dt-ruling h1")).to_contain_text("No")
    expect(page.locator(".dt-outcomes .dt-yes")).to_contain_text("Everyone but the defender")
    expect(page.get_by_text("does not play this way")).to_be_visible()

    other = visit(page.locator(".dt-linkbox code").inner_text(), locale="ru-RU", scheme="dark")
    expect(other.locator(".dt-ruling h1")).to_contain_text("Нет, подкинуть нельзя")
    assert axe(other) == []
    other.locator(".dt-cited").click()
    expect(other.locator("#rule-throwers.dt-lit")).to_be_in_viewport(ratio=1)
    assert fits(other)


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
    open_in_app(page, "/referee?rules=podkidnoy&ask=beat&target=1S")
    expect(page.get_by_text("does not fit this question")).to_be_visible()

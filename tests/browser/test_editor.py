from playwright.sync_api import expect

from tests.browser.conftest import open_in_app
from tests.browser.table import Table
from tests.browser.test_teach import OVERFLOW


def test_a_position_built_on_a_phone_opens_from_its_link_in_a_new_browser(visit, axe):
    page = visit("/editor", locale="ru-RU")
    table = Table(page)
    for zone, cards in ((0, "6S KD"), (1, "9S 8C"), ("table", "7S 6D")):
        table.tap_zone(zone)
        for card in cards.split():
            table.tap_palette(card)
    page.reload()
    table = Table(page)
    assert (table.tone, sorted(table.cards("table"))) == ("wrong", ["6D", "7S"])
    assert table.button("use").is_disabled()
    assert table.root.evaluate(OVERFLOW) <= 0
    table.press("undo")
    assert (table.tone, axe(page)) == ("right", [])
    table.press("use")
    position_link = page.locator(".dt-linkbox code").text_content()
    page.get_by_role("link", name="Можно ли сыграть этой картой?").click()
    page.get_by_role("radiogroup").get_by_text("9♠").click()
    expect(page.get_by_role("status")).to_contain_text("Ответ: Да")
    expect(page.locator('a[href^="library?add=1&ask=legal"]')).to_be_visible()
    exercise_link = page.locator(".dt-linkbox code").text_content()

    other = visit(position_link)
    opened = Table(other)
    assert [sorted(opened.cards(zone)) for zone in (0, 1, "table")] == [["6S", "KD"], ["8C", "9S"], ["7S"]]
    opened.press("setup")
    text, lay_out = other.get_by_role("textbox"), other.get_by_role("button", name="Lay it out")
    text.fill("trump: H\nhands: [6S, 6S]")
    lay_out.click()
    expect(other.get_by_role("alert")).to_contain_text("6♠ appears twice")
    text.fill("trump: H\nhands: [6S, дама пик]")
    lay_out.click()
    assert Table(other).cards(1) == ["QS"]
    open_in_app(other, exercise_link)
    opened.press("answer-yes")
    assert opened.tone == "right"

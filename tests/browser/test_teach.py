import pytest
from playwright.sync_api import expect

from tests.browser.conftest import open_in_app
from tests.browser.table import Table
from trainer.classroom.plans import plans

PROJECTOR = (1280, 720)
OVERFLOW = """table => {
  const parts = table.shadowRoot.querySelectorAll(".screen > *, .buttons > *, .verdict");
  return Math.max(...[...parts].map((part) => part.getBoundingClientRect().bottom)) - innerHeight;
}"""
GAME = """\
trump: H
hands: [7S 7D KC, 9S 7C 6H]
cast: [0, 3]
moves: [attack 7S, beat 7S with 9S, pass]
"""


def press(table, *keys):
    for key in keys:
        table.page.keyboard.press(key)
        table.idle()


def upload(page, text):
    file = {"name": "game.yaml", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)


def tab_to(page, selector):
    """By the keyboard alone."""
    focused = page.locator(f"{selector}:focus")
    for _ in range(40):
        page.keyboard.press("Tab")
        if focused.count():
            return
    pytest.fail(f"Tab does not reach {selector}")


def test_a_whole_plan_runs_by_keyboard_with_a_what_if_and_fits_the_projector(visit):
    plan = plans()["first-game"]
    page = visit("/teach", size=PROJECTOR, locale="ru-RU")
    for link in ('a[href="teach?plan=first-game"]', '.dt-links a[href*="part="]'):
        page.locator(link).wait_for()
        tab_to(page, link)
        page.keyboard.press("Enter")
    table, titles, supposed = Table(page), [], False
    while table.button("forward").count():
        assert table.root.evaluate(OVERFLOW) <= 0, table.scene_id
        titles.append(table.title)
        if table.verdict == "Лиса ходит с 10♣." and not supposed:
            supposed, main_line = True, table.scene_id
            press(table, "w")
            tab_to(page, '[data-card="8C"]')
            press(table, "Enter")
            assert table.tone == "wrong"
            assert "8♣" in table.verdict
            tab_to(page, '[data-button="take"]')
            press(table, "Enter")
            assert "беру" in table.verdict.lower()
            press(table, "w")
            assert (table.scene_id, table.verdict) == (main_line, "Лиса ходит с 10♣.")
        press(table, "PageDown")
    assert supposed
    assert list(dict.fromkeys(titles)) == [part.title.ru for part in plan.parts]
    table.press("finish")
    expect(page.get_by_role("heading", name=plan.title.ru)).to_be_visible()
    for route in ("class", "paper"):
        expect(page.locator(f'a[href="{route}?plan=first-game"]')).to_be_visible()


def test_counted_hands_and_a_what_if_survive_a_reload_and_a_restart(start_server, visit, axe):
    server = start_server()
    page = visit("/board?plan=throwing-in", server=server, size=PROJECTOR)
    table = Table(page)
    press(table, "Enter", "1", "2", "Enter", "3")
    table.tap("KC")
    assert table.tone == "hint"
    page.reload()
    table.idle()
    press(table, "ArrowRight")
    assert table.tone == "right"
    counts = {card: table.card(card).locator(".mark").text_content() for card in ("AS", "8C", "KC")}
    assert counts == {"AS": "12", "8C": "3", "KC": "1"}
    table.tap("AS")
    assert (table.tone, "Covering with another suit" in table.verdict) == ("wrong", True)
    assert axe(page) == []
    press(table, "n")
    page.keyboard.press("q")
    expect(page.locator(".dt-links a").first).to_have_text("Carry on")

    open_in_app(page, "/board")
    upload(page, GAME.replace("attack 7S", "attack AD"))
    expect(page.get_by_role("alert")).to_contain_text("Line 4")
    upload(page, GAME)
    table.idle()
    press(table, "ArrowRight", "1")
    assert (table.verdict, table.cards(0), len(table.cards(1))) == ("Hare leads the 7♠.", [], 3)
    press(table, "l")
    assert sorted(table.lit) == ["6H", "9S"]
    press(table, "k")
    assert table.verdict.startswith("Advice for Owl.")
    press(table, "s")
    assert table.verdict.startswith("What Owl can expect")
    press(table, "o", "1")
    assert table.verdict.startswith("While a card lies unbeaten, only Owl may play.")
    press(table, "v")
    assert (table.verdict, "7C" in table.lit) == ("Allowed now: transfer with 7♣.", True)
    table.play("transfer 7C")
    server.restart(page)
    table.idle()
    table.play("beat 7C with KC")
    assert sorted(table.cards("table")) == ["7C", "7S", "KC"]
    press(table, "Escape")
    assert table.cards("table") == ["7S"]
    page.keyboard.press("q")
    expect(page.get_by_role("link", name="2 players")).to_be_visible()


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


def test_a_reload_keeps_the_place_and_the_next_class_starts_clean(visit):
    page = visit("/board?lesson=beating", size=PROJECTOR)
    table = Table(page)
    press(table, "Enter", "1", "2", "Home")
    assert "erases the hands counted for 1 question" in table.prompt
    press(table, "Escape", "ArrowRight")
    marks = page.locator("durak-table .mark")
    page.reload()
    table.idle()
    assert (table.tone, "12" in marks.all_text_contents()) == ("right", True)
    for choice, tone in (("Carry on from slide 1", "right"), ("Start with a new class", None)):
        open_in_app(page, "/board?lesson=beating")
        expect(page.get_by_text("Hands were counted for 1 question")).to_be_visible()
        page.get_by_role("button", name=choice).click()
        table.idle()
        assert (table.tone, "12" in marks.all_text_contents()) == (tone, bool(tone))

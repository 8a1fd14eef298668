import pytest
from playwright.sync_api import expect

from tests.browser.table import Table
from trainer.classroom.plans import plans
from trainer.engine import read_game, write_link

PROJECTOR = (1280, 720)
OVERFLOW = """table => {
  const parts = table.shadowRoot.querySelectorAll(".screen > *, .buttons > *, .verdict");
  return Math.max(...[...parts].map((part) => part.getBoundingClientRect().bottom)) - innerHeight;
}"""
DEMO = {"trump": "H", "hands": ["7S 7D KC", "9S 7C 6H"], "moves": "attack 7S, beat 7S with 9S, pass"}


def press(table, *keys):
    for key in keys:
        table.page.keyboard.press(key)
        table.idle()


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
    while table.button("forward").is_enabled():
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
    page.reload()
    assert Table(page).title == plan.parts[-1].title.ru
    page.go_back()
    expect(page.get_by_role("heading", name=plan.title.ru)).to_be_visible()


def test_hands_are_counted_by_keys_and_taps_and_survive_a_reload(visit, axe):
    page = visit("/board?plan=throwing-in", size=PROJECTOR)
    table = Table(page)
    press(table, "Enter", "1", "2", "Enter", "3")
    table.tap("KC")
    assert table.tone == "hint"
    page.reload()
    table = Table(page)
    press(table, "ArrowRight")
    assert table.tone == "right"
    counts = {card: table.card(card).locator(".mark").text_content() for card in ("AS", "8C", "KC")}
    assert counts == {"AS": "12", "8C": "3", "KC": "1"}
    table.tap("AS")
    assert (table.tone, "Covering with another suit" in table.verdict) == ("wrong", True)
    assert axe(page) == []


def test_the_tools_work_on_a_game_and_a_reload_keeps_the_what_if(visit):
    page = visit(f"/board?p={write_link(read_game(DEMO))}", size=PROJECTOR)
    table = Table(page)
    press(table, "ArrowRight", "1")
    assert (table.verdict, table.cards(0), len(table.cards(1))) == ("Hare leads the 7♠.", [], 3)
    press(table, "l")
    assert sorted(table.lit) == ["6H", "9S"]
    press(table, "k")
    assert table.verdict.startswith("Advice for Fox.")
    press(table, "s")
    assert table.verdict.startswith("What Fox can expect")
    press(table, "v")
    assert (table.verdict, "7C" in table.lit) == ("Allowed now: transfer with 7♣.", True)
    table.play("transfer 7C")
    page.reload()
    table = Table(page)
    assert sorted(table.cards("table")) == ["7C", "7S"]
    press(table, "Escape")
    assert table.cards("table") == ["7S"]
    page.keyboard.press("q")
    expect(page.get_by_role("link", name="2 players")).to_be_visible()


def test_a_saved_game_is_uploaded_to_the_board(visit):
    page = visit("/board", size=PROJECTOR)
    text = "trump: H\nhands: [7S 7D, 9S 7C]\nmoves: [attack 7D]\n"
    for content in (text.replace("attack 7D", "attack AD"), text):
        file = {"name": "game.yaml", "mimeType": "text/plain", "buffer": content.encode("utf-16")}
        page.locator("input[type=file]").set_input_files(file)
        if content != text:
            expect(page.get_by_role("alert")).to_contain_text("Line 3")
    table = Table(page)
    press(table, "ArrowRight")
    assert table.verdict == "Hare leads the 7♦."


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
    page.locator('a[href$="ask=covers"]').click()
    expect(page.locator('a[href^="library?add=1&ask=covers"]')).to_be_visible()
    exercise_link = page.locator(".dt-linkbox code").text_content()

    other = visit(position_link)
    opened = Table(other)
    assert [sorted(opened.cards(zone)) for zone in (0, 1, "table")] == [["6S", "KD"], ["8C", "9S"], ["7S"]]
    other.goto(exercise_link)
    pupil = Table(other)
    pupil.pick(["9S"])
    assert pupil.tone == "right"


def test_pasted_text_is_laid_out_or_its_fault_is_named(visit):
    page = visit("/editor?view=setup")
    text, lay_out = page.get_by_role("textbox"), page.get_by_role("button", name="Lay it out")
    text.fill("trump: H\nhands: [6S, 6S]")
    lay_out.click()
    expect(page.get_by_role("alert")).to_contain_text("6♠ appears twice")
    text.fill("trump: H\nhands: [6S, дама пик]")
    lay_out.click()
    assert Table(page).cards(1) == ["QS"]

import sqlite3
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.conftest import open_in_app
from tests.browser.table import Table

ENDING = "hands-6S.AH-7S~trump-H"
SPOILT, RATED = "slip = 'spoiled_ending'", "outcome IN ('right', 'wrong')"
RECORD = "trump: червы\nhands: [6п Тч, 7п]\nmoves:\n  - хожу Тч\n  - беру\n  - пас\n"


def tries(server, condition):
    (path,) = server.data_dir.glob("*.sqlite3")
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"SELECT count(*) FROM tries WHERE {condition}").fetchone()[0]


def test_a_lost_ending_is_explained_played_out_and_tried_again(visit, server, axe):
    page = visit(f"/play?p={ENDING}")
    table = Table(page)
    table.play("attack 6S")
    before = tries(server, SPOILT)
    table.press("review")
    expect(page.get_by_role("link", name="Practise: ")).to_have_attribute("href", "puzzles?skill=endgame")
    assert tries(server, SPOILT) == before + 1
    assert axe(page) == []
    page.get_by_role("link", name="turned a win into a loss").click()
    table.idle()
    assert (table.prompt, table.tone) == ("Here you chose to lead the 6♠.", "wrong")
    table.press("cost")
    assert (table.cards(0), table.cards(1)) == (["AH"], [])
    table.press("better")
    assert table.verdict.startswith("Lead the A♥.")
    assert axe(page) == []
    table.press("again")
    table.button("hint").wait_for()
    table.play("attack 6S")
    assert table.tone == "wrong"
    table.play("attack AH")
    assert table.tone == "right"

    open_in_app(page, "/review")
    expect(page.get_by_role("link", name="You were the durak")).to_be_visible()

    open_in_app(page, "/review?p=hands-6S.AH-7S~moves-attack.6S-beat.6S.with.7S-pass~trump-H")
    expect(page.get_by_role("heading", name="You were the durak")).to_be_visible()
    page.get_by_role("radiogroup").get_by_text("Fox").click()
    expect(page.get_by_role("heading", name="You won")).to_be_visible()
    rated = tries(server, RATED)
    open_in_app(page, "/review?p=hands-6D.AH-7D~moves-attack.6D~trump-H&moment=1&view=again")
    table.idle()
    table.play("attack AH")
    assert (table.tone, tries(server, RATED)) == ("right", rated)
    open_in_app(page, "/review?game=0123456789ab")
    expect(page.get_by_role("alert")).to_contain_text("no such game")


def test_a_faulty_record_is_named_and_a_sound_one_is_stepped_through(visit):
    page = visit("/review")
    box = page.get_by_label("Or paste it here")
    box.fill(RECORD + "  - хожу 9б\n")
    page.get_by_role("button", name="Open", exact=True).click()
    expect(page.get_by_role("alert")).to_contain_text("7")
    expect(page.get_by_role("alert")).to_contain_text("The 9♦ is not in")
    expect(box).to_have_value(RECORD + "  - хожу 9б\n")

    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": RECORD.encode("cp1251")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("found no clear mistake")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Step through the game").click()
    table = Table(page)
    assert table.cards(1) == ["7S"]
    page.keyboard.press("ArrowRight")
    table.idle()
    assert (table.verdict, table.cards("table")) == ("You lead the A♥.", ["AH"])
    table.press("next-bout")
    assert sorted(table.cards(1)) == ["7S", "AH"]
    table.press("last-bout")
    assert table.cards(1) == ["7S"]

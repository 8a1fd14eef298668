import json
import re
import sqlite3
from base64 import b64decode
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.conftest import open_in_app
from tests.browser.keyboard import reach
from tests.browser.table import Table
from trainer.engine import Attack, Beat, Pass, Take, read_card, read_game, refusal, write_link
from trainer.match import read_match, read_record
from trainer.strategy import simple_move


def link(**position):
    return write_link(read_game({"trump": "H", **position}))


def kept(server, table):
    """The match on this table, hidden cards and all, as the server keeps it."""
    (path,) = server.data_dir.glob("*.sqlite3")
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT value FROM documents WHERE name LIKE 'secret-game%' AND value LIKE ?"
        ((value,),) = database.execute(query, [f"%{table.scene_id.split('-')[0]}%"])
    return read_match(json.loads(value))


def good_move(server, table):
    return simple_move(kept(server, table).game.view(0))


def illegal_try(position):
    hand, targets = position.hands[0], position.unbeaten if position.defending else ()
    tries = [Beat(target, card) for target in targets for card in hand] or map(Attack, hand)
    return next((move for move in tries if refusal(position, move)), None)


def follow(page, name):
    page.get_by_role("link", name=name).click()


def choose(page, name, idle):
    page.get_by_role("radiogroup").get_by_text(name, exact=True).click()
    idle(page)


def test_a_whole_game_with_an_illegal_try_a_hint_and_an_undo_and_then_its_review(visit, server):
    page = visit("/play")
    table = Table(page)
    table.press("deal")
    assert "the lowest trump" in table.verdict
    for _ in range(3):
        table.press("hint")
    assert table.tone == "hint"
    assert re.search("estimate|only move", table.verdict)

    first, hand = table.scene_id, table.cards(0)
    table.play(good_move(server, table))
    assert table.scene_id != first
    table.press("undo")
    assert (table.scene_id, sorted(table.cards(0))) == (first, sorted(hand))

    while not (wrong := illegal_try(kept(server, table).game.position)):
        table.play(good_move(server, table))
    reason = refusal(kept(server, table).game.position, wrong).reason
    table.play(wrong)
    assert table.tone == "wrong"
    assert table.button("rule").get_attribute("href") == f"rules?rule={reason}"
    table.press("tracker")
    expect(table.root.locator(".tracker")).to_contain_text(re.compile("trumps", re.I))

    felt_heights = set()
    while "hint" in table.buttons:
        felt_heights.add(table.root.locator(".felt").bounding_box()["height"])
        table.play(good_move(server, table))
    assert min(felt_heights) >= 350, "a growing tracker must not squeeze the cards"
    match = kept(server, table)
    assert match.game.position.over
    assert "durak" in table.verdict
    table.press("review")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a text record").click()
    assert read_record(download.value.path().read_bytes()) == match.record

    follow(page, "Next game")
    table.idle()
    assert table.title == "Game 2 · Durak"
    assert match.durak in (None, kept(server, table).series.dealer)


def test_a_game_keeps_its_secrets_and_survives_a_reload_a_killed_server_and_another_tab(visit, start_server):
    own = start_server()
    page = visit("/play", server=own)
    table, received = Table(page), []
    wire = page.context.new_cdp_session(page)
    wire.on("Network.webSocketFrameReceived", lambda frame: received.append(frame["response"]["payloadData"]))
    wire.send("Network.enable")
    table.press("deal")
    table.play(good_move(own, table))
    match = kept(own, table)
    view, traffic = match.game.view(0), b"".join(map(b64decode, received)).decode("latin-1")
    assert set(map(read_card, re.findall(r'"((?:10|[6-9JQKA])[SHDC])"', traffic))) >= set(view.hand)
    assert not [card for card in view.unseen if f'"{card}"' in traffic]
    assert str(match.seed) not in traffic
    assert page.url == f"{own.url}/play"

    for upset in (page.reload, lambda: own.restart(page)):
        before, hand = table.scene_id, sorted(table.cards(0))
        upset()
        table.idle()
        assert (table.scene_id, sorted(table.cards(0))) == (before, hand)
        table.play(good_move(own, table))
        assert table.scene_id != before

    tab = page.context.new_page()
    tab.goto("/play?guided=1")
    stale = Table(tab)
    assert (stale.title, stale.tone) == ("A game with the coach", "hint")
    assert "and go first" in stale.verdict
    assert sorted(stale.lit) == sorted(stale.cards(0))
    open_in_app(tab, "/play")
    expect(stale.root).to_have_attribute("data-scene", table.scene_id)
    stale.idle()
    move = good_move(own, table)
    table.play(move)
    stale.press("undo")
    assert stale.scene_id == table.scene_id == kept(own, table).id


def test_a_game_by_keyboard_alone(visit, server):
    page = visit(f"/play?p={link(hands=['6S AH KC', '7S 6D 7D 8C'])}", size=(1280, 720))
    table, kinds = Table(page), set()
    page.keyboard.press("h")
    table.idle()
    assert table.tone == "hint"
    while "hint" in table.buttons:
        before = table.scene_id
        move = Take() if Take not in kinds and "take" in table.buttons else good_move(server, table)
        kinds.add(type(move))
        reach(page, table.card(move.cards[0]) if move.cards else table.button(str(move)))
        table.idle()
        assert table.scene_id != before
    assert kinds - {Pass} == {Attack, Beat, Take}
    reach(page, table.button("review"))
    expect(page.get_by_role("link", name="Step through the game")).to_be_visible()


def test_a_link_is_played_out_or_else_explained(visit):
    table = Table(visit(f"/play?p={link(hands=['6S', '7S 8D 9C', '10D JC'])}"))
    table.play("attack 6S")
    assert "cannot be the durak" in table.verdict
    table.press("skip")
    assert "You got out safely" in table.verdict
    for position, why in [("hands-6S-6S~trump-H", "appears twice"), (link(hands=["6S", ""]), "over already")]:
        open_in_app(table.page, f"/play?p={position}")
        expect(table.page.get_by_role("alert")).to_contain_text(why)


def test_choices_are_remembered_and_a_series_ends_in_its_standings(visit, idle, axe):
    page = visit("/play?view=menu")
    for name in ("4", "Elimination series", "Perevodnoy"):
        choose(page, name, idle)
    expect(page.get_by_text("The defender may")).to_be_visible()
    open_in_app(page, "/play")
    table = Table(page)
    assert table.title == "Perevodnoy · 4 players"
    table.press("deal")
    table.press("menu")
    page.get_by_text("Give up this game").click()
    expect(page.get_by_role("button", name="I give up")).to_be_visible()
    assert axe(page) == []
    page.get_by_role("button", name="I give up").click()
    table.idle()
    assert "fourth place" in table.verdict
    table.press("standings")
    expect(page.get_by_role("listitem").last).to_have_text("4Youout in game 1")
    expect(page.get_by_role("heading", name="wins the series")).to_be_visible()
    assert axe(page) == []
    follow(page, "A new series")
    table.idle()
    assert table.title == "Perevodnoy"

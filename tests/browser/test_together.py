"""Friends on four phones across a crash, and a teacher's term in small."""

import re
import time
from contextlib import closing
from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.conftest import confirm, field, open_in_app, overflow, submit
from tests.browser.table import Table
from tests.screens.school import LESSON, RIGHT, TOO_LOW
from tests.serving import wait_for
from trainer.engine import Attack, Beat, Suit, by_cost, read_card
from trainer.games import Tables
from trainer.games.automatic_changes import STALL_SECONDS
from trainer.store import Store
from trainer.store.records import FRIENDS


def scene_of(page):
    return page.locator("durak-table").evaluate("table => table.view.scene")


def cards_seen(page):
    felt = scene_of(page)["felt"]
    return [seat["cards"] for seat in felt["seats"]], [seat["count"] for seat in felt["seats"]], felt["pairs"]


def plain_move(scene):
    """From nothing but what this phone shows."""
    felt, trump = scene["felt"], next(suit for suit in Suit if suit.letter == scene["felt"]["trump"])
    hand = by_cost(map(read_card, scene["ask"]["cards"]), trump)
    if targets := [read_card(code) for code in scene["ask"]["targets"]]:
        return next((Beat(targets[0], card) for card in hand if card.beats(targets[0], trump)), "take")
    return "pass" if felt["pairs"] else Attack(hand[0])


def play(phones, moves):
    """True if the game has ended."""
    for _ in range(moves):
        waiting = None
        while waiting is None:
            scenes = [(phone, scene_of(phone)) for phone in phones]
            if all(any(button["id"] == "review" for button in scene["buttons"]) for _, scene in scenes):
                return True
            waiting = next(((phone, scene) for phone, scene in scenes if scene["ask"]), None)
        Table(waiting[0]).play(plain_move(waiting[1]))
    return False


def test_four_friends_finish_a_game_across_a_restart(start_server, visit, axe):
    server = start_server()
    host = visit("/friends", server=server)
    assert axe(host) == []
    submit(host, "name", "Ann")
    host.get_by_text("Our table’s rules").click()
    host.get_by_role("radio", name="24").check()
    host.locator("[name=seats][value='5']").wait_for(state="detached")
    host.locator("[name=seats][value='4']").check()
    link, phones = host.locator(".dt-linkbox code").inner_text(), [host]
    for name, locale in (("<b>Ben</b>", "en-GB"), ("Вера", "ru-RU"), ("Глеб", "ru-RU")):
        phones.append(visit(link, server=server, locale=locale))
        submit(phones[-1], "name", name)
        expect(host.locator(".dt-standings")).to_contain_text(name)
    assert axe(host) == [] and overflow(host)[0] == 0
    host.get_by_role("button", name="Deal").click()
    tables = [Table(phone) for phone in phones]
    hands = [table.cards(seat) for seat, table in enumerate(tables)]
    assert len({card for hand in hands for card in hand}) == 24
    assert all(table.cards((seat + 1) % 4) == [] for seat, table in enumerate(tables))

    assert not play(phones, 6)
    # Until all have the last move. Each phone lists the seats from its own.
    wait_for(lambda: len({str((sorted(counts), pairs)) for _, counts, pairs in map(cards_seen, phones)}) == 1)
    before = list(map(cards_seen, phones))
    server.restart(*phones)
    phones[1].reload()
    Table(phones[1])
    assert list(map(cards_seen, phones)) == before
    assert axe(phones[2]) == [] and overflow(phones[2]) == [0, 0]
    assert play(phones, 300)
    tables[0].press("score")
    expect(host.locator(".dt-standings")).to_contain_text("never the durak")


def test_three_phones_play_on_when_their_host_vanishes(start_server, visit, axe):
    server = start_server()
    host = visit("/friends", server=server)
    submit(host, "name", "Ann")
    host.locator("[name=seats][value='3']").check()
    link = host.locator(".dt-linkbox code").inner_text()
    ben, cat = guests = [visit(link, server=server, locale=locale) for locale in ("en-GB", "ru-RU")]
    for phone, name in zip(guests, ("Ben", "Катя"), strict=True):
        submit(phone, "name", name)
        expect(host.locator(".dt-standings")).to_contain_text(name)
    host.get_by_role("button", name="Deal").click()
    tables = [Table(phone) for phone in (host, *guests)]
    while not scene_of(host)["ask"]:
        play_once(guests)
    host.close()

    with closing(Store(server.data_dir)) as store:  # most of the minute's wait has passed
        stored = Tables(store, time.time, None, FRIENDS)
        kept = stored.get(link.rpartition("=")[2])
        stored.put(kept, replace(kept.value, since=time.time() - STALL_SECONDS + 3))
    expect(tables[1].button("go-on")).to_have_text("Go on without Ann")
    assert axe(ben) == [] and overflow(ben) == [0, 0]
    tables[1].press("go-on")
    assert not play(guests, 4)
    tables[2].press("menu")
    expect(cat.locator("h1")).to_have_text("Стол: Ben")
    cat.get_by_text("Сдаться", exact=True).click()
    cat.get_by_role("button", name="Сдаюсь").click()
    expect(tables[1].root.locator(".verdict")).to_contain_text("Катя gave up")
    for phone in guests:
        Table(phone).press("deal")
    expect(tables[1].root.locator("h1")).to_have_text("Game 2")


def play_once(phones):
    for phone in phones:
        if (scene := scene_of(phone))["ask"]:
            return Table(phone).play(plain_move(scene))
    return None


def test_a_term_in_small(visit, axe):
    teacher = visit("/library", size=(1280, 720), locale="ru-RU")
    teacher.locator("input[type=file]").set_input_files(
        {"name": "ours.yaml", "mimeType": "text/yaml", "buffer": LESSON.encode()}
    )
    teacher.get_by_role("link", name="Наш урок").wait_for()
    open_in_app(teacher, "/group")
    field(teacher, "names").fill("№\tИмя\n1\tАня\n2\tБоря")
    submit(teacher, "title", "5 А")
    teacher.get_by_role("button", name="Создать группу").click()
    teacher.get_by_role("link", name="Карточки учеников").click()
    expect(teacher.locator(".dt-cards .dt-name")).to_have_text(["Аня", "Боря"])
    group, pupils = re.search("id=([0-9a-f]+)", teacher.url)[1], []
    for code in teacher.locator(".dt-digits").all_inner_texts():
        pupils.append(visit(f"/join?card={code.replace(' ', '')}", locale="ru-RU"))
        pupils[-1].get_by_role("button", name="Да, это я").click()
    assert axe(teacher) == []
    teacher.emulate_media(media="print")
    assert (
        teacher.locator(".dt-cards").is_visible()
        and not teacher.locator("h1:visible, .dt-bar:visible").count()
    )
    teacher.emulate_media(media="screen")

    def open_room(kind):
        open_in_app(teacher, f"/class?own=ours&group={group}")
        teacher.locator(f".st-key-durak-press-open-{kind} button").click()
        for pupil in pupils:
            pupil.get_by_role("link", name="Наш урок").first.click()

    open_room("homework")
    for pupil, move in zip(pupils, (RIGHT, TOO_LOW), strict=True):
        Table(pupil).play(move)
        open_in_app(pupil, "/join")
        pupil.get_by_role("link", name="Наш урок").wait_for()
    teacher.locator(".dt-code").wait_for()
    confirm(teacher, "Закрыть задание")
    teacher.get_by_text("Открыть задание снова").wait_for()
    for pupil in pupils:
        pupil.reload()

    open_room("live")
    expect(teacher.locator(".dt-roll li")).to_have_count(2)
    teacher.get_by_role("link", name="Начать").click()
    for pupil in pupils:
        Table(pupil).play(RIGHT)
    Table(teacher).press("leave")
    teacher.get_by_role("link", name="Провести турнир").click()
    teacher.get_by_role("button", name="Начать").click()
    expect(teacher.locator(".dt-tables li")).to_contain_text("колода 24")
    for pupil in pupils:
        pupil.locator("durak-table[data-key=game]").wait_for()
    assert not play(pupils, 3)
    teacher.get_by_role("button", name="Внести результат").click()
    teacher.locator(".dt-tables button", has_text="Аня").first.click()
    assert axe(teacher) == []
    confirm(teacher, "Завершить турнир")
    expect(pupils[0].get_by_text("Ваше место: 1")).to_be_visible()
    teacher.get_by_role("link", name="Грамоты").click()
    expect(teacher.locator(".dt-certificates section").first).to_contain_text("за первое место")

    open_in_app(teacher, f"/group?id={group}")
    expect(teacher.locator(".dt-grid").first.locator("tbody tr")).to_have_text(["Аня100%", "Боря50%"])
    assert axe(teacher) == []

"""A teacher and three pupils, homework, and the teacher's own lessons."""

import json
import re
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.browser.conftest import open_in_app
from tests.browser.table import Table
from trainer.course import exercise_params, find

LAPTOP = (1280, 720)
HOSTILE = "![x](http://127.0.0.1)"
LESSON = """\
id: ours
title: Наш урок
steps:
  - id: ours-beat
    position: {trump: H, hands: [6S JS 7D, KC JC QD], deck: AC KD 7H, attacker: 1, table: 9S}
    ask: defend
    then: Secret closing words.
  - id: ours-trumps
    cards: 6H AS 9H
    trump: H
    ask: trumps
"""
HIDDEN = re.compile(r"\b(KC|JC|QD|AC|KD)\b|[KJAКВТ]♣|[QKДК]♦|Secret closing")


def press(page, key):
    page.locator(f".st-key-{key} button").click()


def fill(page, key, text):
    page.locator(f".st-key-{key} input").fill(text)


def enter(page, nickname):
    fill(page, "nickname", nickname)
    press(page, "enter")


def at_scene(page, scene_id):
    page.locator(f'durak-table[data-scene="{scene_id}"]').wait_for()
    return Table(page)


def upload(page, **files):
    chosen = [{"name": f"{n}.yaml", "mimeType": "text/yaml", "buffer": t.encode()} for n, t in files.items()]
    page.get_by_text("Upload a lesson from a file").click()
    page.locator("input[type=file]").set_input_files(chosen)


def tapped_wire(page):
    """Every websocket frame that this page gets from its next load on."""
    frames = []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    page.reload()
    return frames


def scenes(frames):
    messages = (ForwardMsg.FromString(frame).delta.new_element.bidi_component for frame in frames)
    return [json.loads(each.json)[0] for each in messages if each.component_name == "table"]


def assert_no_secrets(frames):
    assert not [found for frame in frames if (found := HIDDEN.search(frame.decode(errors="replace")))]
    assert len(scenes(frames)) >= 2
    for scene in scenes(frames):
        assert not HIDDEN.search(json.dumps(scene, ensure_ascii=False))
        assert scene["id"] in ("0/asked", "0/answered")
        assert not scene["marks"] and (scene["verdict"] or {"tone": "neutral"})["tone"] == "neutral"
        assert {button["id"] for button in scene["buttons"]} <= {"take", "change"}
        assert set(scene["ask"].get("taps", {}).values()) <= {"9S"}, "every card is offered alike"


def test_a_teacher_and_three_pupils(start_server, visit, axe):
    server = start_server()
    teacher = visit("/library", server=server, size=LAPTOP)
    upload(teacher, ours=LESSON)
    teacher.get_by_role("link", name="Наш урок").click()
    teacher.get_by_role("link", name="Class or homework").click()
    press(teacher, "open-live")
    code = teacher.locator(".dt-code").inner_text()
    link = teacher.locator(".dt-linkbox code").inner_text()
    expect(teacher.get_by_role("alert")).to_contain_text("--lan")

    anna = visit("/join", server=server, locale="ru-RU")
    wire = tapped_wire(anna)
    fill(anna, "code", code)
    press(anna, "find")
    enter(anna, "Аня")
    boris = visit(link, server=server)
    enter(boris, HOSTILE)
    expect(teacher.locator(".dt-roll li")).to_have_text(["Аня", HOSTILE])
    assert axe(teacher) == []

    teacher.get_by_role("link", name="Begin").click()
    board = Table(teacher)
    at_scene(anna, "0/asked").play("beat 9S with JS")
    at_scene(anna, "0/answered").press("change")
    teacher.keyboard.press("a")  # opens every hand, on the projector alone
    expect(board.card("KC")).to_be_visible()
    at_scene(anna, "0/asked").play("beat 9S with 6S")
    at_scene(boris, "0/asked").play("beat 9S with JS")
    anna.reload()
    assert "6♠" in at_scene(anna, "0/answered").verdict
    late = visit(link, server=server)
    enter(late, "=1+1")
    at_scene(late, "0/asked")
    expect(board.root).to_contain_text("Answered: 2 of 3")

    server.restart(teacher, anna, boris, late)
    at_scene(late, "0/asked").play("beat 9S with 6S")
    expect(board.root).to_contain_text("Answered: 3 of 3")
    assert_no_secrets(wire)

    board.press("forward")
    marks = board.root.evaluate("table => table.view.scene.marks")
    assert (marks["JS"], marks["6S"]) == ({"right": True, "count": 1}, {"right": False, "count": 2})
    expect(board.root).to_contain_text("Covering with a lower card")
    assert at_scene(anna, "0/0/").tone == "wrong"
    assert at_scene(boris, "0/0/").tone == "right"
    assert scenes(wire)[-1]["marks"]["JS"]["right"], "the tap on the wire sees an answer when there is one"

    board.press("leave")
    press(teacher, "lock")
    expect(teacher.get_by_text("locked to newcomers")).to_be_visible()
    teacher.get_by_text("Remove or readmit").click()
    teacher.locator(".st-key-end").scroll_into_view_if_needed()  # scrolling later would close the list
    teacher.get_by_role("combobox").click()
    teacher.get_by_role("option", name=HOSTILE).click()
    press(teacher, "remove")
    expect(boris.get_by_text("has taken you out")).to_be_visible()
    open_in_app(boris, teacher.url + "&view=report")
    expect(boris.get_by_text("This browser has no such room")).to_be_visible()

    teacher.get_by_role("link", name="Report").click()
    expect(teacher.locator(".dt-tile")).to_contain_text("Covering with a lower card: 2 pupils")
    with teacher.expect_download() as download:
        press(teacher, "csv")
    rows = Path(download.value.path()).read_text("utf-8-sig").splitlines()
    assert [row.split(",")[:3] for row in rows[1:]] == [['"\'=1+1"', "1", "0"], ['"Аня"', "1", "0"]]
    assert axe(teacher) == []
    press(teacher, "end")
    press(teacher, "end-yes")
    expect(anna.get_by_text("Верных ответов: 0 из 1.")).to_be_visible()


def test_the_heading_counts_the_puzzles_that_were_chosen(visit):
    page = visit("/class?theme=beat-one")
    expect(page.locator(".dt-heading")).to_contain_text("10 questions")
    page.get_by_role("radiogroup").get_by_text("5", exact=True).click()
    expect(page.locator(".dt-heading")).to_contain_text("5 questions")


def test_homework_and_a_recovery_key(visit):
    teacher = visit("/library", size=LAPTOP)
    upload(teacher, ours=LESSON, broken=LESSON.replace("JS", "1S"))
    expect(teacher.get_by_role("alert")).to_contain_text(re.compile(r"broken\.yaml.*Line 5:"))
    open_in_app(teacher, "/class?own=ours")
    press(teacher, "open-homework")
    link = teacher.locator(".dt-linkbox code").inner_text()

    pupil = visit(link)
    enter(pupil, "Masha")
    table = Table(pupil)
    assert "hint" not in table.buttons and table.button("hint-later").is_disabled()
    table.play("beat 9S with 7D")
    assert table.tone == "wrong" and "hint" in table.buttons
    table.play("beat 9S with JS")
    table.press("next")
    pupil.reload()
    table.idle()
    table.pick(["6H", "9H"])
    table.press("next")
    expect(pupil.get_by_text("Right answers: 1 of 2.")).to_be_visible()

    open_in_app(teacher, "/class")
    press(teacher, "make-key")
    key = teacher.locator(".dt-linkbox code").inner_text()
    open_in_app(pupil, "/library?lesson=ours")  # from here on, the teacher's new browser
    expect(pupil.get_by_text("This browser has no such lesson")).to_be_visible()
    open_in_app(pupil, "/class")
    pupil.get_by_text("I have a key").click()
    fill(pupil, "key-0", key)
    press(pupil, "recover")
    pupil.get_by_role("link", name="Наш урок").click()
    pupil.get_by_role("link", name="Report").click()
    expect(pupil.get_by_role("row", name="Masha")).to_contain_text("Covering with another suit")


def test_a_lesson_is_collected_and_the_servers_own_are_open_to_all(start_server, visit, tmp_path):
    (tmp_path / "ours.yaml").write_text(LESSON, encoding="utf-8")
    (tmp_path / "clash.yaml").write_text(LESSON.replace("ours", "beating"), encoding="utf-8")
    server = start_server("--content", tmp_path)
    assert "clash.yaml:1:" in server.output()
    page = visit("/learn", server=server)
    page.get_by_role("link", name="Наш урок").click()
    assert Table(page).title == "Наш урок"
    open_in_app(page, "/board?lesson=ours")
    assert at_scene(page, "0/0/").title == "Наш урок"

    for step, words in (("beating-same-suit", "*First*"), ("beating-suit-matters", "Second")):
        open_in_app(page, "/library?" + urlencode({"add": 1, **exercise_params(find(step).exercise)}))
        fill(page, "say-", words)
        press(page, "add")
        expect(page.locator(".dt-step").last).to_contain_text(words)
    page.get_by_role("button", name="Up").click()
    expect(page.locator(".dt-step .dt-quiet")).to_have_text(["Second", "*First*"])
    with page.expect_download() as download:
        press(page, "download")
    assert "{en: Second}" in Path(download.value.path()).read_text("utf-8")
    page.get_by_role("link", name="On the board").click()
    assert at_scene(page, "0/0/").prompt.startswith("Second")
    Table(page).press("leave")
    page.get_by_role("link", name="Try it").click()
    assert Table(page).prompt.startswith("Second")
    open_in_app(page, "/library")
    expect(page.get_by_role("alert")).to_contain_text("clash.yaml:1:")

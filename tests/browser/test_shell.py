from pathlib import Path
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import Server, expect_heading, open_in_app, wait_until_idle
from trainer.store.database import FILE_NAME

PROBE = Path(__file__).with_name("probe_app.py")
OPENED = "node => Promise.allSettled(node.getAnimations({ subtree: true }).map((slide) => slide.finished))"
HOLD_MESSAGES = """() => {
  const { send } = WebSocket.prototype;
  window.held = [];
  WebSocket.prototype.send = function (message) { held.push(() => send.call(this, message)); };
  window.release = () => {
    WebSocket.prototype.send = send;
    held.forEach((post) => post());
  };
}"""


@pytest.fixture(scope="module")
def probe(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("probe"), script=PROBE).start()
    yield server
    server.kill()


def tap(page, name, role="button"):
    page.get_by_role(role, name=name).click()


def pick(page, label):
    wait_until_idle(page)
    page.get_by_test_id("stRadio").get_by_text(label, exact=True).click()


def open_house_rules(page):
    page.get_by_text("House rules", exact=True).click()
    page.get_by_test_id("stExpander").evaluate(OPENED)


def is_at(page, heading, address):
    expect_heading(page, heading)
    expect(page).to_have_url(address)


def test_links_and_history_work_without_a_reload(visit, probe):
    page = visit("/", server=probe)
    page.evaluate("window.sameDocument = true")
    trail = [("learn -", "/")]
    for name, role, *place in [
        ("Go far", "button", "rules 1", "/rules?n=1"),
        ("Go near", "button", "rules 2", "/rules?n=2"),
        ("Tile", "link", "play 3", "/play?n=3"),
        ("Play", "link", "play -", "/play"),
        ("Teach", "link", "teach -", "/teach"),
    ]:
        tap(page, name, role)
        is_at(page, *place)
        trail.append(place)
    expect(page.locator("[aria-current]")).to_have_text("Teach")
    for place in reversed(trail[:-1]):
        page.go_back()
        is_at(page, *place)
    page.go_forward()
    is_at(page, *trail[1])
    assert page.evaluate("window.sameDocument")

    page.get_by_label("Note").fill("kept")
    page.keyboard.press("Enter")
    tap(page, "RU")
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    is_at(page, *trail[1])
    expect(page.get_by_label("Note")).to_have_value("kept")

    open_in_app(page, "/board?bare=1")
    is_at(page, "board -", "/board?bare=1")
    expect(page.locator(".dt-bar")).to_be_hidden()


def test_what_is_kept_outlives_reloads_and_the_server_and_stays_private(visit, start_server):
    probe = start_server(script=PROBE)
    page = visit("/play", server=probe)
    tap(page, "Count")
    expect(page.get_by_text("counted 1")).to_be_visible()

    tab = page.context.new_page()
    tab.goto("/play")
    tap(tab, "Count")
    expect(tab.get_by_text("counted 2")).to_be_visible()
    tab.close()

    probe.restart(page)
    expect(page.get_by_text("counted 2")).to_be_visible()
    tap(page, "Count")
    expect(page.get_by_text("counted 3")).to_be_visible()
    expect(visit("/play", server=probe).get_by_text("counted 0")).to_be_visible()

    token = page.evaluate("localStorage['durak-trainer.token']")
    assert len(token) == 64
    assert token not in page.url + page.content()
    assert not any(token.encode() in file.read_bytes() for file in probe.data_dir.iterdir())

    probe.kill()
    for file in probe.data_dir.iterdir():
        file.unlink()
    (probe.data_dir / FILE_NAME).write_text("not a database, " * 20)
    probe.start()
    page.reload()
    page.get_by_text("Progress is not being saved").click()
    expect(page.get_by_text("is damaged, and has been left as it is")).to_be_visible()
    tap(page, "Count")
    expect(page.get_by_text("counted 1")).to_be_visible()


def test_a_tap_that_reaches_a_restarted_server_before_the_page_is_drawn_counts(visit, start_server):
    server = start_server()
    page = visit("/settings", server=server)
    sample = page.locator(".dt-picture")
    two_colours = sample.get_attribute("src")
    expect(page.get_by_text("House rules", exact=True)).to_be_visible()
    wait_until_idle(page)

    page.evaluate(HOLD_MESSAGES)
    server.restart(page)
    pick(page, "Four colours")
    page.wait_for_function("held.length === 2")  # the request to draw the page, and the tap
    page.evaluate("release()")
    expect(sample).not_to_have_attribute("src", two_colours)


def test_the_answer_to_one_choice_does_not_undo_the_next_on_a_slow_connection(visit):
    page = visit("/settings")
    sample = page.locator(".dt-picture")
    two_colours = sample.get_attribute("src")
    open_house_rules(page)
    expect(page.get_by_role("radio", name="24, from the nines")).to_be_attached()

    page.evaluate(HOLD_MESSAGES)
    for count, name in enumerate(("Four colours", "Perevodnoy"), 1):
        pick(page, name)
        page.wait_for_function(f"held.length === {count}")
    page.evaluate("held.shift()()")
    expect(sample).not_to_have_attribute("src", two_colours)
    pick(page, "24, from the nines")
    page.wait_for_function("held.length === 2")
    page.evaluate("release()")

    expect(page.get_by_text("One rule differs")).to_be_visible()
    expect(page.get_by_text("May you transfer before the first discard?")).to_be_visible()
    expect(page.get_by_role("radio", name="Perevodnoy")).to_be_checked()


def test_users_text_stays_text_and_errors_become_sentences(visit, probe, browser, axe):
    words = "![x](/x.png) <img src=/y.png> **b** $1$ :red[r] :smile: www.example.org a@example.org \"'&"
    page = visit(f"/play?words={quote(words)}", server=probe, permissions=["clipboard-read"])
    expect(page.get_by_text(words, exact=True)).to_have_count(3)
    button = page.locator(".st-key-words button:visible")
    assert button.inner_text().replace("\u2060", "") == words
    expect(page.locator("[data-testid=stMain] img, .st-key-words a")).to_have_count(0)
    assert axe(page) == []

    tap(page, "Copy")
    assert page.evaluate("navigator.clipboard.readText()") == f"{probe.url}/join?code=A+B"

    open_in_app(page, "/play?refuse=1")
    expect(page.get_by_role("alert")).to_have_text("There is no page at this address.")

    with browser.new_context() as unwatched:
        page = unwatched.new_page()
        page.goto(f"{probe.url}/play?break=1")
        expect(page.locator(".st-key-mishap")).to_contain_text("Something went wrong on our side")
        assert "a secret detail" not in page.content()
    assert "a secret detail" in probe.output()


def test_a_mistyped_or_overlong_link_opens_a_helpful_page(visit):
    page = visit("/lern")
    expect(page.get_by_text("There is no page at this address.")).to_be_visible()
    open_in_app(page, "/settings?p=" + "x" * 13_000)
    expect(page.get_by_text("The link is longer")).to_be_visible()
    tap(page, "Settings", "link")
    is_at(page, "Settings", "/settings")


def test_the_language_follows_the_browser_then_the_link_and_all_settings_are_remembered(visit, axe):
    page = visit("/settings", locale="ru-RU")
    script = page.locator("script[type=module]").first.get_attribute("src")
    assert page.request.get(script).headers["content-encoding"] == "gzip"
    expect_heading(page, "Настройки")
    open_in_app(page, "/settings?lang=en")
    expect(page).to_have_title("Settings · Durak Trainer")
    tap(page, "RU")
    is_at(page, "Настройки", "/settings?lang=ru")
    pick(page, "English")
    is_at(page, "Settings", "/settings?lang=en")
    expect(page.locator(".dt-bar")).to_contain_text("Learn")

    open_house_rules(page)
    pick(page, "24, from the nines")
    expect(page.get_by_text("One rule differs")).to_be_visible()
    pick(page, "Perevodnoy")
    expect(page.get_by_text("May you transfer before the first discard?")).to_be_visible()
    assert axe(page) == []
    sample = page.locator(".dt-picture")
    two_colours = sample.get_attribute("src")
    pick(page, "Four colours")
    expect(sample).not_to_have_attribute("src", two_colours)

    page.goto("/settings")
    is_at(page, "Settings", "/settings")
    open_house_rules(page)
    wait_until_idle(page)
    for name in ("Four colours", "Perevodnoy", "24, from the nines"):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
    tap(page, "Back to the standard rules")
    expect(page.get_by_role("radio", name="36, from the sixes (standard)")).to_be_checked()
    expect(page.get_by_role("radio", name="Perevodnoy")).to_be_checked()

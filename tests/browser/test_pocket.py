"""The pocket app, from a sub-path of a plain file server that is then stopped."""

import gzip
import json
import os
import re
import shutil
import signal
import threading
from functools import partial
from hashlib import sha256
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import BROKEN, QUIET, field, open_in_app, overflow, submit, wait_until_idle
from tests.browser.phones import TABLE, Chromium, element, webkit
from tests.browser.quiz import take_the_quiz
from tests.browser.table import Table
from tests.classroom.groups.test_class_list import workbook
from tests.released.samples import LEARNER_TOKEN, SAMPLES, restore_database
from tests.screens.school import LESSON, RIGHT, TOO_LOW, open_room, with_lesson
from tests.screens.user import User
from tests.serving import TIMEOUT
from trainer.screens.routes import SECTIONS
from trainer.screens.site import Site
from trainer.store import Store

ENDING = "hands-6S.AH-7S~trump-H"
REGISTRATION = "navigator.serviceWorker.getRegistration()"
ENDLESS_WRITE = """new Promise((begun) => {
  indexedDB.open("durak-trainer /any/path/").onsuccess = ({ target }) => {
    const values = target.result.transaction("values", "readwrite").objectStore("values");
    const again = () => (values.get("revision").onsuccess = () => [begun(), again()]);
    again();
  };
})"""


class FileServer:
    def __init__(self, folder):
        self.folder, self._port = folder / "any" / "path", 0
        self._handler = partial(Quiet, directory=folder)

    def start(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", self._port), self._handler)
        self._port = self._server.server_port
        self.url = f"http://127.0.0.1:{self._port}/any/path/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()

    def output(self):
        return ""

    def publish_update(self, name, whole=True):
        """A new version whose page has this mark, and which needs one new file."""
        first, rest = (self.folder / "service.js").read_text("utf-8").split("\n", 1)
        app = json.loads(first.removeprefix("const APP = ").removesuffix(";"))
        app["files"][name] = [sha256(b"whole").hexdigest(), 5]
        app |= {"version": name, "page": app["page"].replace("<body", f'<body id="{name}"')}
        (self.folder / name).write_bytes(b"whole" if whole else b"who")
        (self.folder / "service.js").write_text(f"const APP = {json.dumps(app)};\n{rest}", "utf-8")


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        del self.headers["If-Modified-Since"]  # it counts in whole seconds
        return super().send_head()


@pytest.fixture
def host(pocket_files, tmp_path):
    server = FileServer(tmp_path / "www")
    shutil.copytree(pocket_files, server.folder)
    server.start()
    yield server
    server.stop()


@pytest.fixture(params=["Chromium", "WebKit"])
def phone(request, host, tmp_path):
    if request.param == "WebKit":
        with webkit(tmp_path) as opened:
            yield opened
    else:
        yield Chromium(request.getfixturevalue("visit")(None, server=host, size=(600, 800)))


def update_ends(phone, state):
    phone.evaluate(
        f"""void {REGISTRATION}.then(async (each) => {{
          window.ended = null;
          each.onupdatefound = () => {{ each.installing.onstatechange = (e) => (ended = e.target.state) }};
          each.update();
        }})"""
    )
    phone.wait_for(f"window.ended === '{state}'")


def test_a_beginners_evening_with_no_network(phone, host, tmp_path):
    phone.goto(f"{host.url}learn?step=beating-same-suit&lang=en")
    phone.wait_for(f"Boolean({TABLE})")
    assert phone.evaluate("location.href") == f"{host.url}learn?step=beating-same-suit&lang=en"
    host.stop()
    phone.tap_table("JS")
    phone.is_told("right")

    phone.open("puzzles?p=hands-6S.AH-7S~trump-H&ask=win")
    phone.tap_table("AH")
    phone.is_told("right")
    phone.open(f"play?p={ENDING}")
    phone.tap_table("6S")
    phone.tap_table("review")
    phone.reads("turned a win into a loss")
    phone.open("referee")
    phone.tap(element(".dt-disputes a"))
    phone.wait_for(f"location.search.includes('about=') && Boolean({element('.dt-outcomes, .dt-cited')})")

    teacher = with_lesson(User(Site(Store(tmp_path / "laptop"))))
    open_room(teacher, "homework")
    teacher.follow("At home, with no server").submit("address", address=host.url)
    phone.goto(teacher.block("Copyable")["text"])  # and so a restart
    phone.enter("nickname", "Anna")
    for name in ("JS", "next", "6H", "9H", "confirm", "next"):
        phone.tap_table(name)
    phone.reads("Your result")
    result = phone.evaluate(f"{element('.dt-linkbox code')}.textContent")
    assert "2/2" in teacher.submit("chat", chat=f"Hello! {result} Bye").follow("Report").text

    host.start()
    host.publish_update("broken", whole=False)
    update_ends(phone, "redundant")
    (host.folder / "broken").write_bytes(b"whole")
    host.publish_update("newer")
    update_ends(phone, "installed")
    host.stop()
    assert phone.evaluate("document.body.id") == ""
    phone.goto(f"{host.url}review")
    phone.reads("You were the durak")
    assert phone.evaluate("document.body.id") == "newer"


def test_three_pocket_apps_do_one_homework_for_a_fourth(visit, host):
    def upload(name, content):
        file = {"name": name, "mimeType": "", "buffer": content}
        teacher.locator("input[type=file]").set_input_files(file)

    teacher, results = visit(f"{host.url}group", server=host, size=(1280, 720)), []
    upload("5A.xlsx", workbook([["Surname", "Name", "Password"], ["Lee", "Anna", "x"], ["Ray", "Ben", "y"]]))
    teacher.get_by_role("button", name="Make the group").click()
    expect(teacher.get_by_role("link", name="Lee Anna")).to_be_visible()
    group = teacher.url
    open_in_app(teacher, "class?lesson=ours")
    teacher.locator("[data-press=open-homework]").click()
    link, challenge = teacher.locator(".dt-linkbox code").inner_text(), None
    for name, first in (("Anna", RIGHT), ("Ben", TOO_LOW), ("Tom", RIGHT)):
        if name == "Ben":  # the first that he sees of the app is Anna's challenge
            take_the_quiz(phone := visit(challenge, server=host))
            expect(phone.locator("h1")).to_have_text("You win, 10 to 9!")
            open_in_app(phone, link.removeprefix(host.url))
        else:
            phone = visit(link, server=host)
        submit(phone, "nickname", name)
        table = Table(phone)
        for move in dict.fromkeys((first, RIGHT)):
            table.play(move)
        table.press("next")
        table.pick(["6H", "9H"])
        table.press("next")
        results.append(phone.locator(".dt-linkbox code").inner_text())
        if name == "Anna":
            open_in_app(phone, "puzzles?run=beat")
            challenge = take_the_quiz(phone, misses={3})
        phone.close()
    field(teacher, "chat").fill("\n".join([*results, results[0]]))
    teacher.get_by_role("button", name="Find the results").click()
    expect(teacher.get_by_text("Added 3 results: Anna, Ben, Tom.")).to_be_visible()

    teacher.goto(group)
    teacher.get_by_text("Merge all 2").click()
    teacher.locator(".dt-confirm[open]").get_by_role("button", name="Merge").click()
    rows = teacher.locator("tbody tr:visible")
    expect(rows).to_have_text([re.compile(r"Lee Anna\W*100%\W*100%"), re.compile(r"Ray Ben\W*100%\W*0%")])
    teacher.get_by_role("link", name="Hold a tournament").click()
    for button in ("start", "next-0", "score-0-0-first", "next-1"):  # the rematch takes the matching library
        teacher.locator(f"[data-press={button}]").click()
    expect(teacher.locator("h1")).to_contain_text("round 2")
    open_in_app(teacher, "class")
    with teacher.expect_download() as download:
        teacher.get_by_role("button", name="Save my work").click()
    assert b"Lee Anna" in gzip.decompress(download.value.path().read_bytes())


def test_every_page_opens_and_a_progress_file_goes_both_ways(visit, host, axe, tmp_path):
    page = visit(f"{host.url}index.html?lang=ru", server=host)
    page.get_by_role("link", name="Уроки").click()
    expect(page.get_by_role("link", name="Наш урок")).to_be_visible()
    host.stop()
    for address in (
        *SECTIONS,
        "teach?plan=first-game",
        "board?plan=first-game",
        "puzzles?run=for-you",
        "class?new=1",
    ):
        open_in_app(page, address)
        wait_until_idle(page)
        assert not page.locator(BROKEN).count() and overflow(page)[0] == 0, address
        warnings = page.locator(".dt-notice.dt-warning").all_inner_texts()
        assert [text for text in warnings if "не обещает хранить" not in text] == [], address

    open_in_app(page, "library")
    changed = LESSON.replace("Secret closing words.", "{ru: Всё ясно?}").replace("ours", "mine")
    page.locator("input[type=file]").set_input_files(
        {"name": "a.yaml", "mimeType": "", "buffer": changed.encode("cp1251")}
    )
    page.locator("a[href='library?lesson=mine']").click()
    open_in_app(page, "class?own=mine")
    page.locator("[data-press=open-homework]").click()
    expect(page.locator(".dt-linkbox code")).to_contain_text(f"{host.url}homework?set=")
    assert axe(page) == []
    page.get_by_role("link", name="Отчёт").click()
    with page.expect_download() as download:
        page.locator("[data-press=xlsx]").click()
    assert download.value.path().read_bytes().startswith(b"PK")

    open_in_app(page, "learn?step=beating-same-suit")
    Table(page).play("beat 9S with JS")
    open_in_app(page, "progress?view=data")
    page.locator("input[type=file]").set_input_files(SAMPLES / "progress.json")
    expect(page.locator(".dt-notice.dt-good")).to_be_visible()
    with page.expect_download() as download:
        page.locator("[data-press=export]").click()
    site = Site(Store(restore_database(tmp_path)))
    on_a_server = User(site, LEARNER_TOKEN).open("progress?view=data")
    on_a_server.upload("import", {"progress.json": download.value.path().read_bytes()})
    assert len(json.loads(on_a_server.download("export")[1])["tries"]) == 5


def test_two_tabs_one_left_in_a_write_a_full_disk_and_a_killed_browser(browser, chromium, host, tmp_path):
    def launch():
        options = {"args": QUIET, "executable_path": chromium, "reduced_motion": "reduce", "locale": "en-GB"}
        context = browser.browser_type.launch_persistent_context(tmp_path / "profile", **options)
        context.set_default_timeout(TIMEOUT * 1000)
        return context

    def opened(context, address):
        (page := context.new_page()).goto(host.url + address)
        wait_until_idle(page)
        return page

    context = launch()
    one, other = (opened(context, "settings") for _ in range(2))
    host.stop()
    for page, value in ((one, "[name=four_colour][value=true]"), (other, "[name=indices][value*=russian]")):
        page.evaluate(
            "([at, which]) => setTimeout(() => document.querySelector(which).click(), at - Date.now() % at)",
            [2000, value],
        )
    for page, name in ((one, "Four colours"), (other, "В Д К Т")):
        expect(page.get_by_role("radio", name=name)).to_be_checked()
        wait_until_idle(page)

    [worker], [leaving] = one.workers, other.workers
    leaving.evaluate(ENDLESS_WRITE)
    other.evaluate("dispatchEvent(new PageTransitionEvent('pagehide', {persisted: true}))")
    worker.evaluate(
        """self.put = IDBObjectStore.prototype.put;
        void (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") })"""
    )
    one.get_by_role("radio", name="Perevodnoy").click()
    expect(one.locator(".dt-status")).to_contain_text("no room left")
    worker.evaluate("IDBObjectStore.prototype.put = self.put; 0")
    expect(one.locator(".dt-status")).to_be_empty()
    wait_until_idle(one)
    with other.expect_event("load"):
        other.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}))")

    processes = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    for process in processes:
        os.kill(process["id"], signal.SIGKILL)
    with launch() as context:
        page = opened(context, "settings")
        for name in ("Four colours", "В Д К Т", "Perevodnoy"):
            expect(page.get_by_role("radio", name=name)).to_be_checked()
        open_in_app(page, "progress")
        expect(page.get_by_text("has not promised to keep")).to_be_visible()


def test_progress_goes_from_safari_to_the_home_screen_by_the_clipboard(visit, host, axe):
    def iphone(standalone, address):
        page = visit(None, server=host)
        page.add_init_script(f"navigator.standalone = {standalone}")
        page.goto(host.url + address)
        return page

    safari = iphone("false", "learn?step=beating-same-suit")
    Table(safari).play("beat 9S with JS")
    open_in_app(safari, "learn")
    expect(safari.get_by_text("seven days")).to_be_visible()
    safari.get_by_role("link", name="Move to the Home Screen").click()
    safari.get_by_role("button", name="Copy").click()
    assert axe(safari) == [] and overflow(safari)[0] == 0

    app = iphone("true", "")
    app.get_by_role("link", name="Bring progress from Safari").click()
    field(app, "progress").press("Control+V")
    app.get_by_role("button", name="Add to my progress").click()
    expect(app.get_by_text("Imported 1 try, 1 finished exercise")).to_be_visible()
    app.reload()
    wait_until_idle(app)
    expect(app.get_by_text("Safari")).to_have_count(0)

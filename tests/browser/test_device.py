"""A phone that two children share, and a computer that two teachers do."""

from playwright.sync_api import expect

from tests.browser.conftest import open_in_app
from tests.browser.table import Table
from tests.browser.test_class import LAPTOP, LESSON, enter, fill, press, upload


def give_homework(teacher, material):
    open_in_app(teacher, f"/class?{material}")
    press(teacher, "open-homework")
    return teacher.locator(".dt-linkbox code").inner_text()


def pass_to(phone, nickname):
    phone.get_by_role("link", name="Not you?").click()
    enter(phone, nickname)
    expect(phone.locator(".dt-pupil b")).to_have_text(nickname)


def test_two_children_do_homework_on_one_phone_until_it_is_closed(visit):
    teacher = visit("/library", size=LAPTOP)
    upload(teacher, ours=LESSON)
    teacher.get_by_role("link", name="Наш урок").wait_for()
    phone = visit(give_homework(teacher, "own=ours"))
    expect(phone.locator(".dt-bar")).to_be_hidden()
    enter(phone, "Masha")
    Table(phone).play("beat 9S with JS")
    pass_to(phone, "Petya")
    assert "next" not in Table(phone).buttons
    pass_to(phone, "Masha")
    assert Table(phone).tone == "right"
    expect(phone.locator(".dt-bar")).to_be_hidden()
    phone.get_by_role("link", name="RU").click()
    expect(phone.get_by_role("link", name="Это не вы?")).to_be_visible()
    press(teacher, "end")
    press(teacher, "end-yes")
    expect(phone.get_by_text("Это задание закрыто.")).to_be_visible()


def test_a_pupil_is_not_handed_the_answers_to_the_homework_in_hand(visit):
    phone = visit(give_homework(visit("/class", size=LAPTOP), "plan=first-game"))
    enter(phone, "Masha")
    Table(phone)
    for route in ("teach", "board", "paper"):
        open_in_app(phone, "/settings")
        phone.get_by_role("link", name="Masha").wait_for()
        open_in_app(phone, f"/{route}?plan=first-game")
        expect(phone.get_by_text("Their answers will open here")).to_be_visible()
        expect(phone.locator(".dt-part, durak-table, .st-key-paper-download")).to_have_count(0)


def test_a_teacher_makes_a_key_signs_out_and_comes_back(visit):
    page = visit("/class", size=LAPTOP)
    for _ in range(2):
        give_homework(page, "lesson=beating")
    open_in_app(page, "/class")
    press(page, "make-key")
    expect(page.get_by_text("it is shown only once")).to_be_in_viewport(ratio=1)
    key = page.locator(".dt-linkbox code").inner_text()
    press(page, "key-written")
    rooms = page.get_by_role("link", name="0 pupils")
    expect(rooms).to_have_count(2)
    press(page, "sign-out")
    press(page, "sign-out-yes")
    expect(rooms).to_have_count(0)
    page.get_by_text("I have a key").click()
    fill(page, "key-1", key)
    press(page, "recover")
    expect(rooms).to_have_count(2)
    assert key not in page.locator("input").evaluate_all("all => all.map((each) => each.value)")


def test_a_file_over_the_limit_is_refused_with_the_reason(visit):
    page = visit("/progress?view=data")
    file = {"name": "big.json", "mimeType": "application/json", "buffer": b" " * 21 * 2**20}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_role("alert")).to_contain_text("the limit is 20 MB")

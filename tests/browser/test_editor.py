from playwright.sync_api import expect

from tests.browser.conftest import open_in_app, wait_until_idle

ADD = "/library?add=1&ask=lead&p=hands-6S.7S-8D~trump-H"


def test_going_back_to_correct_a_step_does_not_add_it_twice(visit):
    page = visit(ADD)
    box, steps = page.get_by_label("Before the question"), page.locator(".dt-step")
    box.fill("Yuor lead")
    page.locator(".st-key-add button").click()
    expect(steps).to_contain_text(["Yuor lead"])
    page.go_back()
    expect(box).to_be_visible()
    wait_until_idle(page)
    box.fill("Your lead")
    page.locator(".st-key-add button").click()
    expect(steps.last).to_contain_text("Your lead")
    expect(steps).to_have_count(1)

    open_in_app(page, ADD.replace("7S", "9S"))
    page.get_by_role("button", name="Replace step 1").click()
    expect(steps).to_contain_text(["Your lead"])
    expect(steps).to_have_count(1)

    open_in_app(page, ADD.replace("7S", "9S"))
    expect(box).to_have_value("Your lead")
    page.get_by_role("button", name="Add as another step").click()
    expect(steps).to_have_count(2)

"""Getting about with no pointer."""


def reach(page, target):
    """Tab to a row, walk along it with an arrow key, and press Enter on the target."""
    for _ in range(80):
        if target.evaluate("node => node.matches(':focus')"):
            assert target.evaluate("node => getComputedStyle(node).outlineStyle") == "solid", (
                "focus is unseen"
            )
            return page.keyboard.press("Enter")
        on_card = page.locator("[data-card]:focus").count() and target.get_attribute("data-card")
        page.keyboard.press("ArrowRight" if on_card else "Tab")
    raise AssertionError(f"the keyboard cannot reach {target}")

"""The card table as a test sees it. Everything is done by real taps, and returns once the table is at rest.

table = Table(page)
table.play("beat 6S with 8S")
assert table.tone == "right"
table.press("next")
"""

from trainer.engine import Beat, Transfer, read_move

# A fanned or covered card shows only its corner, and the trump under the deck only one end.
VISIBLE_POINT = """node => {
  node.getRootNode().getAnimations().forEach((animation) => animation.finish());
  const seen = node.getBoundingClientRect();
  if (seen.top < 0 || seen.top + seen.height / 2 > innerHeight) node.scrollIntoView({ block: "center" });
  const box = node.getBoundingClientRect();
  for (const down of [0.25, 0.5, 0.1, 0.9]) {
    for (const across of [0.15, 0.5, 0.88, 0.06]) {
      const point = [box.x + across * box.width, box.y + down * box.height];
      if (node.contains(node.getRootNode().elementFromPoint(...point))) return point;
    }
  }
  throw new Error(`nothing of this can be tapped: ${node.outerHTML.slice(0, 200)}`);
}"""

# A test taps sooner than anyone could look, so it says that it has looked. True while frames play.
LOOK = """tables => tables.some((table) => {
  table.view.fresh = null;
  return table.dataset.state === "playing";
})"""


class Table:
    def __init__(self, page, key=None):
        self.page = page
        self.selector = f'durak-table[data-key="{key}"]' if key else "durak-table"
        self.root = page.locator(self.selector)
        self.idle()

    def state(self, *states):
        """A locator that matches while the table is waiting, playing (frames), bouncing or idle."""
        return self.page.locator(", ".join(f"{self.selector}[data-state={state}]" for state in states))

    def idle(self):
        """Wait for the table to be there and at rest, skipping any frames."""
        self.state("idle", "playing").wait_for()
        self._settle()

    def _settle(self):
        # A button may lead to a page without a table, so its absence counts as rest too.
        while True:
            self.state("waiting", "bouncing").wait_for(state="detached")
            if not self.root.evaluate_all(LOOK):
                return
            self.page.keyboard.press("Escape")

    def card(self, card):
        return self.root.locator(f'[data-card="{card}"]')

    def box(self, name):
        """A seat (by number), or "deck", "discard", "table", or the slots "attack" and "transfer"."""
        return self.root.locator(f'[data-box="{f"seat-{name}" if isinstance(name, int) else name}"]')

    def button(self, button_id):
        return self.root.locator(f'[data-button="{button_id}"]')

    def _tap(self, locator):
        point = locator.and_(self.root.locator("[role=button]")).evaluate(VISIBLE_POINT)
        self.root.evaluate_all(LOOK)
        self.page.mouse.click(*point)
        self._settle()

    def tap(self, card):
        self._tap(self.card(card))

    def tap_zone(self, name):
        self._tap(self.box(name))

    def tap_palette(self, card):
        self.root.locator(f'[data-palette="{card}"]').click()
        self._settle()

    def press(self, button_id):
        """The table's own buttons are "take", "pass", "confirm" and "suit-H"."""
        self.root.evaluate_all(LOOK)
        self.button(button_id).click()
        self._settle()

    def drag(self, card, target):
        """Drag a card onto a locator, such as `table.card("6S")` or `table.box("transfer")`."""
        self.page.mouse.move(*self.card(card).evaluate(VISIBLE_POINT))
        self.page.mouse.down()
        box = target.bounding_box()
        self.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
        self.page.mouse.up()
        self._settle()

    def play(self, move):
        """Try exactly this move (a `Move` or its notation), legal or not. Drags where a tap would differ."""
        move = read_move(move) if isinstance(move, str) else move
        if not move.cards:
            return self.press(str(move))
        slot = "transfer" if isinstance(move, Transfer) else "attack"
        name = str(move.target) if isinstance(move, Beat) else slot
        target = self.card(name) if isinstance(move, Beat) else self.box(name)
        at_once = self._evaluate("(table, code) => table.view.scene.ask.taps?.[code]", str(move.cards[0]))
        if at_once and at_once != name:
            return self.drag(move.cards[0], target)
        for card in move.cards:
            self.tap(card)
        return None if at_once else self._tap(target)

    def pick(self, cards):
        """Leave exactly these cards chosen, and confirm."""
        for card in {str(card) for card in cards} ^ set(self._codes(".card[aria-pressed=true]")):
            self.tap(card)
        self.press("confirm")

    def order(self, cards):
        for card in [*self._codes(".card[aria-pressed=true]"), *cards]:
            self.tap(card)
        self.press("confirm")

    def pick_seat(self, seat):
        self.tap_zone(seat)

    def pick_suit(self, suit):
        self.press(f"suit-{suit!s}")

    def _evaluate(self, function, argument=None):
        return self.root.evaluate(function, argument)

    def _codes(self, selector):
        return self.root.locator(selector).evaluate_all("nodes => nodes.map((node) => node.dataset.card)")

    def cards(self, zone):
        """The face-up cards of a seat's hand (by number), or of "table", "loose" or "deck"."""
        return self._codes(f'[data-card][data-zone="{zone}"]')

    def _text(self, selector):
        return " ".join(self.root.locator(selector).all_text_contents())

    @property
    def lit(self):
        return self._codes(".card.lit")

    @property
    def buttons(self):
        return self.root.locator("[data-button]").evaluate_all("nodes => nodes.map((n) => n.dataset.button)")

    @property
    def scene_id(self):
        return self._evaluate("table => table.dataset.scene")

    @property
    def title(self):
        return self._text("h1")

    @property
    def prompt(self):
        """The intro and the question."""
        return self._text(".text p")

    @property
    def verdict(self):
        return self._text(".verdict .said")

    @property
    def tone(self):
        """Right, wrong, neutral, hint, or None without a verdict."""
        return self._evaluate("table => table.shadowRoot.querySelector('.verdict').dataset.tone")

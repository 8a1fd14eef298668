"""The card table: one component that shows and plays every position on every page.

A page hears what was done, updates its state and draws, all in one run and with no `st.rerun`:

    match heard("lesson", attempt.id):
        case Played(move):
            attempt = attempt.play(move)
        case Pressed("hint"):
            attempt = attempt.hint()
    table(Scene(id=attempt.id, position=attempt.position, question=..., ask=Play()), "lesson")

Call `heard` once in every run, before `table`, with the same key. The table fills
the window from where it starts down to `Scene.reserve`. It holds no rules: it reports illegal tries too, and
a card bounces back when the next scene still has it in the hand. Closed hands and the deck reach the browser
as counts only. `scene.py` lists all that can be shown and asked, `events.py` all that can come back.
"""

from trainer.web.table.component import heard, table
from trainer.web.table.events import (
    Event,
    Ordered,
    Picked,
    Played,
    Pressed,
    SeatPicked,
    SuitPicked,
    Tapped,
    Zone,
)
from trainer.web.table.scene import (
    Ask,
    Button,
    Dot,
    Edit,
    Frame,
    Heading,
    Hide,
    Mark,
    Order,
    Pick,
    PickSeat,
    PickSuit,
    Play,
    Scene,
    TapCard,
    Tone,
    TrackerRow,
    Verdict,
)

__all__ = [
    "Ask", "Button", "Dot", "Edit", "Event", "Frame", "Heading", "Hide", "Mark", "Order", "Ordered", "Pick",
    "PickSeat", "PickSuit", "Picked", "Play", "Played", "Pressed", "Scene", "SeatPicked", "SuitPicked",
    "TapCard", "Tapped", "Tone", "TrackerRow", "Verdict", "Zone", "heard", "table",
]  # fmt: skip

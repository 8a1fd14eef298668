"""Choosing how the class will play."""

from dataclasses import replace
from typing import cast

from trainer.classroom.teacher import Teacher
from trainer.classroom.tournaments import Tournament
from trainer.classroom.tournaments.tournament import System
from trainer.engine import PRESETS, Message, Rules, TrainerError
from trainer.games import CLOCKS
from trainer.language import Words
from trainer.screens.blocks import Action, Choice, Heading, Notice, Paragraph
from trainer.screens.choices import remembered_choice
from trainer.screens.events import Event, Pressed, Value
from trainer.screens.page import Page, Redirect
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def setup_page(visit: Visit, event: Event | None, me: Teacher) -> Page | Redirect:
    """A group with no room has no phones, and so plays with real cards."""
    room = me.room(visit.params["room"]) if "room" in visit.params else None
    group = room.state.group if room else me.roster(visit.params["group"]).id

    def chosen(id: str, *values: Value) -> Choice:
        named: dict[Value, Words] = {each: Message(f"tournament-{id}-name", value=each) for each in values}
        return remembered_choice(visit, event, id, Message(f"tournament-{id}"), named)

    system = chosen("system", "swiss", "round_robin", *(["casual"] if room else []))
    pairs, preset = (
        chosen("pairs", False, True),
        chosen("rules", "rulebook", "perevodnoy", "most_tables", "ours"),
    )
    cards = chosen("cards", False, True) if room and system.current != "casual" else None
    real_cards = bool(cards.current) if cards else room is None
    hints = None if real_cards else chosen("hints", False, True)
    clocks: dict[Value, Words] = {each: Message("play-clock-name", seconds=each) for each in CLOCKS}
    timed = not (real_cards or system.current == "casual")
    clock = (
        remembered_choice(visit, event, "clock", Message("play-ask-clock"), clocks, CLOCKS[-1])
        if timed
        else None
    )
    choices = PRESETS | {"perevodnoy": Rules.of("perevodnoy"), "ours": visit.house_rules()}
    refusal = None
    if event == Pressed("start"):
        tournament = Tournament(
            system=cast(System, system.current),
            rules=replace(choices[str(preset.current)], teams=bool(pairs.current)),
            opened=int(visit.site.school.clock()),
            room=room.row.id if room else "",
            group=group,
            real_cards=real_cards,
            hints=bool(hints and hints.current),
            clock=int(clock.current or 0) if clock else 0,
        )
        try:
            return Redirect(link("tournament", id=me.open_tournament(tournament)))
        except TrainerError as error:
            refusal = Notice(error.message, "warning")
    back = link("class", room=room.row.id) if room else link("group", id=group)
    return Page(
        [
            Heading(Message("tournament-new"), None if room else Message("tournament-no-phones"), back),
            refusal,
            system,
            Paragraph(Message("tournament-system-line", value=system.current), quiet=True),
            pairs,
            cards,
            None if real_cards else preset,
            hints,
            clock,
            Paragraph(Message("play-clock-line"), quiet=True) if clock else None,
            Action("start", Message("tournament-start"), primary=True),
        ]
    )

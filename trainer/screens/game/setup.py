"""Choosing a table's settings, other than its rules."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from trainer.engine import Message
from trainer.games import CLOCKS, TableSettings
from trainer.language import Words
from trainer.language.advice import level_line, level_name
from trainer.screens.blocks import Choice, Content, Paragraph
from trainer.screens.events import Chose, Event
from trainer.screens.layout import options
from trainer.strategy import Level


def settings_after(settings: TableSettings, event: Event | None) -> TableSettings:
    if not isinstance(event, Chose):
        return settings
    offered = (value for value in _options(settings).get(event.id, ()) if value == event.value)
    return next((replace(settings, **{event.id: value}) for value in offered), settings)


def setting_choices(settings: TableSettings, *names: str) -> list[Content]:
    """`names` are fields of `TableSettings`."""
    lines = {
        "level": level_line(settings.level),
        "elimination": Message("play-series-line" if settings.elimination else "play-single-line"),
        "clock": Message("play-clock-line"),
    }
    named, blocks = _options(settings), list[Content]()
    for name in (each for each in names if len(named[each]) > 1):
        blocks.append(
            Choice(name, Message(f"play-ask-{name}"), options(named[name]), getattr(settings, name))
        )
        blocks.append(Paragraph(lines[name], quiet=True) if name in lines else None)
    return blocks


def _options(settings: TableSettings) -> dict[str, Mapping[Any, Words]]:
    series = {} if settings.rules.teams else {True: Message("play-series")}
    return {
        "seats": {seats: str(seats) for seats in settings.rules.table_sizes},
        "level": {level: level_name(level) for level in Level},
        "elimination": {False: Message("play-single"), **series},
        "hints": {False: Message("friends-no-hints"), True: Message("friends-with-hints")},
        "clock": {seconds: Message("play-clock-name", seconds=seconds) for seconds in CLOCKS},
    }

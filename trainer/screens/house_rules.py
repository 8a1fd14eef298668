"""Choosing a variant and house rules, in plain words."""

from dataclasses import replace
from typing import Any

from trainer.engine import SWITCHES, VARIANTS, Message, Rules
from trainer.screens.blocks import Action, Box, Choice, Content, Fold
from trainer.screens.events import Chose, Event, Pressed
from trainer.screens.layout import options, stack, text
from trainer.screens.visit import Visit


def own_rules_after(visit: Visit, event: Event | None) -> Rules:
    """The learner's own house rules, with the change that the event makes kept."""
    rules = visit.house_rules()
    if (changed := rules_after(rules, event)) != rules:
        visit.set_house_rules(changed)
    return changed


def rules_after(rules: Rules, event: Event | None) -> Rules:
    if event == Pressed("rules-reset"):
        return Rules.of(rules.variant)
    for variant in VARIANTS:
        if event == Chose("variant", variant):
            return rules.as_variant(variant)
    for name, values in SWITCHES.items():
        for value in values:
            if event == Chose(f"switch-{name}", value):
                change: dict[str, Any] = {name: value}
                return replace(rules, **change)
    return rules


def rules_editor(rules: Rules) -> Box:
    """The variant, with the switches folded away under it."""
    usual = Rules.of(rules.variant)
    variants = options({variant: Message(f"variant-{variant}") for variant in VARIANTS})
    switches: list[Content] = [
        Choice(
            f"switch-{name}",
            Message(f"shell-switch-{name}"),
            options({value: _option(name, value, usual) for value in values}),
            getattr(rules, name),
        )
        for name, values in SWITCHES.items()
        if name != "early_transfer" or rules.transfer
    ]
    reset = Action("rules-reset", Message("shell-rules-reset"), disabled=rules == usual)
    changed = Message("shell-rules-changed", count=len(rules.house_rules))
    return stack(
        Choice("variant", Message("shell-variant"), variants, rules.variant),
        text(Message(f"shell-variant-{rules.variant}-about"), quiet=True),
        Fold("house-rules", Message("shell-house-rules"), [*switches, reset]),
        # Under the switches, so that it moves none of them from under a finger.
        text(changed, quiet=True) if rules.house_rules else None,
    )


def _option(switch: str, value: object, usual: Rules) -> Message:
    words = Message(f"shell-switch-{switch}-{str(value).lower()}")
    return Message("shell-usual", option=words) if value == getattr(usual, switch) else words

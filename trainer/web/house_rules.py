"""Choosing a variant and house rules, in plain words."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import streamlit as st

from trainer.engine import SWITCHES, VARIANTS, Message, Rules, Variant
from trainer.web import shell
from trainer.web.shell import kit


def edit_house_rules() -> Rules:
    """Show the editor on the learner's own house rules, keep each change, and return the rules."""
    rules = shell.house_rules()
    edit_rules(rules, shell.set_house_rules, key="house-rules")
    return rules


def edit_rules(rules: Rules, on_change: Callable[[Rules], None], key: str) -> None:
    """The variant, with the switches folded away under it. `on_change` runs before the page is redrawn."""

    latest = rules

    def change(changed: Rules) -> None:
        # Two quick taps are heard before the page is drawn again, and the second must build on the first.
        nonlocal latest
        on_change(latest := changed)

    def set_variant(variant: Variant) -> None:
        change(latest.as_variant(variant))

    def set_switch(name: str, value: Any) -> None:
        change(replace(latest, **{name: value}))

    usual = Rules.of(rules.variant)
    names = {variant: Message(f"variant-{variant}") for variant in VARIANTS}
    kit.choice(Message("shell-variant"), names, rules.variant, f"{key}-variant", set_variant)
    kit.text(Message(f"shell-variant-{rules.variant}-about"), quiet=True)
    with st.expander(shell.say(Message("shell-house-rules"))):
        for name, values in SWITCHES.items():
            if name != "early_transfer" or rules.transfer:
                options = {value: _option(name, value, usual) for value in values}
                question = Message(f"shell-switch-{name}")
                kit.choice(
                    question, options, getattr(rules, name), f"{key}-{name}", partial(set_switch, name)
                )
        reset = shell.say(Message("shell-rules-reset"))
        st.button(reset, key=f"{key}-reset", disabled=rules == usual, on_click=lambda: change(usual))
    if rules.house_rules:  # under the switches, so that it moves none of them from under a finger
        kit.text(Message("shell-rules-changed", count=len(rules.house_rules)), quiet=True)


def _option(switch: str, value: object, usual: Rules) -> Message:
    words = Message(f"shell-switch-{switch}-{str(value).lower()}")
    return Message("shell-usual", option=words) if value == getattr(usual, switch) else words

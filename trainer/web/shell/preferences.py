"""A learner's language, card faces and house rules."""

from dataclasses import dataclass
from typing import Any

import streamlit as st

from trainer.art import Style
from trainer.engine import Rules, TrainerError, read_rules, write_rules
from trainer.language import LANGS, Indices, Lang, Voice, Words
from trainer.web.hosting import hosting
from trainer.web.shell.keeping import keep, kept
from trainer.web.shell.visitor import visitor


@dataclass(frozen=True)
class Settings:
    lang: Lang = "en"
    chosen_indices: Indices | None = None  # None follows the language
    four_colour: bool = False

    @property
    def indices(self) -> Indices:
        return self.chosen_indices or ("russian" if self.lang == "ru" else "latin")

    @property
    def style(self) -> Style:
        """How to draw cards for this learner."""
        return Style(self.indices, self.four_colour)


def settings() -> Settings:
    """As loaded at the start of this run, so that a sentence or a poll costs no query."""
    current: Settings = st.session_state.get("shell.settings", Settings())
    return current


def load_settings() -> None:
    chosen = _chosen()
    lang, indices = chosen.get("lang"), chosen.get("indices")
    st.session_state["shell.settings"] = Settings(
        lang=lang if lang in LANGS else hosting().lang or visitor().lang,
        chosen_indices=indices if indices in ("latin", "russian") else None,
        four_colour=chosen.get("four_colour") is True,
    )


def set_settings(**changes: object) -> None:
    """Change `lang`, `indices` or `four_colour`, and leave the others as any tab last set them."""
    keep("settings", _chosen() | changes)
    if "lang" in changes and "lang" in st.query_params:
        st.query_params["lang"] = str(changes["lang"])  # or a reload would undo the choice
    load_settings()


def lang() -> Lang:
    return settings().lang


def say(words: Words, viewer: int | None = None) -> str:
    """Words in the learner's language; the seat `viewer` is "you". Plain text stays as it is."""
    now = settings()
    return Voice(now.lang, viewer, now.indices).say(words)


def house_rules() -> Rules:
    try:
        return read_rules(kept("house-rules") or {})
    except TrainerError:  # an imported file may have put anything there
        return Rules()


def set_house_rules(rules: Rules) -> None:
    keep("house-rules", write_rules(rules))


def _chosen() -> dict[str, Any]:
    chosen = kept("settings")
    return chosen if isinstance(chosen, dict) else {}

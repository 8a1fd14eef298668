"""Hints and reasons say what matters in the position at hand."""

import pytest

from trainer.course import Attempt, find, themes
from trainer.engine import Message
from trainer.language import CORE_LANGS, say


def start(step_id):
    return Attempt.start(find(step_id).exercise)


@pytest.mark.parametrize(
    ("step_id", "counts"),
    [
        ("throwing-in-same-rank", False),
        ("limit-six", True),
        ("limit-last-card", True),
        ("transfer-too-late", False),
        ("transfer-short-hand", True),
        ("transfer-just-enough", True),
    ],
)
def test_the_second_hint_asks_for_a_count_only_near_the_limit(step_id, counts):
    assert ("count" in say(start(step_id).hinted().hinted().hint.words)) is counts


def test_a_full_hand_is_named_as_the_reason_for_not_drawing_first():
    why = start("drawing-attacker-full").answered("seat-2").verdict.why
    assert "Bear will have six or more without drawing. You draw 1." in say(why, viewer=0)
    assert "already" not in say(start("drawing-attacker-first").answered("seat-2").verdict.why)


def test_russian_names_the_player_in_a_question_unless_it_is_you():
    prompt = find("throwing-in-optional").exercise.wording
    assert say(prompt, "ru", viewer=0) == "Можно ли спасовать?"
    assert say(prompt, "ru") == "Может ли Заяц спасовать?"


@pytest.mark.parametrize("lang", CORE_LANGS)
def test_mined_themes_carry_the_words_that_the_miner_would_write(lang):
    mined = [theme for theme in themes() if theme.skill == "endgame"]
    assert mined
    for theme in mined:
        assert theme.title.of(lang) == say(Message(f"theme-{theme.id}"), lang)
        assert theme.summary.of(lang) == say(Message(f"theme-{theme.id}-idea"), lang)

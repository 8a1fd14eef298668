"""A reason is the difference between two moves, and a plan is kept or its change is explained."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

import pytest

from benchmarks import _hints
from benchmarks.reasons import sheet, turns
from tests.strategy.samples import games_under_way
from trainer.engine import Message, Take, read_card, read_game
from trainer.language import LANGS, say
from trainer.language.advice import candidate_words, hint_steps
from trainer.strategy import analyse, hint

LOWEST = {"trump": "C", "hands": ["6H 7C 8D 10S QH KD", "+6"], "deck": "rest"}


def answer(question, lang="en"):
    game = read_game(question)
    return say(hint_steps(hint(game)).answer, lang, game.position.turn)


def test_the_lowest_card_is_led_because_it_is_the_lowest():
    said = answer(LOWEST)
    assert "The 6♥ is your lowest plain card" in said and "7♣" not in said


def test_where_everything_loses_it_says_so_and_promises_nothing():
    said = answer({"trump": "C", "hands": ["9S 9D 10S JD", "KS AC"]})
    assert "Every move loses" in said and "throw in" not in said


def test_an_attack_opens_a_rank_and_equal_moves_are_owned_up_to():
    question = {"trump": "C", "hands": ["8C 9C 10H 10C KD", "6S QS KS KH KC"], "table": "7S/10S"}
    said = answer(question)
    assert "only with the K♥ or K♣, and that lets you throw in the K♦" in said and "wins too" in said
    for cover in ("KH", "KC"):
        assert answer(question | {"moves": ["attack 10H", f"beat 10H with {cover}"]}).startswith(
            "Throw in the K♦"
        )


def test_a_trump_is_not_promised_as_a_throw_in():
    assert "7♠" not in answer({"trump": "S", "hands": ["7S 7D 9D 10D JD QS", "KD +5"], "deck": "rest"})


def test_a_high_card_is_kept_for_the_defence():
    deck = "10D KS JH 7C 8D 7D JD 9S 9D"
    said = answer(
        {"trump": "D", "hands": ["6C 7S 8H JC AS", "7H JS QS QH QC KH KD KC"], "table": "AH/QD", "deck": deck}
    )
    assert said.startswith("Pass. The A♠ is your best spade, and worth keeping for defence")


def test_in_an_ending_the_point_tells_against_the_drawing_move_too():
    question = {
        "trump": "C",
        "hands": ["7H 10S QH JC QC KC", "10C JH KH AH AC"],
        "attacker": 1,
        "table": "8S",
    }
    assert not _hints.audit(read_game(question))["shared"]


def test_a_pair_that_reaches_the_face_up_trump_says_so():
    hands, deck = ["7H 7C 8C JD KD AD", "8S 10C JS QS KS KH"], "AH AS"
    assert "face-up A♠" in answer({"rules": "perevodnoy", "trump": "S", "hands": hands, "deck": deck})


@pytest.fixture(scope="module")
def sample():
    return list(islice(turns(seen=0), 100))


@pytest.mark.slow
def test_hints_are_true_set_the_move_apart_and_keep_their_plans(sample):
    found = sum(map(_hints.audit, sample), Counter())
    assert not any(found[fault] for fault in ("false", "shared", "shared with the habit", "dropped"))
    assert found["followed"] > 10 and found["changed"] and found["explained"] > 80
    assert "Chances: " in sheet(sample[0])


def test_the_audit_finds_a_shared_reason_a_false_one_and_a_dropped_plan(sample, monkeypatch):
    def audited(game, **changes):
        monkeypatch.setattr(_hints, "hint", lambda at: replace(hint(at), **changes))
        return _hints.audit(game)

    game, trump = read_game(LOWEST), {"cards": (read_card("7C"),), "case": "none", "count": 0, "pile": 0}
    assert audited(game, reasons=(Message("reason-trump", **trump, only=True),), equals=None)["shared"]
    assert audited(game, reasons=(Message("reason-trump", **trump, only=False),))["false"]
    assert any(audited(each, change=None)["dropped"] for each in sample)


def test_a_plan_that_a_take_upsets_is_explained(sample):
    queens = read_game({"trump": "C", "hands": ["QH QD 6S 7C AS 9C", "+6"], "deck": "rest"})
    upset = [game.play(hint(game).move, Take()) for game in (queens, *sample) if hint(game).plan]
    said = [
        say(hint_steps(hint(game)).answer) for game in upset if game.position.turn == 0 and hint(game).change
    ]
    assert said and all(re.search("The plan was to throw in the .*, but .* is taking", each) for each in said)


@pytest.mark.slow
def test_under_any_rules_everything_is_worded_and_true():
    for game in games_under_way(80, seed=4):
        seat = game.position.turn
        for lang in LANGS:
            assert say(hint_steps(hint(game)).answer, lang, seat)
            assert all(say(candidate_words(each), lang, seat).endswith(".") for each in analyse(game))
        if len(analyse(game)) > 1:
            found = _hints.audit(game)
            assert not (found["false"] or found["dropped"]), sheet(game)

"""Endgames to win or to save."""

from itertools import islice

import pytest

from trainer.course import Attempt, Exercise, solved
from trainer.course.mining import endings
from trainer.engine import Game, Pass, TrainerError, legal_moves, read_game
from trainer.language import LANGS, say
from trainer.strategy import Value, solve

PAIR = {"trump": "C", "hands": ["6S 9D 9H", "7S 10D"]}
DRAW = {"trump": "D", "hands": ["JD KC", "6D KD"]}
CIRCLE = {"rules": "perevodnoy", "trump": "H", "hands": ["6H JS KC", "JD JC KH KD"]}
DETOUR = {"rules": "perevodnoy", "trump": "H", "hands": ["9H 10D QC", "10S 10H JS AS"]}


def attempt(ask, position, *answers):
    return Attempt.replay(Exercise.of(ask, read_game(position)), answers)


def test_a_move_is_accepted_exactly_when_it_keeps_the_goal():
    asked = 0
    for position in islice(endings(5), 120):
        solution = solve(position)
        if solution.value is Value.LOSS or sum(map(len, position.hands)) > 7:
            continue
        asked += 1
        start = Attempt.start(
            Exercise.of("win" if solution.value is Value.WIN else "save", Game.of(position))
        )
        for move, value in solution.values.items():
            verdict = start.answered(str(move)).verdict
            assert (verdict.tone != "wrong") == (value is solution.value)
            assert all(say(verdict.why, lang, viewer=0) for lang in LANGS)
        end = solved(start.exercise).game.position
        assert end.durak == (1 if solution.value is Value.WIN else None)
    assert asked > 20


def test_a_move_that_loses_is_refuted_on_the_table_and_taken_back():
    tried = attempt("win", PAIR, "attack 6S")
    assert (tried.game.moves, tried.misses, tried.verdict.slip) == ((), 1, "spoiled_ending")
    assert tried.game.play(*tried.verdict.refutation).position.durak == 0
    assert say(tried.verdict.why, viewer=0).startswith("Then Fox beats the 6♠ with the 7♠.")


def test_the_why_shows_a_card_that_was_taken_coming_back():
    tried = attempt("win", {"trump": "C", "hands": ["6S 8D QD", "9S JH"]}, "attack QD")
    assert "Fox takes, and later beats" in say(tried.verdict.why, viewer=0)


def test_a_draw_is_not_enough_for_a_win():
    tried = attempt("win", {"trump": "H", "hands": ["6S AD", "9S 8D"]}, "attack 6S")
    assert tried.verdict.tone == "wrong"
    assert "only a draw" in say(tried.verdict.why)


def test_a_forced_pass_costs_no_tap():
    won = attempt("win", {"trump": "H", "hands": ["6S AD", "9S 8D"]}, "attack AD", "attack 6S")
    assert won.done
    assert won.game.moves.count(Pass()) == 2


def test_a_repeated_position_completes_a_save():
    saved = solved(attempt("save", CIRCLE).exercise)
    assert not saved.game.position.over
    assert saved.game.positions.count(saved.game.position) == 2


def test_going_round_again_is_no_mistake_and_no_progress():
    back = attempt("win", DETOUR, "attack 10D", "take", "transfer 10S")
    assert back.game.position == back.game.start
    assert "back where you were" in say(back.verdict.why)
    again = back.answered("attack 10D")
    assert (again.verdict.tone, again.misses, again.game) == ("aside", 0, back.game)
    assert "no progress" in say(again.verdict.why)
    for _ in range(10):
        again = again if again.done else again.answered(again.solution)
    assert again.game.position.durak == 1


def test_the_first_two_hints_do_not_give_the_move_away():
    idea = attempt("win", PAIR).hinted()
    assert not set("♠♥♦♣") & set(say(idea.hint.words))
    lit = set(idea.hinted().hint.cards)
    verdicts = {
        idea.answered(str(m)).verdict.tone for m in legal_moves(idea.game.position) if {*m.cards} <= lit
    }
    assert verdicts == {"right", "wrong"}


def test_the_rival_may_move_first():
    exercise = Exercise(ask="win", game=read_game({"trump": "H", "hands": ["6H 9S", "7S 9D"], "attacker": 1}))
    assert solved(exercise).game.position.durak == 1


def test_an_attacker_who_is_out_may_still_have_to_pass():
    game = read_game({"trump": "H", "hands": ["", "AH", "9D 9C"], "table": "6S/10S"})
    assert solved(Exercise(ask="win", game=game, seat=1)).game.position.durak == 2


@pytest.mark.parametrize(
    ("ask", "position", "cause"),
    [
        ("win", DRAW, "not-a-win"),
        ("save", PAIR, "not-a-draw"),
        ("save", {"trump": "H", "hands": ["6S 7D", "AS AD AH"]}, "not-a-draw"),
        ("win", PAIR | {"deck": "6C"}, "endgame"),
        ("win", {"trump": "H", "hands": ["6S", "7S", "8S"]}, "endgame"),
        ("win", {"trump": "H", "hands": ["6S", ""]}, "endgame"),
        ("win", {"rules": "perevodnoy", "trump": "H", "hands": [18, 18]}, "countable"),
    ],
)
def test_a_goal_that_cannot_be_proved_is_refused(ask, position, cause):
    with pytest.raises(TrainerError) as error:
        attempt(ask, position)
    assert error.value.message.id == f"unfit-{cause}"

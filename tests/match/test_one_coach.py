"""The coach at the table, the review and "try it again" never contradict each other."""

import re
from dataclasses import replace
from random import Random

import pytest

from trainer.course import Attempt
from trainer.engine import Beat, Rules, legal_moves, read_game
from trainer.language import card_label, say
from trainer.match import (
    Choices,
    Stage,
    comment,
    first_game,
    from_position,
    guided_game,
    read_record,
    turning_points,
    write_record,
)
from trainer.strategy import Level, habits, repeats, simple_move, weigh


def answer(match):
    return say(comment(match.hinted().hinted().hinted()).words, "en", match.seat)


def named_move(match):
    """The move that the first sentence of the hint's last step tells the learner to make."""
    order = answer(match).partition(".")[0]

    def is_named(move):
        cards = (move.target, move.card) if isinstance(move, Beat) else move.cards
        labels = [card_label(card, "en") for card in cards]
        return re.findall(r"\w+[♠♥♦♣]", order) == labels if cards else order.lower() == str(move)

    (move,) = filter(is_named, legal_moves(match.game.position))
    return move


def reviewed(match):
    game = read_record(write_record(match.record)).game
    return turning_points(game, match.seat), habits([(game, match.seat)])


@pytest.mark.parametrize(
    "deal",
    [
        lambda: guided_game(Random(1)),
        lambda: guided_game(Random(2)),
        lambda: first_game(Rules(pack=24).as_variant("perevodnoy"), Choices(seats=3), Random(3)),
    ],
)
def test_whoever_follows_every_hint_is_shown_no_mistake_and_no_habit(deal):
    match = deal()
    while match.stage is Stage.TURN:
        match = match.played(named_move(match))
    assert len(match.decisions) > 5
    assert reviewed(match) == ((), [])


def test_a_hint_is_no_random_move_where_the_position_keeps_coming_back():
    game = read_game({"trump": "H", "hands": ["6S QC", "KC", "7D AC"]})
    match = from_position(game, Level.SIMPLE, Random(0))
    while not repeats(game):
        game = game.play(simple_move(game.view(game.position.turn)))
    start = game.positions.index(game.position)
    game = game.play(*game.moves[start:] * 5)
    for count in range(start, len(game.moves)):
        before = game.until(count)
        seat = before.position.turn
        hinted = named_move(replace(match, game=before, seat=seat))
        verdict = weigh(before.view(seat), hinted)
        assert verdict.fine and (verdict.proven or hinted == verdict.best.move)


@pytest.fixture(scope="module")
def careless():
    """A guided game played without heed of the coach, and its costly decisions."""
    match = guided_game(Random(1))
    while match.stage is Stage.TURN:
        match = match.played(simple_move(match.game.view(0)))
    points, _ = reviewed(match)
    assert points
    return match, points


def test_the_better_move_is_the_one_hinted_at_the_table_and_trying_again_accepts_it(careless):
    match, points = careless
    for point in points:
        hinted = named_move(replace(match, game=point.before, guided=False))
        assert hinted == point.mistake.verdict.best.move
        attempt = Attempt.start(point.exercise)
        assert attempt.answered(str(hinted)).verdict.tone == "right"
        assert attempt.answered(str(point.move)).verdict.tone == "wrong"


def test_a_decision_has_one_set_of_figures(careless):
    _, points = careless
    estimated = [point for point in points if not point.mistake.verdict.proven]
    assert estimated
    for point in estimated:
        better, played = map(int, re.search(r"from about (\d+)% to (\d+)%", say(point.why)).groups())
        assert f"about {better - played} more" in say(point.price)

"""The coach at the table, the review and "try it again" never contradict each other."""

import re
from random import Random

import pytest

from tests.games.solo import ME, Solo, first_game, from_position
from trainer.course import Attempt
from trainer.engine import Beat, Rules, Series, legal_moves, read_game
from trainer.games import Match, Player, Table, TableSettings, read_record, turning_points, write_record
from trainer.language import card_label, say
from trainer.strategy import Level, habits, repeats, simple_move, weigh


def answer(match):
    return say(match.hinted().hinted().hinted().comment.words, "en", match.seat)


def named_move(match):
    """The move that the first sentence of the hint's last step tells the learner to make."""
    order = answer(match).partition(".")[0]

    def is_named(move):
        cards = (move.target, move.card) if isinstance(move, Beat) else move.cards
        labels = [card_label(card, "en") for card in cards]
        return re.findall(r"\w+[♠♥♦♣]", order) == labels if cards else order.lower() == str(move)

    (move,) = filter(is_named, legal_moves(match.game.position))
    return move


def facing(game):
    """The seat on turn, with the whole past of the game."""
    seats = range(len(game.start.hands))
    players = tuple(ME if seat == game.position.turn else Player() for seat in seats)
    match = Match(key="0", seed=0, game=game, series=Series(tuple(seats)), lineup=players, level=Level.SIMPLE)
    return Solo(Table(kind="solo", settings=TableSettings(), players=players, match=match))


def easy_game():
    hands = ["6S 8C 9C 10S JC AD", "6H 8H JH JD KD AH"]
    deck = "9D 7H QS AS 7C 10H KH KS 10D 10C 6C 8D QD 7S QH QC 9S AC 9H 6D JS 7D 8S KC"
    game = read_game({"trump": "C", "hands": hands, "deck": deck, "shown": "8C"})
    return from_position(game, Level.NOVICE, Random(0)).with_match(seed=232530023766908)


def reviewed(match):
    game = read_record(write_record(match.record(match.seat))).game
    return turning_points(game, match.seat), habits([(game, match.seat)])


@pytest.mark.parametrize(
    "deal",
    [
        easy_game,
        lambda: first_game(Random(2), level=Level.NOVICE),
        lambda: first_game(Random(3), rules=Rules(pack=24).as_variant("perevodnoy"), seats=3),
    ],
)
def test_whoever_follows_every_hint_is_shown_no_mistake_and_no_habit(deal):
    match = deal()
    while match.on_turn:
        match = match.played(named_move(match))
    assert len(match.decisions(0)) > 5
    assert reviewed(match) == ((), [])


def test_a_hint_is_no_random_move_where_the_position_keeps_coming_back():
    game = read_game({"trump": "H", "hands": ["6S QC", "KC", "7D AC"]})
    while not repeats(game):
        game = game.play(simple_move(game.view(game.position.turn)))
    start = game.positions.index(game.position)
    game = game.play(*game.moves[start:] * 5)
    for count in range(start, len(game.moves)):
        before = game.until(count)
        seat = before.position.turn
        hinted = named_move(facing(before))
        verdict = weigh(before.view(seat), hinted)
        assert verdict.fine and (verdict.proven or hinted == verdict.best.move)


@pytest.fixture(scope="module")
def careless():
    """A game played without heed of the coach, and its costly decisions."""
    match = easy_game()
    while match.on_turn:
        match = match.played(simple_move(match.game.view(0)))
    points, _ = reviewed(match)
    assert points
    return match, points


@pytest.mark.slow
def test_the_better_move_is_the_one_hinted_at_the_table_and_trying_again_accepts_it(careless):
    _, points = careless
    for point in points:
        hinted = named_move(facing(point.before))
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

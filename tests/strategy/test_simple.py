from random import Random

import pytest

from tests.strategy.samples import games_under_way, on_turn, view_of
from trainer.engine import advance, legal_moves
from trainer.strategy import simple_move
from trainer.strategy.playout import playout
from trainer.strategy.simple import cheapest_move
from trainer.strategy.trials import Trials


@pytest.mark.parametrize(
    ("hands", "setup", "move"),
    [
        (["6H 9C 9D AS", "7S"], {}, "attack 9D"),
        (["6H 9H", "7S"], {}, "attack 6H"),
        (["6S 6D", "7S 8S"], {"rules": {"several_at_once": True}}, "attack 6S"),
        (["7C", "6H 9S AS"], {"table": "8S"}, "beat 8S with 9S"),
        (["7C", "6H 7S"], {"table": "8S"}, "beat 8S with 6H"),
        (["7C", "7S AD"], {"table": "8S"}, "take"),
        (["7C", "9D AS"], {"table": "8S 8D"}, "beat 8S with AS"),
        (["7C 7D", "8D 9S"], {"table": "8S", "rules": "perevodnoy"}, "transfer 8D"),
        (["7C 7D", "8H 9S"], {"table": "8S", "rules": "perevodnoy"}, "beat 8S with 9S"),
        (["7C 7D", "8H 9H"], {"table": "8S", "rules": "perevodnoy"}, "transfer 8H"),
        (["8H 9D", "7C 7D"], {"table": "8S/9S", "deck": 4}, "attack 9D"),
        (["8H AD", "7C 7D"], {"table": "8S/9S", "deck": 4}, "pass"),
        (["8H AD", "7C 7D"], {"table": "8S/9S"}, "attack 8H"),
    ],
)
def test_the_simple_bot_plays_its_cheapest_card(hands, setup, move):
    assert str(simple_move(view_of(hands, **setup))) == move


def played_out(position):
    for _ in range(2000):
        if not position.over:
            position = advance(position, cheapest_move(position))
    return position.durak


def test_play_outs_on_masks_end_as_they_do_in_the_engine():
    for game in games_under_way(200):
        position = game.position
        games = playout(position.rules, position.trump)
        hands, deck = list(map(games.mask, position.hands)), [games.bits[c] for c in reversed(position.deck)]
        assert games.durak(hands, deck, games.bout(position)) == played_out(position), position


class Unshuffled(Random):
    def random(self):
        return 0.5


def test_a_trial_plays_each_move_on_the_guessed_cards():
    for view in map(on_turn, games_under_way(40, seed=1)):
        moves = legal_moves(view.guess())
        trials = Trials(view, moves, Unshuffled())
        trials.run(moves, 1)
        for move in moves[-2:]:
            durak = played_out(advance(view.guess(), move))
            assert trials.score(move) == (0.5 if durak is None else view.seat not in view.guess().side(durak))

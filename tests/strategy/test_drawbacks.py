from itertools import permutations
from random import Random

import pytest

from tests.strategy.samples import games_under_way, named_cards, on_turn, reshuffled, view_of
from trainer.engine import legal_moves, read_move
from trainer.language import LANGS, say
from trainer.strategy.counting import open_moves
from trainer.strategy.drawbacks import drawback

DECK = {"deck": "+10 AH"}
TRANSFERS = {"rules": "perevodnoy", **DECK}


@pytest.mark.parametrize(
    ("hands", "setup", "move", "better", "words"),
    [
        ([5, "9S 7C"], {"table": "7S", **DECK}, "take", "beat 7S with 9S", "you can beat the attack"),
        ([5, "9S 7C"], {"table": "7S", **TRANSFERS}, "take", "transfer 7C", "you can transfer"),
        (["7C 9D", 5], {"table": "7S/9S", **DECK}, "pass", "attack 7C", "Passing lets Fox off"),
        (["7C 9D", 5], {"table": "7S", "taking": True, **DECK}, "pass", "attack 7C", "without a fight"),
        ([5, "9S 6D"], {"table": "7S 7C", **DECK}, "beat 7S with 9S", "take", "cannot beat every card"),
        (
            ["9D +4", "9S QS"],
            {"table": "7S", "shown": "9D", **DECK},
            "beat 7S with 9S",
            "beat 7S with QS",
            "The 9♠ lets the 9♦ be thrown in",
        ),
        ([5, "9S 10S"], {"table": "7C/10C 7S", **DECK}, "beat 7S with 9S", "beat 7S with 10S", "a new rank"),
        ([5, "9S KS"], {"table": "7S", **DECK}, "beat 7S with KS", "beat 7S with 9S", "a stronger card"),
        (["6S 8C 8D", 6], DECK, "attack 6S", "attack 8C", "though you hold a pair"),
        (["6S AC", 6], DECK, "attack 6S", "attack AC", "would draw out a trump"),
        (["6S 8C", "9S +5"], {"shown": "9S", **DECK}, "attack 6S", "attack 8C", "known to hold the 9♠"),
        (["6S 8C KD", "6D +5"], {"shown": "6D", **TRANSFERS}, "attack 6S", "attack 8C", "with a transfer"),
    ],
)
def test_a_drawback_is_what_sets_the_two_moves_apart(hands, setup, move, better, words):
    view = view_of(hands, **setup)
    assert words in say(drawback(view, read_move(move), read_move(better)), "en", view.seat)


def test_moves_of_equal_worth_have_no_drawback():
    view = view_of(["6S 6D QC", 6], deck="+23 AH")
    assert drawback(view, read_move("attack 6D"), read_move("attack 6S")) is None


def test_a_drawback_shows_no_hidden_card_and_reads_in_both_languages():
    for game in games_under_way(80, seed=5):
        view, other = on_turn(game), on_turn(reshuffled(game, Random(1)))
        for move, better in permutations(legal_moves(view.guess())[-4:], 2):
            if better in open_moves(view) and (fact := drawback(view, move, better)):
                assert fact == drawback(other, move, better)
                assert not named_cards(fact) & set(view.unseen)
                assert all(say(fact, lang, view.seat).endswith(".") for lang in LANGS)

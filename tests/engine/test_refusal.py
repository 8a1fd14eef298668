"""Random games over random switches: what is listed plays, and the rest is refused for a true reason."""

import os
from itertools import combinations
from random import Random

import pytest

from tests.engine.samples import every_legal_move, random_game
from trainer.engine import (
    Attack,
    Beat,
    Pass,
    Reason,
    Show,
    Swap,
    Take,
    Transfer,
    actor,
    pack,
    play,
    refusal,
)
from trainer.language import CORE_LANGS, say

GAMES = int(os.environ.get("RANDOM_GAMES", 400))
PARTS = 4


def conceivable(position, seat):
    hand = position.hands[seat][:9]
    cards = {*hand, *position.on_table[:2], position.swap_card}
    groups = [(card,) for card in cards]
    groups += [pair for pair in combinations(hand, 2) if pair[0].rank == pair[1].rank or pair[0] == hand[0]]
    moves = [Take(), Pass(), Swap(), *map(Show, cards)]
    moves += [kind(*group) for kind in (Attack, Transfer) for group in groups]
    moves += [Beat(target, card) for target in position.on_table[-3:] for card in cards]
    return moves if seat == position.turn else [move.made_by(seat) for move in moves]


def is_true(reason, at, move):
    """Each reason, stated afresh from the rules."""
    rules, seat = at.rules, actor(at, move)
    cards = (move.card,) if isinstance(move, Show) else move.cards
    defends, defence = seat == at.defender, isinstance(move, Beat | Take | Transfer | Show)
    covered = any(cover for _, cover in at.table)
    match reason:
        case Reason.WRONG_TURN if seat == at.turn:
            return defends != defence or not at.table
        case Reason.WRONG_TURN:
            eager = rules.no_waiting and at.table and seat in at.throwers and seat not in at.passed
            early_pass = isinstance(move, Pass) and at.turn == at.defender
            return not (eager and at.hands[seat] and isinstance(move, Attack | Pass)) or early_pass
        case Reason.NOT_IN_HAND:
            return not {*(cards or [at.swap_card])} <= {*at.hands[seat]}
        case Reason.NOTHING_TO_BEAT:
            return move.target not in at.unbeaten
        case Reason.TOO_LOW:
            return move.card.suit is move.target.suit and move.card.rank < move.target.rank
        case Reason.WRONG_SUIT:
            return move.card.suit not in (move.target.suit, at.trump)
        case Reason.TRUMP_NEEDED:
            return move.target.suit is at.trump and move.card.suit is not at.trump
        case Reason.ONE_CARD_ONLY:
            return len(cards) > 1 and not (rules.several_at_once and (defends or not at.table))
        case Reason.MIXED_RANKS:
            return len({card.rank for card in cards}) > 1
        case Reason.RANK_NOT_ON_TABLE:
            return cards[0].rank not in {card.rank for card in at.on_table}
        case Reason.LIMIT_REACHED:
            return len(at.table) + len(cards) > at.limit
        case Reason.NO_THROW_INS:
            return rules.throw_in == "nobody" or (at.taking and not rules.add_after_take)
        case Reason.NO_TRANSFERS:
            return not (rules.transfer and rules.early_transfer)
        case Reason.TRANSFER_RANK:
            return {card.rank for card in at.unbeaten} != {cards[0].rank}
        case Reason.TRANSFER_AFTER_COVER:
            return covered
        case Reason.TRANSFER_SHORT_HAND:
            receiver = at.left_of(seat)
            return receiver is None or len(at.hands[receiver]) < len(at.table) + len(move.cards)
        case Reason.NO_SHOWING:
            return not rules.show_trump or at.showed or move.card.suit is not at.trump
        case Reason.NO_SWAP:
            return not (rules.swap_trump and at.deck)
    return False


def check_cards(game):
    whole, discard = set(pack(game.start.rules.pack)), []
    for before, move, after in zip(game.positions, game.moves, game.positions[1:], strict=False):
        if before.table and not after.table and not (before.taking or isinstance(move, Take)):
            discard += [*before.on_table, *move.cards]
        placed = [*discard, *after.deck, *after.on_table, *(card for hand in after.hands for card in hand)]
        assert len(placed) == len(whole) and set(placed) == whole


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_every_move_is_either_listed_and_plays_or_is_refused_for_a_true_reason(part):
    worded, reasons = set(), set()
    for seed in range(part, GAMES, PARTS):
        game = random_game(rng := Random(seed))
        check_cards(game)
        for position in rng.sample(game.positions[:-1], 3):
            listed = every_legal_move(position)
            assert listed and all(play(position, move) != position for move in listed)
            for seat in {position.turn, rng.randrange(len(position.hands))}:
                for move in conceivable(position, seat):
                    refused = refusal(position, move)
                    assert (refused is None) == (move in listed), (seed, position, move)
                    if refused:
                        assert is_true(refused.reason, position, move), (seed, position, move, refused)
                        reasons.add(refused.reason)
                        if (kind := (refused.message.id, refused.message.args.get("case"))) not in worded:
                            worded.add(kind)
                            english, russian = (say(refused.message, lang, seat) for lang in CORE_LANGS)
                            assert english != russian and english[-1] == russian[-1] == "."
    assert len(reasons) >= len(Reason) - 3

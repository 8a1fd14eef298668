"""The guided game: its deals teach and are won, and its guide keeps to the essentials in any position."""

import re
from random import Random

import pytest

from tests.games.solo import ME, Solo, from_position, guided_game
from trainer import games
from trainer.engine import Attack, Beat, Pass, Rank, Take, legal_moves, pack, read_game, read_move
from trainer.games import commonest_deviation, guide_line
from trainer.games.guide import NAMED_MOVES, Point, guidance
from trainer.games.guided_deals import FIRST_DEALS, MAX_CARDS, MAX_DECISIONS, SHOWN
from trainer.language import LANGS, card_label, say
from trainer.strategy import Level

EVERY_DEAL = pytest.mark.parametrize("deal", FIRST_DEALS, ids=lambda deal: str(deal.position.hands[0][0]))
UNTAUGHT = r"%|estimat|[Pp]roven|transfer|podkidnoy|[Tt]racker|\bpoints?\b|оценк|[Дд]оказан|перев[оеё]д"


def begun(deal):
    return next(each for each in map(guided_game, map(Random, range(99))) if each.game.start == deal.position)


def check_against_the_essentials(match):
    """Each point is held to the cards, and not to the guide's own reckoning."""
    position, told = match.game.position, guidance(match.game)
    hand, trump, move = position.hands[0], position.trump, told.move
    assert move in legal_moves(position)
    if position.defending:
        [attack] = position.unbeaten
        covers = [card for card in hand if card.beats(attack, trump)]
        in_suit = [card for card in covers if card.suit is attack.suit]
        assert move == (Beat(attack, min(in_suit or covers)) if covers else Take()), "if you can beat it, do"
        same_suit = Point.OVERTRUMP if attack.suit is trump else Point.BEAT
        assert told.point is (same_suit if in_suit else Point.TRUMP if covers else Point.TAKE)
    elif position.table:
        matching = [card for card in hand if card.rank in {each.rank for each in position.on_table}]
        kept = [card for card in matching if position.deck and (card.suit is trump or card.rank is Rank.ACE)]
        assert isinstance(move, Attack) == (kept != matching) and {*move.cards}.isdisjoint(kept)
        assert (told.point is Point.KEEP_STRONG) == (move == Pass())
        assert move == Pass() or (told.point is Point.THROW_AFTER_TAKE) == position.taking
    else:
        assert move.cards == (min(hand, key=lambda card: (card.suit is trump, card)),)
        took = bool(match.game.moves) and position.discard == match.game.positions[-2].discard
        assert (told.point is Point.LEAD_AFTER_TAKE) == took
    hinted = match.hinted().comment
    assert hinted.lit == move.cards and match.comment.lit in ((), move.cards)
    for lang in LANGS:
        assert all(card_label(card, lang) in say(told.explained, lang) for card in move.cards)
        assert not re.search(
            UNTAUGHT, say((guide_line(match.game, 0), match.comment.words, hinted.words), lang, 0)
        )
    return told


def test_there_are_several_deals_each_of_a_whole_pack():
    assert len({deal.position for deal in FIRST_DEALS}) >= 4
    for deal in FIRST_DEALS:
        assert sorted(sum(deal.position.hands, deal.position.deck)) == sorted(pack(36))


@EVERY_DEAL
def test_following_the_guide_shows_each_point_explains_it_once_and_wins_soon(deal):
    match, told = begun(deal), []
    while match.on_turn:
        assert len(match.game.position.hands[0]) <= MAX_CARDS
        told.append(check_against_the_essentials(match))
        match = match.played(told[-1].move)
    assert match.durak == 1 and len(told) <= MAX_DECISIONS
    assert sorted(each.point for each in told if each.unasked == each.explained) == sorted(SHOWN)
    assert all(each.unasked for each in told[:NAMED_MOVES])
    assert not any(each.unasked for each in told[-4:])
    assert commonest_deviation(match.game, 0) is None


@EVERY_DEAL
def test_the_guide_keeps_to_the_essentials_when_the_learner_deviations(deal):
    for rng in map(Random, range(4)):
        match = begun(deal)
        while match.on_turn:
            advised = check_against_the_essentials(match).move
            match = match.played(
                rng.choice(legal_moves(match.game.position)) if rng.random() < 0.4 else advised
            )
        assert match.over


@pytest.mark.parametrize(("deck", "advised"), [(6, "pass"), (0, "attack AD")])
def test_an_ace_is_kept_while_the_deck_lasts_as_the_sheet_says(deck, advised):
    game = read_game({"trump": "H", "hands": ["AD 7C", 5], "deck": deck, "table": "9S/AS"})
    assert guidance(game).move == read_move(advised)


def test_the_next_guided_game_has_another_deal():
    for rng in map(Random, range(20)):
        first = guided_game(rng)
        assert Solo(games.guided_game(ME, rng, first.table.match)).game.start != first.game.start


@pytest.mark.parametrize(
    ("table", "move", "deviation", "said"),
    [
        ("8S", "take", "took", "your 9♠ would have beaten that card"),
        ("8S", "beat 8S with 6H", "spent_trump", "the 9♠ would have saved you a trump"),
        ("", "attack KC", "led_high", "the 9♠ would have saved you a strong card"),
        ("", "attack 10D", None, "Get rid of your cards|draw back up"),
        ("AS", "take", None, "draw back up"),
    ],
)
def test_a_deviation_gets_a_kind_word(table, move, deviation, said):
    seats = {"hands": ["6H 9S 10D KC", 5], "attacker": int(bool(table)), "table": table}
    game = read_game({"trump": "H", "deck": "rest", **seats})
    game = from_position(game, Level.SIMPLE, Random(0)).played(read_move(move)).game
    assert commonest_deviation(game, 0) == deviation
    assert re.search(said, say(guide_line(game, 0)))

from random import Random

import pytest

from trainer.engine import Impossible, Rules, Series, deal


@pytest.mark.parametrize(("players", "size"), [(2, 36), (5, 36), (6, 36), (4, 24), (6, 52)])
def test_six_cards_each_and_the_lowest_trump_leads(players, size):
    for seed in range(30):
        dealt = deal(Rules(pack=size), players, Random(seed), dealer=seed % players)
        position = dealt.position
        held = [card for hand in position.hands for card in hand if card.suit is position.trump]
        assert [len(hand) for hand in position.hands] == [6] * players
        assert len(position.deck) == size - 6 * players
        assert min(held) == dealt.lowest_trump in position.hands[position.attacker]
        assert position.defender == (position.attacker + 1) % players
        assert dealt.trump_card.suit is position.trump
        assert dealt.trump_card in (position.deck[-1:] or position.hands[dealt.dealer])


def test_a_deal_without_trumps_is_dealt_again():
    # Twelve cards miss all eight free trumps about once in fifty deals.
    assert 5 < sum(deal(Rules(), 2, Random(seed)).redeals for seed in range(1000)) < 45


@pytest.mark.parametrize(("players", "size"), [(1, 36), (7, 52), (5, 24)])
def test_too_few_or_too_many_players(players, size):
    with pytest.raises(Impossible, match=f"not {players}"):
        deal(Rules(pack=size), players, Random(0))


def test_the_durak_deals_next_and_a_draw_keeps_the_dealer():
    series = Series((0, 1, 2)).after(2)
    assert (series.players, series.dealer) == ((0, 1, 2), 2)
    assert series.after(None).dealer == 2


def test_elimination_runs_until_one_player_is_left():
    series = Series((0, 1, 2, 3), elimination=True).after(1)
    assert (series.players, series.dealer, series.winner) == ((0, 2, 3), 2, None)
    assert series.deal(Rules(), Random(0)).dealer == 1
    series = series.after(None).after(2)
    assert (series.players, series.dealer) == ((0, 2), 0)
    assert (series.after(0).winner, series.after(0).duraks) == (2, (1, None, 3, 0))

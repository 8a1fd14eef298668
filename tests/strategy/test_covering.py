from itertools import permutations
from random import Random

from trainer.engine import Pair, Position, Rules, Suit, pack
from trainer.strategy.covering import cost, covering


def test_the_cheapest_covering_agrees_with_trying_every_assignment():
    rng, trump, possible = Random(0), Suit.HEARTS, 0
    for _ in range(400):
        cards = rng.sample(pack(), 9)
        targets, hand = cards[: rng.randint(1, 3)], tuple(sorted(cards[3:]))
        found = covering(Position(Rules(), trump, ((), hand), table=tuple(map(Pair, targets))))
        ways = [
            way
            for way in permutations(hand, len(targets))
            if all(card.beats(target, trump) for card, target in zip(way, targets, strict=True))
        ]
        assert bool(ways) != bool(found.short)
        if ways:
            possible += 1
            assert cost(tuple(found.covers.values()), trump) == min(cost(way, trump) for way in ways)
        else:
            assert sum(any(card.beats(t, trump) for t in found.short) for card in hand) < len(found.short)
    assert 100 < possible < 300

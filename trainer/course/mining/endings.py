"""Random two-player endings with seat 0 on turn."""

from collections.abc import Iterator
from random import Random

from trainer.engine import Position, Rank, Rules, Suit, advance, legal_moves, pack

_HAND_SIZES = (2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6)
_VARIANTS = Rules.of("podkidnoy"), Rules.of("perevodnoy")


def endings(seed: int) -> Iterator[Position]:
    """Endless, and the same for the same seed. Some start in the middle of a bout."""
    rng = Random(seed)
    while True:
        position = _dealt(rng)
        for _ in range(rng.choice((0, 1, 1, 2, 2, 3))):
            if not position.over:
                position = advance(position, rng.choice(legal_moves(position)))
        if position.turn == 0 and all(position.hands) and len(legal_moves(position)) > 1:
            yield position


def _dealt(rng: Random) -> Position:
    # Ranks tend to leave a game together, so a real ending has few of them and is rich in pairs.
    ranks = rng.sample([rank for rank in Rank if rank >= Rank.SIX], rng.randint(4, 8))
    own = rng.choice(_HAND_SIZES)
    other = rng.choice([size for size in _HAND_SIZES if size % 2 == own % 2])  # cards are discarded in pairs
    cards = rng.sample([card for card in pack() if card.rank in ranks], own + other)
    hands = tuple(sorted(cards[:own])), tuple(sorted(cards[own:]))
    attacker = rng.randrange(2)
    return Position(rng.choice(_VARIANTS), rng.choice(list(Suit)), hands, (), attacker, 1 - attacker)

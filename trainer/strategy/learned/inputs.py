"""A `Sight` as the rows of the network's first layer that it switches on."""

from functools import cache
from typing import NamedTuple

from trainer.strategy.learned.sight import RANKS, TRUMPS, Places, Sight, Whose

_SIXES = sum(1 << RANKS * suit for suit in range(4))
_TRUMP, _PLAIN, _IN_SUIT = range(3)  # a rank has these three rows in each place


class Inputs(NamedTuple):
    whole: list[int]
    suits: list[list[int]]
    stage: int  # of the deck; each has its own later layers


def inputs(sight: Sight) -> Inputs:
    whole: list[int] = []
    suits: list[list[int]] = [[], [], []]
    for place, cards in enumerate(sight.places):
        if cards:
            whole += _rows(place, cards & TRUMPS, _TRUMP)
            for suit in suits:
                cards >>= RANKS
                whole += _rows(place, cards & TRUMPS, _PLAIN)
                suit += _rows(place, cards & TRUMPS, _IN_SUIT)
    first = 3 * RANKS * len(Places._fields)
    for size, value in _choices(sight):
        whole.append(first + (value if value < size else size - 1))
        first += size
    return Inputs(whole, suits, (sight.deck > 0) + (sight.deck > 4) + (sight.deck > 12))


@cache
def _rows(place: int, ranks: int, kind: int) -> tuple[int, ...]:
    return tuple(3 * (place * RANKS + rank) + kind for rank in range(RANKS) if ranks >> rank & 1)


@cache
def _of_a_rank(table: int, mine: int, theirs: int, unseen: int) -> tuple[int, int]:
    held = min(mine.bit_count(), 3) + 4 * bool(table)
    return 72, (held * 3 + min(theirs.bit_count(), 2)) * 3 + min(unseen.bit_count(), 2)


def _choices(sight: Sight) -> list[tuple[int, int]]:
    """Facts that have one value each, with the number of values."""
    places, counts, table, taking = sight.places, sight.counts, sight.table, sight.taking
    mine, theirs, unseen = places.mine, places.left | places.right, places.unseen
    state = 3 + taking if sight.turn is Whose.NOBODY else 2 if taking else not places.unbeaten
    return [
        *[
            _of_a_rank(
                table >> n & _SIXES and 1, mine >> n & _SIXES, theirs >> n & _SIXES, unseen >> n & _SIXES
            )
            for n in range(RANKS)
        ],
        (80, (sight.attacker * 4 + sight.defender) * 5 + state),
        (5, sight.turn),
        (14, 2 * sight.room + taking if table else 0),
        (5, places.unbeaten.bit_count()),
        (25, sight.deck),
        (25, sight.deck_after),
        *[(20, count) for count in counts],
        (21, max(0, 10 + counts[Whose.MINE] - counts[Whose.LEFT])),
        (7, sight.i_draw),
        (7, sight.left_draws),
        (46, 1 + sight.face_up_to * RANKS + sight.face_up if sight.deck else 0),
        (10, (mine & TRUMPS).bit_count()),
        (14, 2 * sight.playing + sight.teams),
        (4, 2 * sight.transfer + sight.defender_draws_last),
    ]

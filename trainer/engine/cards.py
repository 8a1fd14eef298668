"""Cards, packs, and which card beats which."""

from collections.abc import Iterable
from enum import IntEnum
from functools import cache
from typing import NamedTuple


class Suit(IntEnum):
    SPADES = 1
    HEARTS = 2
    DIAMONDS = 3
    CLUBS = 4

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def symbol(self) -> str:
        return "♠♥♦♣"[self - 1]

    def __str__(self) -> str:
        return self.letter


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]


class Card(NamedTuple):
    """Cards sort by rank, then by suit in the order S H D C."""

    rank: Rank
    suit: Suit

    def __repr__(self) -> str:
        return f"{self.rank!s}{self.suit.letter}"

    def beats(self, attack: "Card", trump: Suit) -> bool:
        if self.suit is attack.suit:
            return self.rank > attack.rank
        return self.suit is trump


Cards = tuple[Card, ...]


@cache
def pack(size: int = 36) -> Cards:
    """The highest `size` cards, lowest first."""
    return tuple(Card(rank, suit) for rank in Rank for suit in Suit)[-size:]


def by_cost(cards: Iterable[Card], trump: Suit) -> Cards:
    """Cheapest first: plain cards before trumps, then by rank."""
    return tuple(sorted(cards, key=lambda card: (card.suit is trump, card)))

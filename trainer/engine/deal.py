"""The deal: six cards each, the trump, who goes first, and a redeal when nobody holds a trump."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from trainer.engine.cards import Card, Cards, Suit, pack
from trainer.engine.game import Game
from trainer.engine.position import Position
from trainer.engine.possible import check_players
from trainer.engine.rules import HAND_SIZE, Rules


@dataclass(frozen=True, slots=True)
class Deal:
    position: Position
    dealer: int
    trump_card: Card  # under the deck, or in the dealer's hand when the whole pack is dealt
    lowest_trump: Card  # its holder goes first
    redeals: int

    @property
    def game(self) -> Game:
        shown = {self.trump_card, self.lowest_trump}.difference(self.position.deck)
        return Game.of(self.position, shown=tuple(shown))


def lowest_trump(hands: Sequence[Cards], trump: Suit) -> tuple[Card, int] | None:
    """The lowest trump in any hand with its holder's seat. None calls for a redeal."""
    held = ((card, seat) for seat, hand in enumerate(hands) for card in hand if card.suit is trump)
    return min(held, default=None)


def deal(rules: Rules, players: int, rng: Random, dealer: int = 0) -> Deal:
    check_players(rules, players)
    cards, dealt = list(pack(rules.pack)), players * HAND_SIZE
    redeals = 0
    while True:
        rng.shuffle(cards)
        # One card at a time from the dealer's left, so the last card dealt is the dealer's.
        hands = tuple(
            tuple(sorted(cards[(seat - dealer - 1) % players : dealt : players])) for seat in range(players)
        )
        trump = cards[-1].suit
        if first := lowest_trump(hands, trump):
            card, seat = first
            position = Position(rules, trump, hands, tuple(cards[dealt:]), seat, (seat + 1) % players)
            return Deal(position, dealer, cards[-1], card, redeals)
        redeals += 1

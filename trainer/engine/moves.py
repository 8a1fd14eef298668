"""The five kinds of move. A move is made by the seat on turn, and prints in the notation."""

from dataclasses import dataclass
from typing import ClassVar

from trainer.engine.cards import Card, Cards


@dataclass(frozen=True, slots=True, init=False, repr=False)
class _Laid:
    cards: Cards

    def __init__(self, card: Card, *more: Card) -> None:
        object.__setattr__(self, "cards", tuple(sorted((card, *more))))

    def __repr__(self) -> str:
        return " ".join([type(self).__name__.lower(), *map(str, self.cards)])


class Attack(_Laid):
    """A lead or a throw-in."""


class Transfer(_Laid):
    """The defender hands the attack on."""


@dataclass(frozen=True, slots=True, repr=False)
class Beat:
    target: Card
    card: Card

    @property
    def cards(self) -> Cards:
        return (self.card,)

    def __repr__(self) -> str:
        return f"beat {self.target} with {self.card}"


@dataclass(frozen=True, slots=True, repr=False)
class _Said:
    cards: ClassVar[Cards] = ()

    def __repr__(self) -> str:
        return type(self).__name__.lower()


class Take(_Said):
    """The defender gives up the bout."""


class Pass(_Said):
    """A thrower adds nothing."""


# Every move has `cards`: those that leave the hand.
Move = Attack | Beat | Transfer | Take | Pass

"""What the learner did at the table."""

from dataclasses import dataclass
from typing import Any, Literal

from trainer.engine import Attack, Beat, Card, Move, Pass, Show, Suit, Swap, Take, Transfer, pack

Zone = int | Literal["deck", "table", "discard", "loose", "palette"]
"""Where a card lies. A number is that seat's hand."""


@dataclass(frozen=True)
class Played:
    """A move was tried. The table does not know whether it is legal."""

    move: Move


@dataclass(frozen=True)
class Picked:
    cards: frozenset[Card]


@dataclass(frozen=True)
class Ordered:
    cards: tuple[Card, ...]


@dataclass(frozen=True)
class Tapped:
    """A card was tapped or, in the editor, a zone itself (`card` is None)."""

    card: Card | None
    zone: Zone


@dataclass(frozen=True)
class SeatPicked:
    seat: int


@dataclass(frozen=True)
class SuitPicked:
    suit: Suit


@dataclass(frozen=True)
class Pressed:
    id: str


Gesture = Played | Picked | Ordered | Tapped | SeatPicked | SuitPicked | Pressed

_CARDS = {str(card): card for card in pack(52)}
_SUITS = {suit.letter: suit for suit in Suit}


def read_gesture(sent: Any) -> Gesture | None:
    """The gesture that the browser sent, or None for anything that the table would never send."""
    try:
        return _gesture(sent)
    except (KeyError, TypeError):
        return None


def _gesture(sent: Any) -> Gesture | None:
    match sent:
        case {"kind": "attack", "cards": [_, *_] as codes}:
            return Played(Attack(*_cards(codes)))
        case {"kind": "transfer", "cards": [_, *_] as codes}:
            return Played(Transfer(*_cards(codes)))
        case {"kind": "beat", "target": target, "cards": [code]}:
            return Played(Beat(_CARDS[target], _CARDS[code]))
        case {"kind": "show", "cards": [code]}:
            return Played(Show(_CARDS[code]))
        case {"kind": "swap"}:
            return Played(Swap())
        case {"kind": "take"}:
            return Played(Take())
        case {"kind": "pass"}:
            return Played(Pass())
        case {"kind": "pick", "cards": [*codes]}:
            return Picked(frozenset(_cards(codes)))
        case {"kind": "order", "cards": [*codes]}:
            return Ordered(_cards(codes))
        case {"kind": "tap", "card": code, "zone": zone} if zone in _ZONES:
            return Tapped(None if code is None else _CARDS[code], zone)
        case {"kind": "seat", "seat": int(seat)} if seat in _ZONES:
            return SeatPicked(seat)
        case {"kind": "suit", "suit": letter}:
            return SuitPicked(_SUITS[letter])
        case {"kind": "press", "id": str(button)}:
            return Pressed(button)
    return None


_ZONES = (*range(6), "deck", "table", "discard", "loose", "palette")


def _cards(codes: Any) -> tuple[Card, ...]:
    return tuple(_CARDS[code] for code in dict.fromkeys(codes))

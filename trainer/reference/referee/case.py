"""A case: the position that the answers describe, how to judge it, and what may be shown of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from trainer.engine import Card, Message, Pair, Position, Rules, Suit, pack
from trainer.engine.notation.piles import Pile, fill
from trainer.language import Words
from trainer.reference.referee.findings import Finding

# Interviews seat everyone in the same way: Hare attacks Fox, and Bear sits on her left.
ATTACKER, DEFENDER, NEIGHBOUR = range(3)


@dataclass(frozen=True, slots=True)
class Laid:
    caption: Message
    cards: tuple[Card | Pair | None, ...]  # None is a back
    fan: bool = False


@dataclass(frozen=True, slots=True)
class Exhibit:
    """The facts as given. The cards that were made up to complete the position are never in it."""

    seats: Mapping[int, Sequence[Words]] = field(default_factory=dict)
    piles: Sequence[Laid] = ()
    trump: Suit | None = None
    notes: Sequence[Message] = ()


@dataclass(frozen=True, slots=True)
class Case:
    position: Position
    judge: Callable[[Position], Finding]
    exhibit: Exhibit
    customs: Sequence[str] = ()  # from the glossary
    fixed: Sequence[str] = ()  # switches under which the answers given would mean something else


def stage(
    rules: Rules,
    hands: Sequence[Pile],
    table: Iterable[Pair] = (),
    *,
    trump: Suit = Suit.HEARTS,
    deck: Pile | None = None,
    taking: bool = False,
) -> Position:
    """A position with made-up cards in place of counts. Whatever is left over is the discard."""
    setup = Position(rules, trump, (), table=tuple(table), taking=taking)
    held, stock = fill(list(hands), deck or [], setup.on_table, trump, rules.pack)
    return setup._replace(hands=held, deck=stock)


def beaten_pairs(rules: Rules, used: Iterable[Card]) -> list[Pair]:
    """Attacks with covers of their own suit, which stand whatever the trump."""
    spare = sorted(set(pack(rules.pack)).difference(used))
    suits = ([card for card in spare if card.suit is suit] for suit in Suit)
    return [Pair(*two) for cards in suits for two in zip(cards[::2], cards[1::2], strict=False)]


def other_suit(suit: Suit) -> Suit:
    return Suit(suit % len(Suit) + 1)


def note(kind: str, **facts: object) -> Message:
    return Message(f"referee-note-{kind}", **facts)

"""Two moves side by side, and ablations: how much of the better one's lead a feature accounts for."""

from collections.abc import Callable
from enum import IntEnum, auto
from math import log
from typing import NamedTuple

from trainer.caching import cached_property
from trainer.engine import Beat, Card, Cards, Message, Move, View, by_cost, lay_move
from trainer.strategy.covering import covering
from trainer.strategy.evaluation import afterstate, chance
from trainer.strategy.evaluation.afterstate import Afterstate
from trainer.strategy.evaluation.masks import mask
from trainer.strategy.ranking import proven_values
from trainer.strategy.tips import Tip


class Priority(IntEnum):
    """The order in which a player would give reasons."""

    DECISIVE = auto()  # going out, a defence that cannot hold, a trump
    SHARP = auto()  # a point of this very position
    PLAIN = auto()  # what anybody would say
    FINE = auto()  # a small edge


class Argument(NamedTuple):
    kind: str
    facts: dict[str, object]
    priority: Priority
    skill: str  # to practise
    tip: Tip | None = None
    weigh: Callable[[], float] | None = None  # how much of the lead goes with it, in log odds
    plan: Cards = ()  # it promises to throw in one of these next

    @property
    def praise(self) -> Message:
        return Message(f"reason-{self.kind}", **self.facts)

    @property
    def blame(self) -> Message:
        """It never names the better move's card, so that the learner can try again."""
        return Message(f"fault-{self.kind}", **self.facts)


def cards_spent(view: View, move: Move) -> Cards:
    """The cards that a move spends, cheapest first. A cover commits the cheapest ones for the rest too."""
    rest = covering(lay_move(view.guess(), move)).covers.values() if isinstance(move, Beat) else ()
    return by_cost((*move.cards, *rest), view.trump)


class Comparison:
    def __init__(self, view: View, better: Move, worse: Move) -> None:
        self.view, self.better, self.worse = view, better, worse
        self.position = view.guess()
        self.is_proven = better in proven_values(view)
        by_better, by_worse = cards_spent(view, better), cards_spent(view, worse)
        self.spent = tuple(card for card in by_better if card not in by_worse)
        self.saved = tuple(card for card in by_worse if card not in by_better)

    @cached_property
    def after_better(self) -> Afterstate:
        return afterstate(self.view, self.better)

    @cached_property
    def after_worse(self) -> Afterstate:
        return afterstate(self.view, self.worse)

    @cached_property
    def lead(self) -> float:
        return self.gap(self.after_better, self.after_worse)

    def gap(self, one: Afterstate, other: Afterstate) -> float:
        first, second = chance(one), chance(other)
        return log(first / (1 - first)) - log(second / (1 - second))

    def without(self, feature: Callable[[Afterstate], Afterstate]) -> float:
        """How much of the lead goes if both moves are played with this change."""
        return self.lead - self.gap(feature(self.after_better), feature(self.after_worse))

    def in_the_bout(self) -> float:
        """The part of the lead that would go if the bout ended at once."""
        return self.without(Afterstate.at_rest)

    def mask(self, cards: Cards) -> int:
        return mask(cards, self.view.trump)

    def worth(self, state: Afterstate, card: Card) -> float:
        """Of a card in hand, beside the weakest that could be there in its place."""
        weakest = self._spare[:1]
        return self.gap(state, state.exchanged(self.mask((card,)), self.mask(weakest))) if weakest else 0

    def trumps(self, cards: Cards) -> Cards:
        return tuple(card for card in cards if card.suit is self.view.trump)

    def without_twins(self, twins: Cards) -> float:
        """Each gives way to the card most like it that makes no pair."""
        held, spare, exchanges = {card.rank for card in self.view.hand}, {*self._spare}, []
        for twin in twins:
            if lone := [card for card in sorted(spare) if card.rank not in held and self._alike(card, twin)]:
                other = min(lone, key=lambda card: (abs(card.rank - twin.rank), card.suit is not twin.suit))
                held.add(other.rank)
                exchanges.append((self.mask((twin,)), self.mask((other,))))

        def parted(state: Afterstate) -> Afterstate:
            for twin, other in exchanges:
                state = state.exchanged(twin, other) if state.places.mine & twin else state
            return state

        return self.without(parted)

    def forgetting(self, cards: Cards) -> float:
        return self.without(lambda state: state.forgetting(self.mask(cards)))

    def _alike(self, card: Card, other: Card) -> bool:
        return (card.suit is self.view.trump) == (other.suit is self.view.trump)

    @cached_property
    def _spare(self) -> Cards:
        return by_cost((*self.view.unseen, *self.view.discard), self.view.trump)

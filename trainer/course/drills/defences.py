"""The ten questions of "Can you beat this?", from plain suits to transfers.

A `Defence` holds only what its answer depends on, so that ten of them make a short link.
"""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Literal, NamedTuple

from trainer.caching import cached
from trainer.course.drills import is_yes
from trainer.course.drills.dealer import CardFilter, Dealer
from trainer.course.exercise import Exercise
from trainer.course.questions.question import require
from trainer.engine import Card, Cards, Rank, Suit, TrainerError, read_cards, read_game, write_cards

Topic = Literal["suits", "trumps", "several", "transfer"]
_SKILLS = {"suits": "ranking", "trumps": "trump", "several": "beating", "transfer": "transfer"}
_HAND, _DECK = 6, 12


class Defence(NamedTuple):
    trump: Suit
    attack: Cards
    hand: Cards
    receiver: int | None = None  # if it asks for a transfer: how many cards the opponent holds

    @property
    def topic(self) -> Topic:
        if self.receiver is not None:
            return "transfer"
        if len(self.attack) > 1:
            return "several"
        return "trumps" if any(card.suit is self.trump for card in self.attack + self.hand) else "suits"


def write_defence(defence: Defence) -> str:
    """As `H-7S-6S.9S.KD`. Challenges that have been sent depend on this form."""
    trump, attack, hand, receiver = defence
    parts = [
        trump.letter,
        write_cards(attack),
        write_cards(hand),
        *([str(receiver)] if receiver is not None else []),
    ]
    return "-".join(parts).replace(" ", ".")


def read_defence(word: str) -> Defence:
    """Raises `ValueError` or `TrainerError` for a word that is not one, or an impossible position."""
    letter, attack, hand, *receiver = word.replace(".", " ").split("-")
    [trump] = (suit for suit in Suit if suit.letter == letter)
    defence = Defence(trump, read_cards(attack), read_cards(hand), int(receiver[0]) if receiver else None)
    _ = exercise_of(defence).question
    return defence


@cached(megabytes=2)
def exercise_of(defence: Defence) -> Exercise:
    """The learner defends at seat 0, and the cards that do not matter are any cards."""
    trump, attack, hand, receiver = defence
    position = {"trump": trump.letter, "attacker": 1, "table": write_cards(attack)}
    if receiver is None:
        position |= {"hands": [write_cards(hand), _HAND - len(attack)], "deck": _DECK}
    else:
        position |= {"hands": [write_cards(hand), receiver], "rules": "perevodnoy"}
    return Exercise(
        ask="defend" if receiver is None else "transfer",
        game=read_game(position),
        trains=_SKILLS[defence.topic],
        difficulty=1 if defence.topic in ("suits", "trumps") else 2,
    )


def deal_ten_defences(rng: Random) -> tuple[Defence, ...]:
    """Ten questions, easiest first. Three that introduce an idea are "yes". Three or four others are "no"."""
    possible = rng.sample([False] * 3 + [True] * 3 + [rng.random() < 0.5], 7).pop
    plan: list[tuple[Callable[[Dealer], Defence], bool]] = [
        (partial(_in_suit, ranks=range(Rank.SEVEN, Rank.TEN)), True),
        (partial(_in_suit, ranks=range(Rank.TEN, Rank.QUEEN)), possible()),
        (partial(_in_suit, ranks=range(Rank.QUEEN, Rank.ACE)), possible()),
        (_by_a_low_trump, True),
        (_against_a_trump, possible()),
        (partial(_several, count=2, trumps=0), possible()),
        (partial(_several, count=2, trumps=1), possible()),
        (partial(_several, count=3, trumps=2), possible()),
        (partial(_transfer, count=1), True),
        (partial(_transfer, count=2), possible()),
    ]
    return tuple(_dealt(recipe, rng, wanted) for recipe, wanted in plan)


def _dealt(recipe: Callable[[Dealer], Defence], rng: Random, wanted: bool) -> Defence:
    while True:
        try:
            defence = recipe(Dealer(rng))
            if is_yes(exercise_of(defence)) is wanted:
                return defence
        except TrainerError:  # the deal ran out of fitting cards
            continue


def _in_suit(dealer: Dealer, ranks: range) -> Defence:
    """The hand has no trump. Its distractors are a lower card of the suit and a higher one of another."""
    target = dealer.one(lambda card: dealer.plain(card) and card.rank in ranks)
    hand = (
        dealer.one(lambda card: card.suit is target.suit and card.rank < target.rank),
        dealer.one(lambda card: _is_useless(dealer, card, (target,)) and card.rank > target.rank),
        *dealer.some(dealer.rng.randint(0, 1), _in_suit_of(target)),
    )
    return _filled(dealer, (target,), hand, 4)


def _by_a_low_trump(dealer: Dealer) -> Defence:
    target = dealer.one(lambda card: dealer.plain(card) and card.rank >= Rank.KING)
    lower = dealer.one(lambda card: card.suit is target.suit and card.rank < target.rank)
    return _filled(dealer, (target,), (lower, dealer.one(_trump(dealer, below=Rank.NINE))), 5)


def _against_a_trump(dealer: Dealer) -> Defence:
    target = dealer.one(lambda card: not dealer.plain(card) and Rank.EIGHT <= card.rank <= Rank.QUEEN)
    ace = dealer.one(lambda card: dealer.plain(card) and card.rank is Rank.ACE)
    lower = dealer.one(_trump(dealer, below=target.rank))
    return _filled(dealer, (target,), (ace, lower, dealer.one(_trump(dealer))), 5)


def _several(dealer: Dealer, count: int, trumps: int) -> Defence:
    """A card of each attacking suit, which may be too low. At least one card can be beaten."""
    first = dealer.one(lambda card: dealer.plain(card) and Rank.EIGHT <= card.rank <= Rank.KING)
    attack = (first, *dealer.some(count - 1, lambda card: dealer.plain(card) and card.rank == first.rank))
    hand = dealer.some(dealer.rng.randint(min(trumps, 1), trumps), _trump(dealer))
    hand += tuple(dealer.one(_in_suit_of(target)) for target in attack)
    works = [card for card in hand if any(card.beats(target, dealer.trump) for target in attack)]
    require(0 < len(works) <= count, "beatable")
    return _filled(dealer, attack, hand, _HAND)


def _transfer(dealer: Dealer, count: int) -> Defence:
    """Nothing in the hand beats the attack. The opponent may be one card short."""
    first = dealer.one(lambda card: dealer.plain(card) and Rank.EIGHT <= card.rank <= Rank.QUEEN)
    same = [dealer.one(lambda card: dealer.plain(card) and card.rank == first.rank) for _ in range(count)]
    defence = _filled(dealer, (first, *same[1:]), (same[0],), 4)
    return defence._replace(receiver=dealer.rng.randint(2, 3) if count > 1 else 4)


def _in_suit_of(target: Card) -> CardFilter:
    return lambda card: card.suit is target.suit


def _trump(dealer: Dealer, below: int = Rank.ACE + 1) -> CardFilter:
    return lambda card: not dealer.plain(card) and card.rank < below


def _is_useless(dealer: Dealer, card: Card, attack: Cards) -> bool:
    return not any(card.beats(target, dealer.trump) or card.rank == target.rank for target in attack)


def _filled(dealer: Dealer, attack: Cards, hand: Cards, size: int) -> Defence:
    hand += dealer.some(size - len(hand), lambda card: _is_useless(dealer, card, attack))
    return Defence(dealer.trump, attack, tuple(sorted(hand)))

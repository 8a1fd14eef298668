"""The moves open to the seat on turn. `refusal` says why any other is not."""

from functools import cache
from itertools import combinations, groupby

from trainer.engine.cards import Card, Cards, Suit, pack
from trainer.engine.moves import Attack, Beat, Move, Pass, Take, Transfer
from trainer.engine.position import Position

# Moves are immutable and few, so each is built once.
_attack, _transfer = cache(Attack), cache(Transfer)
_TAKE, _PASS = Take(), Pass()


def legal_moves(position: Position) -> list[Move]:
    seat = position.turn
    if seat is None:
        return []
    hand = position.hands[seat]
    if not position.table:
        if position.rules.several_at_once:
            return [_attack(*cards) for cards in _sets_of_a_rank(hand, position.limit)]
        return list(map(_attack, hand))
    if seat == position.defender:
        return _defences(position, hand)
    return _throw_ins(position, hand)


def throw_ins_allowed(position: Position) -> bool:
    return position.rules.throw_in != "nobody" and (position.rules.add_after_take or not position.taking)


def transfers_allowed(position: Position) -> bool:
    return position.rules.transfer and (position.rules.early_transfer or not position.before_first_discard)


def _defences(position: Position, hand: Cards) -> list[Move]:
    moves: list[Move] = []
    for target, cover in position.table:
        if cover is None:
            moves += filter(None, map(_covers(target, position.trump).get, hand))
    if position.rules.transfer:
        moves += _transfers(position, hand)
    moves.append(_TAKE)
    return moves


@cache
def _covers(target: Card, trump: Suit) -> dict[Card, Beat]:
    return {card: Beat(target, card) for card in pack(52) if card.beats(target, trump)}


def _transfers(position: Position, hand: Cards) -> list[Move]:
    receiver, laid = position.left_of(position.defender), len(position.table)
    if receiver is None or len(position.unbeaten) < laid or not transfers_allowed(position):
        return []
    room, ranks = len(position.hands[receiver]) - laid, position.table_ranks
    matching = tuple([card for card in hand if ranks == {card.rank}])
    most = room if position.rules.several_at_once else min(room, 1)
    return [_transfer(*cards) for cards in _sets_of_a_rank(matching, most)]


def _throw_ins(position: Position, hand: Cards) -> list[Move]:
    ranks = position.table_ranks
    moves: list[Move] = []
    for card in hand:
        if card.rank in ranks:
            moves.append(_attack(card))
    if moves and throw_ins_allowed(position) and len(position.table) < position.limit:
        return [*moves, _PASS]
    return [_PASS]


def _sets_of_a_rank(hand: Cards, most: int) -> list[Cards]:
    groups = [tuple(group) for _, group in groupby(hand, key=lambda card: card.rank)]
    return [
        cards
        for group in groups
        for size in range(1, min(most, 4) + 1)
        for cards in combinations(group, size)
    ]

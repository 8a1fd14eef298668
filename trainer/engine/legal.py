"""The moves open to the seat on turn. `refusal` says why any other is not."""

from functools import cache
from itertools import combinations, groupby

from trainer.engine.cards import Cards
from trainer.engine.moves import Attack, Beat, Move, Pass, Take, Transfer
from trainer.engine.position import Position

# Moves are immutable and few, so each is built once.
_attack, _beat, _transfer = cache(Attack), cache(Beat), cache(Transfer)
_TAKE, _PASS = Take(), Pass()


def legal_moves(position: Position) -> list[Move]:
    seat = position.turn
    if seat is None:
        return []
    hand = position.hands[seat]
    if not position.table:
        if position.rules.several_at_once:
            return [_attack(*cards) for cards in _sets_of_a_rank(hand, position.limit)]
        return [_attack(card) for card in hand]
    if seat == position.defender:
        return _defences(position, hand)
    return _throw_ins(position, hand)


def throw_ins_allowed(position: Position) -> bool:
    return position.rules.throw_in != "nobody" and (position.rules.add_after_take or not position.taking)


def transfers_allowed(position: Position) -> bool:
    return position.rules.transfer and (position.rules.early_transfer or not position.before_first_discard)


def _defences(position: Position, hand: Cards) -> list[Move]:
    unbeaten, trump = position.unbeaten, position.trump
    moves: list[Move] = [
        _beat(target, card) for target in unbeaten for card in hand if card.beats(target, trump)
    ]
    if transfers_allowed(position) and len(unbeaten) == len(position.table):
        receiver = position.left_of(position.defender)
        room = 0 if receiver is None else len(position.hands[receiver]) - len(unbeaten)
        ranks = position.table_ranks
        matching = tuple([card for card in hand if ranks == {card.rank}])
        most = room if position.rules.several_at_once else min(room, 1)
        moves += [_transfer(*cards) for cards in _sets_of_a_rank(matching, most)]
    moves.append(_TAKE)
    return moves


def _throw_ins(position: Position, hand: Cards) -> list[Move]:
    ranks = position.table_ranks
    moves: list[Move] = [_attack(card) for card in hand if card.rank in ranks]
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

"""Making a move, and what happens when a bout ends."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from trainer.engine.cards import Card, Cards
from trainer.engine.moves import Attack, Beat, Move, Pass, Take, Transfer
from trainer.engine.position import Pair, Position
from trainer.engine.refusal import IllegalMove, refusal
from trainer.engine.rules import HAND_SIZE

_NOBODY: frozenset[int] = frozenset()
# A named tuple's own constructor costs as much as the rest of a move.
_pair = cache(Pair)
_position: Callable[[tuple[object, ...]], Position] = partial(tuple.__new__, Position)


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises `IllegalMove` with the reason."""
    if refused := refusal(position, move):
        raise IllegalMove(move, refused)
    return advance(position, move)


def advance(position: Position, move: Move) -> Position:
    """`play` without the check, for a move that came from `legal_moves`."""
    if type(move) is Pass and len(position.hands) == 2:  # nobody else to ask
        return end_bout(position)
    rules, trump, hands, deck, attacker, defender, table, taking, passed = position
    if type(move) is Attack or type(move) is Pass:
        seat = position.turn if passed else attacker
        assert seat is not None
    else:
        seat, passed = defender, _NOBODY
    if type(move) is Pass:
        passed |= {seat}
    elif type(move) is Take:
        taking = True
    elif type(move) is Beat:
        hands, index = _without(hands, seat, move.card), table.index((move.target, None))
        table = (*table[:index], _pair(move.target, move.card), *table[index + 1 :])
    else:
        for card in move.cards:
            hands, table = _without(hands, seat, card), (*table, _pair(card))
        if type(move) is Transfer:
            receiver = position.left_of(seat)
            assert receiver is not None
            attacker, defender = seat, receiver
    after = _position((rules, trump, hands, deck, attacker, defender, table, taking, passed))
    # A throw-in can end the bout too: its thrower goes out, and the rest have passed.
    return end_bout(after) if passed and after.turn is None else after


def _without(hands: tuple[Cards, ...], seat: int, card: Card) -> tuple[Cards, ...]:
    changed, hand = list(hands), list(hands[seat])
    hand.remove(card)
    changed[seat] = tuple(hand)
    return tuple(changed)


def draw_order(position: Position) -> list[int]:
    seats, last = len(position.hands), position.rules.defender_draws_last
    return list(_draw_order(seats, position.attacker, position.defender, last))


@cache
def _draw_order(seats: int, attacker: int, defender: int, defender_last: bool) -> tuple[int, ...]:
    others = [seat % seats for seat in range(attacker + 1, attacker + seats) if seat % seats != defender]
    return (attacker, *others, defender) if defender_last else (attacker, defender, *others)


def draws(position: Position) -> dict[int, Cards]:
    """What each seat would draw, in order, if the bout ended now. Those who get nothing are left out."""
    deck, drawn = position.deck, {}
    for seat in draw_order(position):
        wanted = HAND_SIZE - len(position.hands[seat])
        if wanted > 0 and position.taking and seat == position.defender:
            wanted -= len(position.on_table)
        if wanted > 0 and deck:
            drawn[seat], deck = deck[:wanted], deck[wanted:]
    return drawn


def end_bout(position: Position) -> Position:
    """Clear the table as if every thrower had passed, draw, and hand on the lead."""
    rules, trump, held, deck, _, defender, _, taking, _ = position
    hands = list(held)
    if taking:
        hands[defender] = tuple(sorted(hands[defender] + position.on_table))
    if deck:
        for seat, cards in draws(position).items():
            hands[seat], deck = tuple(sorted(hands[seat] + cards)), deck[len(cards) :]
    # Clockwise from the seat that would lead if nobody were out.
    first, seats = defender + (taking or not hands[defender]), len(hands)
    playing: Sequence[int] = range(first, first + seats)
    if not deck and not all(hands):
        playing = [seat for seat in playing if hands[seat % seats]]
        if len(playing) < 2:
            return Position(rules, trump, tuple(hands))
    leader, target = playing[0] % seats, playing[1] % seats
    return _position((rules, trump, tuple(hands), deck, leader, target, (), False, _NOBODY))

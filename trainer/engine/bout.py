"""Making a move, and what happens when a bout ends."""

from trainer.engine.cards import Cards
from trainer.engine.moves import Attack, Beat, Move, Pass, Transfer
from trainer.engine.position import Pair, Position
from trainer.engine.refusal import IllegalMove, refusal
from trainer.engine.rules import HAND_SIZE

_NOBODY: frozenset[int] = frozenset()


def play(position: Position, move: Move) -> Position:
    """The position after the move. Raises `IllegalMove` with the reason."""
    if refused := refusal(position, move):
        raise IllegalMove(move, refused)
    return advance(position, move)


def advance(position: Position, move: Move) -> Position:
    """`play` without the check, for a move that came from `legal_moves`."""
    rules, trump, hands, deck, attacker, defender, table, taking, passed = position
    seat = position.turn
    assert seat is not None
    if cards := move.cards:
        kept = tuple([card for card in hands[seat] if card not in cards])
        hands = (*hands[:seat], kept, *hands[seat + 1 :])
    if isinstance(move, Attack):
        table += tuple(map(Pair, cards))
    elif isinstance(move, Pass):
        passed |= {seat}
    else:
        passed = _NOBODY
        if isinstance(move, Beat):
            index = table.index(Pair(move.target))
            table = (*table[:index], Pair(move.target, move.card), *table[index + 1 :])
        elif isinstance(move, Transfer):
            receiver = position.left_of(seat)
            assert receiver is not None
            attacker, defender, table = seat, receiver, table + tuple(map(Pair, cards))
        else:
            taking = True
    after = Position(rules, trump, hands, deck, attacker, defender, table, taking, passed)
    # A throw-in can end the bout too: its thrower goes out, and the rest have passed.
    return end_bout(after) if passed and after.turn is None else after


def draw_order(position: Position) -> list[int]:
    seats, attacker, defender = len(position.hands), position.attacker, position.defender
    others = [seat % seats for seat in range(attacker + 1, attacker + seats) if seat % seats != defender]
    if position.rules.defender_draws_last:
        return [attacker, *others, defender]
    return [attacker, defender, *others]


def draws(position: Position) -> dict[int, Cards]:
    """What each seat would draw, in order, if the bout ended now. Those who get nothing are left out."""
    deck, drawn = position.deck, {}
    for seat in draw_order(position):
        picked_up = len(position.on_table) if position.taking and seat == position.defender else 0
        wanted = HAND_SIZE - len(position.hands[seat]) - picked_up
        if wanted > 0 and deck:
            drawn[seat], deck = deck[:wanted], deck[wanted:]
    return drawn


def end_bout(position: Position) -> Position:
    """Clear the table as if every thrower had passed, draw, and hand on the lead."""
    hands, deck, defender = list(position.hands), position.deck, position.defender
    if position.taking:
        hands[defender] = tuple(sorted(hands[defender] + position.on_table))
    if deck:
        for seat, cards in draws(position).items():
            hands[seat], deck = tuple(sorted(hands[seat] + cards)), deck[len(cards) :]
    cleared = Position(position.rules, position.trump, tuple(hands), deck)
    leader = defender if hands[defender] and not position.taking else cleared.left_of(defender)
    target = None if leader is None else cleared.left_of(leader)
    if leader is None or target is None:
        return cleared
    return Position(position.rules, position.trump, cleared.hands, deck, leader, target)

"""What a move did, as the whole table saw it."""

from trainer.engine import Attack, Beat, Message, Move, Pass, Position, Who, advance


def narrate(before: Position, move: Move) -> tuple[Message, ...]:
    """A legal move in words, then how the bout and the game ended if they did."""
    after = advance(before, move)
    assert before.turn is not None
    seat = Who(before.turn)
    if isinstance(move, Attack):
        told = Message("told-throw-in" if before.table else "told-lead", seat=seat, cards=move.cards)
    elif isinstance(move, Beat):
        told = Message("told-beat", seat=seat, target=move.target, card=move.card)
    elif move.cards:
        told = Message("told-transfer", seat=seat, cards=move.cards, receiver=Who(after.defender))
    else:
        told = Message("told-pass" if isinstance(move, Pass) else "told-take", seat=seat)
    if after.table:
        return (told,)
    # The last pass goes without saying.
    return (*([told] if move.cards else []), *_ending(before, after, len(move.cards)))


def _ending(before: Position, after: Position, added: int) -> list[Message]:
    count = len(before.on_table) + added
    told = [
        Message("told-picked-up" if before.taking else "told-discard", seat=Who(before.defender), count=count)
    ]
    if after.over:
        return [
            *told,
            Message("told-draw") if after.durak is None else Message("told-durak", seat=Who(after.durak)),
        ]
    if before.deck and not after.deck:
        told.append(Message("told-deck-empty"))
    return [*told, Message("told-next-lead", seat=Who(after.attacker))]

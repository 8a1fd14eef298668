"""Moves as phrases, for use inside other messages."""

from collections.abc import Sequence

from trainer.engine import Attack, Beat, Message, Move, Position, Show


def move_phrase(position: Position, *moves: Move) -> Message:
    """Distinguishes a lead from a throw-in. Several moves of one kind make one phrase."""
    kind = "lead" if isinstance(moves[0], Attack) and not position.table else type(moves[0]).__name__.lower()
    targets = tuple(move.target for move in moves if isinstance(move, Beat))
    cards = tuple(card for move in moves for card in ((move.card,) if isinstance(move, Show) else move.cards))
    return Message("advice-move-phrase", kind=kind, cards=cards, targets=targets)


def choice_phrase(position: Position, moves: Sequence[Move]) -> Message:
    """Alternative moves. Those that differ only in their one card are grouped."""
    groups: dict[object, list[Move]] = {}
    for move in moves:
        alike = (type(move), move.target if isinstance(move, Beat) else None)
        groups.setdefault(alike if len(move.cards) == 1 else move, []).append(move)
    said = [
        Message(
            "advice-move-phrase-any",
            **move_phrase(position, group[0]).args | {"cards": tuple(move.cards[0] for move in group)},
        )
        if len(group) > 1
        else move_phrase(position, group[0])
        for group in groups.values()
    ]
    return said[0] if len(said) == 1 else Message("advice-either", one=said[0], other=said[1])

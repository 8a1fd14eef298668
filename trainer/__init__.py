"""Durak as a library: deal, read a position, list and play moves, explain, solve and draw.

Only these names are public, and they keep working from release to release. See docs/library.md.
"""

from trainer.api import Picture, deal, draw, explain, play, read_position, solve
from trainer.engine import Card, IllegalMove, Move, Position, TrainerError, legal_moves, write_position

__all__ = [
    "Card", "IllegalMove", "Move", "Picture", "Position", "TrainerError", "deal", "draw", "explain",
    "legal_moves", "play", "read_position", "solve", "write_position",
]  # fmt: skip

"""A presentation on the table: on the projector with its controls, in a live room, and on a pupil's phone."""

from trainer.screens.board.phone import pupil_table
from trainer.screens.board.projector import board_after, projector_scene
from trainer.screens.board.room import room_board, slip_counts
from trainer.screens.board.scene import unlabelled

__all__ = ["board_after", "projector_scene", "pupil_table", "room_board", "slip_counts", "unlabelled"]

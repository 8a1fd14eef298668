"""The projector board. `run_board` is the whole loop; `slide_scene` is the picture without the controls."""

from trainer.web.board.places import keep_board, kept_board
from trainer.web.board.running import run_board
from trainer.web.board.scene import as_asked, opening_scene, slide_heading, slide_scene, unlabelled

__all__ = [
    "as_asked",
    "keep_board",
    "kept_board",
    "opening_scene",
    "run_board",
    "slide_heading",
    "slide_scene",
    "unlabelled",
]

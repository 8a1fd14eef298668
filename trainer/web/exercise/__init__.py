"""An exercise on the table. `sit` is the whole loop; the board and the live class use its two halves."""

from trainer.web.exercise.scene import TONES, answer_of, choice_among, frames_of, rules_badge, scene_of
from trainer.web.exercise.sitting import NEXT, sit

__all__ = ["NEXT", "TONES", "answer_of", "choice_among", "frames_of", "rules_badge", "scene_of", "sit"]

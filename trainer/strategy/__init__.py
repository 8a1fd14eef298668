"""Playing well: the solver, the tips, computer players, the coach and the review. Facts, never sentences."""

from trainer.strategy.simple import simple_move

__all__ = ["simple_move"]

"""What a learner knows, and what they should see next."""

from trainer.progress.learner import Learner

__all__ = ["Learner"]

"""Which computer levels a learner has beaten."""

from trainer.progress.learner import Learner
from trainer.strategy import Level


def record_win(learner: Learner, level: Level) -> None:
    learner.record_score(f"beat-{level}", 1)


def next_level(learner: Learner) -> Level:
    """The one above the highest beaten. The master stays the one to beat."""
    bests, levels = learner.bests(), list(Level)
    highest = max((place for place, level in enumerate(levels) if f"beat-{level}" in bests), default=-1)
    return levels[min(highest + 1, len(levels) - 1)]

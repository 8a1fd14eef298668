"""Where in the course somebody should start, from a few answers. Each question is the one that tells most."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import log, prod
from typing import NamedTuple

from trainer.progress.learner import Learner

NAME = "placement"  # of the way, and of the best score, which is one more than the stages known
MOST_QUESTIONS = 12


class Stage(NamedTuple):
    asked: tuple[str, ...]  # in turn
    also: tuple[str, ...] = ()  # skills that come with those
    careless: float = 0.1  # how often somebody who knows it still misses
    lucky: float = 0.35  # how often somebody who does not is right


# Whoever knows a stage is taken to know those before it. Their number is stored, so new ones go at the end.
STAGES = (
    Stage(("trump", "ranking"), ("cards",), lucky=0.25),
    Stage(("beating",), lucky=0.25),
    Stage(("throwing_in", "bout")),
    Stage(("limit", "drawing", "ending", "first_move")),
    Stage(("transfer", "variants"), ("table_talk",)),
    Stage(("save_trumps", "lead_low"), ("throw_in_carefully", "press_short_hand")),
    Stage(("endgame", "track_cards"), careless=0.2, lucky=0.15),
)
_SURE = 0.93

Answers = Sequence[tuple[str, bool]]  # each skill asked, and whether the answer was right


def stages_known(answers: Answers) -> int:
    """Starting too high is the worse mistake, so it errs low."""
    return next(count for count, share in enumerate(accumulate(_belief(answers))) if share >= 0.4)


def is_settled(answers: Answers) -> bool:
    return len(answers) >= MOST_QUESTIONS or max(_belief(answers)) >= _SURE


def next_skill(answers: Answers) -> str:
    belief = _belief(answers)

    def doubt_after(stage: Stage) -> float:
        doubt = 0.0
        for right in (True, False):
            joint = [share * _chance(stage, known, right) for known, share in enumerate(belief)]
            doubt -= sum(each * log(each / sum(joint)) for each in joint)
        return doubt

    asked = min(STAGES, key=doubt_after).asked
    return asked[sum(skill in asked for skill, _ in answers) % len(asked)]


def skills_of(stages: Iterable[Stage]) -> list[str]:
    return [skill for stage in stages for skill in (*stage.also, *stage.asked)]


def skills_known(learner: Learner) -> list[str]:
    return skills_of(STAGES[: max(learner.bests().get(NAME, 0) - 1, 0)])


def _belief(answers: Answers) -> list[float]:
    """By the number of stages known."""
    asked = [(stage, right) for skill, right in answers for stage in STAGES if skill in stage.asked]
    weights = [
        prod(_chance(stage, known, right) for stage, right in asked) for known in range(len(STAGES) + 1)
    ]
    return [weight / sum(weights) for weight in weights]


def _chance(stage: Stage, known: int, right: bool) -> float:
    chance = 1 - stage.careless if STAGES.index(stage) < known else stage.lucky
    return chance if right else 1 - chance

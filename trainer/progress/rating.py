"""One Elo scale for learners and exercises."""

import math

from trainer.course import PLAY_SKILLS

START = 1000.0
AIM = 0.75  # the share of first tries that practice should let a learner get right

_EASIEST_RULE, _EASIEST_TIP, _EASIEST_ENDGAME = 700, 900, 1050
_STEP = 150  # between difficulties


def level(skill: str, difficulty: int) -> int:
    """The rating of an exercise."""
    easiest = (
        _EASIEST_RULE
        if skill not in PLAY_SKILLS
        else _EASIEST_ENDGAME
        if skill == "endgame"
        else _EASIEST_TIP
    )
    return easiest + _STEP * (difficulty - 1)


def chance(rating: float, level: float) -> float:
    """That a learner with this rating is right at the first try."""
    return 1 / (1 + 10 ** ((level - rating) / 400))


def aimed_at(rating: float) -> float:
    """The level at which the chance is `AIM`."""
    return rating - 400 * math.log10(AIM / (1 - AIM))


def moved(rating: float, rated: int, level: float, right: bool) -> float:
    """The rating after one more try. It moves fast while there are few tries to go by."""
    pace = max(24, 120 / (1 + rated / 25))
    return rating + pace * (right - chance(rating, level))

"""SIMULATION, not people: finding a planted misconception, and aiming at three right in four."""

from contextlib import closing
from itertools import islice
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import Measurement
from benchmarks._learners import able, misled, practice
from trainer.course import SLIPS
from trainer.store import Store

WITHIN = 20  # questions
EACH = 5  # learners for each misconception
COMMONEST = (
    "rank_order", "missed_trump", "wrong_suit", "first_move", "next_lead", "rank_not_on_table",
    "limit_reached", "draw_order", "going_out", "transfer_after_cover", "trump_needed", "missed_cover_rank",
    "cover_order", "transfer_short_hand",
)  # fmt: skip
# Rule misconceptions that the survey comes to later, or takes in along the way.
OTHERS = (
    "too_low", "missed_cover", "hopeless_defence", "missed_throw_in", "limit_count", "draw_count",
    "direction", "transfer_rank", "missed_transfer", "no_transfers", "next_deal", "trump_suit",
)  # fmt: skip
UNSURVEYED = ("card_names", "pick_up", "thrower_order")


class Course(NamedTuple):
    """One simulated learner's first forty questions."""

    named_at: dict[str, int]  # each misconception that the model named, and at which question
    later_skills: list[str]  # of the second twenty


def run() -> list[Measurement]:
    with TemporaryDirectory() as folder, closing(Store(Path(folder))) as store:
        controls = [follow(store, f"control {n}", None) for n in range(6 * EACH)]
        alarms = sum(any(at <= WITHIN for at in course.named_at.values()) for course in controls)
        return [
            *_planted(store, f"one of the {len(COMMONEST)} commonest", COMMONEST, controls, share=0.8),
            *_planted(store, f"one of {len(OTHERS)} others", OTHERS, controls, share=None),
            _unsurveyed(store),
            Measurement(f"no misconception: one is named within {WITHIN}", f"{alarms} of {len(controls)}"),
            *(_aim(store, strength) for strength in (950, 1150, 1350, 1550)),
        ]


def follow(store: Store, name: str, slip: str | None) -> Course:
    course = Course({}, [])
    questions = islice(practice(store, name, misled(slip)), 2 * WITHIN)
    for number, (learner, exercise, _) in enumerate(questions, 1):
        for named in learner.profile().misconceptions:
            course.named_at.setdefault(named, number)
        if number > WITHIN:
            course.later_skills.append(exercise.skill)
    return course


def _planted(
    store: Store, what: str, slips: tuple[str, ...], controls: list[Course], share: float | None
) -> list[Measurement]:
    courses = [(slip, follow(store, f"{slip} {n}", slip)) for slip in slips for n in range(EACH)]
    found = [(slip, course) for slip, course in courses if course.named_at.get(slip, 99) <= WITHIN]
    at = median(course.named_at[slip] for slip, course in found)
    after = mean(course.later_skills.count(SLIPS[slip]) for slip, course in found)
    usual = mean(control.later_skills.count(SLIPS[slip]) for slip, _ in found for control in controls)
    return [
        Measurement(
            f"{what}: named within {WITHIN} questions",
            f"{len(found)} of {len(courses)}, median at question {at:g}",
            f"≥ {share:.0%}" if share else "",
            len(found) >= (share or 0) * len(courses),
        ),
        Measurement(
            f"… then questions on its skill in the next {WITHIN}",
            f"{after:.1f}, against {usual:.1f} without it",
            "≥ twice",
            after >= 2 * usual,
        ),
    ]


def _unsurveyed(store: Store) -> Measurement:
    named = [
        follow(store, f"{slip} {n}", slip).named_at.get(slip, 99) <= WITHIN
        for slip in UNSURVEYED
        for n in range(EACH)
    ]
    what = f"one of {len(UNSURVEYED)} outside the survey: named within {WITHIN} questions"
    return Measurement(what, f"{sum(named)} of {len(named)}")


def _aim(store: Store, strength: int) -> Measurement:
    settled = [
        verdict.tone == "right"
        for n in range(5)
        for _, _, verdict in islice(practice(store, f"able {strength} {n}", able(strength)), 40, 140)
    ]
    share = mean(settled)
    what = f"strength {strength}: right at the first try, questions 41 to 140"
    return Measurement(what, f"{share:.0%} of {len(settled)}", "68% to 82%", 0.68 <= share <= 0.82)

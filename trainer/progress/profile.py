"""The sum of a learner's tries. It stays small however many there are, and can be made anew from them."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from enum import StrEnum, auto
from typing import Any, Literal

import fsrs

from trainer.course import SLIPS
from trainer.progress import rating
from trainer.store.progress import Try

VERSION = 3  # raise it when the model changes: profiles are then made anew from the tries
RECENT = 8  # results that count towards mastery
MASTERED = 0.8
CURVE_POINTS = 120
FADE = 0.75  # what is left of a misconception's weight after a right answer in its skill
HABIT = 1.5  # the weight at which a slip is taken for a misconception: about two recent ones

_FORGIVEN = 2  # midnights between two tries: one missed day does not end a streak
_QUARTER = 900 * 10**6  # of an hour: every time zone is a whole number of them from UTC
_QUARTERS = 96  # in a day
# The schedule counts in days. Within a sitting, a miss comes back through its slip.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)


class Outcome(StrEnum):
    RIGHT = auto()  # at the first try, with no hint
    WRONG = auto()  # likewise
    HELPED = auto()  # right, after a hint
    MISSED = auto()  # wrong after a hint, or at an exercise met before, or in a game
    RECALLED = auto()  # right, with no hint, at an exercise met before
    AGAIN = auto()  # one more wrong try in the same attempt


_GRADES = {
    Outcome.RIGHT: fsrs.Rating.Good,
    Outcome.HELPED: fsrs.Rating.Hard,
    Outcome.WRONG: fsrs.Rating.Again,
    Outcome.MISSED: fsrs.Rating.Again,
}
_CREDIT = {fsrs.Rating.Good: 1.0, fsrs.Rating.Hard: 0.5, fsrs.Rating.Again: 0.0}


@dataclass
class Memory:
    """How one skill stands."""

    card: fsrs.Card
    recent: list[float] = field(default_factory=list)
    tries: int = 0

    def mastery(self, now: datetime) -> float:
        """From 0 to 1: the recent results, faded by the time since. It takes five to fill it."""
        return (
            sum(self.recent) / max(len(self.recent), 5) * _SCHEDULER.get_card_retrievability(self.card, now)
        )


@dataclass
class Profile:
    rating: float = rating.START
    rated: int = 0
    answered: int = 0  # questions, counted as a run counts them: with a hint or not, new or met before
    right: int = 0  # of those, at the first try and with no hint
    curve: list[int] = field(default_factory=lambda: [round(rating.START)])  # the rating every `stride` tries
    stride: int = 1
    first_at: int = 0
    last_at: int = 0
    # Days in a row with a try, up to the last one. One count for each zone, since tries do not say theirs.
    days: list[int] = field(default_factory=lambda: [0] * _QUARTERS)
    skills: dict[str, Memory] = field(default_factory=dict)
    slips: dict[str, float] = field(default_factory=dict)

    @staticmethod
    def of(tries: Iterable[Try]) -> "Profile":
        profile = Profile()
        for one in tries:
            profile.add(one)
        return profile

    def add(self, one: Try) -> None:
        if one.at // _QUARTER != self.last_at // _QUARTER:
            gaps = (self._days_until(one.at, zone) for zone in range(_QUARTERS))
            self.days = [
                days + bool(gap) if gap <= _FORGIVEN else 1 for days, gap in zip(self.days, gaps, strict=True)
            ]
        self.first_at, self.last_at = self.first_at or one.at, one.at
        outcome = Outcome(one.outcome)
        in_a_game = one.key == one.exercise  # see `Learner.record_mistake`
        self.answered += outcome is not Outcome.AGAIN and not in_a_game
        self.right += outcome in (Outcome.RIGHT, Outcome.RECALLED)
        if outcome in (Outcome.RIGHT, Outcome.WRONG):
            self._rate(rating.level(one.skill, one.difficulty), outcome is Outcome.RIGHT)
        if outcome in _GRADES:
            self._review(one.skill, _GRADES[outcome], moment(one.at))
        if outcome is Outcome.RIGHT:
            self.slips |= {slip: w * FADE for slip, w in self.slips.items() if SLIPS[slip] == one.skill}
        if one.slip in SLIPS:
            weight = self.slips.get(one.slip, 0) + (0.25 if outcome is Outcome.AGAIN else 1)
            self.slips[one.slip] = min(weight, 3 * HABIT)

    def mastery(self, skill: str, now: datetime) -> float:
        return self.skills[skill].mastery(now) if skill in self.skills else 0.0

    def has_mastered(self, skill: str, now: datetime) -> bool:
        return self.mastery(skill, now) >= MASTERED

    def standing(self, skill: str, now: datetime) -> Literal["new", "due", "mastered", "growing"]:
        if skill not in self.skills:
            return "new"
        if self.skills[skill].card.due <= now:
            return "due"
        return "mastered" if self.has_mastered(skill, now) else "growing"

    def tries(self, skill: str) -> int:
        return self.skills[skill].tries if skill in self.skills else 0

    def settled(self, skill: str) -> int:
        """Its tries, less up to two recent misses: a question that was missed is worth asking again."""
        misses = self.skills[skill].recent.count(0) if skill in self.skills else 0
        return self.tries(skill) - min(misses, 2)

    def days_in_a_row(self, now: datetime) -> int:
        """The days turn at midnight in the zone of `now`."""
        zone = (now.utcoffset() or timedelta()) // timedelta(microseconds=_QUARTER) % _QUARTERS
        return self.days[zone] if self._days_until(stamp(now), zone) <= _FORGIVEN else 0

    def due(self, now: datetime) -> list[str]:
        """The skills whose time has come, longest waiting first."""
        waiting = sorted((memory.card.due, skill) for skill, memory in self.skills.items())
        return [skill for due, skill in waiting if due <= now]

    @property
    def misconceptions(self) -> list[str]:
        """Strongest first."""
        return sorted(
            (slip for slip, w in self.slips.items() if w >= HABIT), key=lambda slip: -self.slips[slip]
        )

    def misconception_in(self, skill: str) -> str | None:
        return next((slip for slip in self.misconceptions if SLIPS[slip] == skill), None)

    def _days_until(self, at: int, zone: int) -> int:
        """Midnights since the last try, for someone who is `zone` quarters of an hour east of Greenwich."""
        return (at // _QUARTER + zone) // _QUARTERS - (self.last_at // _QUARTER + zone) // _QUARTERS

    def _rate(self, level: int, right: bool) -> None:
        self.rating = rating.moved(self.rating, self.rated, level, right)
        self.rated += 1
        if self.rated % self.stride == 0:
            self.curve.append(round(self.rating))
        if len(self.curve) > CURVE_POINTS:
            self.curve, self.stride = self.curve[::2], self.stride * 2

    def _review(self, skill: str, grade: fsrs.Rating, now: datetime) -> None:
        memory = self.skills.setdefault(skill, Memory(fsrs.Card(card_id=0, due=now)))
        memory.card, _ = _SCHEDULER.review_card(memory.card, grade, now)
        memory.recent = [*memory.recent, _CREDIT[grade]][-RECENT:]
        memory.tries += 1


def next_due(tries: Iterable[Try]) -> datetime:
    """For one exercise, after these tries at it."""
    card = fsrs.Card(card_id=0, due=moment(0))
    for one in tries:
        grade = fsrs.Rating.Good if one.outcome == Outcome.RECALLED else _GRADES.get(Outcome(one.outcome))
        if grade:
            card, _ = _SCHEDULER.review_card(card, grade, moment(one.at))
    return card.due


def write_profile(profile: Profile) -> str:
    skills = {
        skill: [memory.card.to_dict(), memory.recent, memory.tries]
        for skill, memory in profile.skills.items()
    }
    return json.dumps(vars(profile) | {"skills": skills, "version": VERSION})


def read_profile(text: str) -> Profile | None:
    """None if it was made by another version of the model."""
    data: dict[str, Any] = json.loads(text)
    if data.pop("version") != VERSION:
        return None
    data["skills"] = {
        name: Memory(fsrs.Card.from_dict(card), *rest) for name, (card, *rest) in data["skills"].items()
    }
    return Profile(**data)


def moment(at: int) -> datetime:
    """A stored time as a date."""
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(microseconds=at)


def stamp(when: datetime) -> int:
    return round(when.timestamp() * 1e6)

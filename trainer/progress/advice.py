"""The one next thing to do."""

from typing import Literal, NamedTuple

from trainer.course import CORE_SKILLS, RULE_SKILLS, SLIPS, STRATEGY_SKILLS, Lesson, lessons
from trainer.course.route import next_lesson
from trainer.progress import placement
from trainer.progress.learner import Learner
from trainer.progress.ways import FinalTest


class Advice(NamedTuple):
    kind: Literal["mend", "review", "lesson", "test", "strengthen"]
    skill: str = ""
    slip: str = ""
    lesson: Lesson | None = None


def next_thing(learner: Learner) -> Advice:
    profile, now = learner.profile(), learner.now()
    if slips := profile.misconceptions:
        return Advice("mend", SLIPS[slips[0]], slips[0])
    if due := profile.due(now):
        return Advice("review", due[0])
    # Nobody is sent to a lesson on what they have shown that they know, in practice or in the test.
    known = placement.skills_known(learner)
    ready = FinalTest.name in learner.bests() or set(known) >= set(RULE_SKILLS)
    unknown = [
        lesson
        for lesson in lessons()
        if lesson.skill in CORE_SKILLS
        and lesson.skill not in known
        and not profile.has_mastered(lesson.skill, now)
        and (not ready or lesson.skill in STRATEGY_SKILLS)
    ]
    lesson = next_lesson(unknown, learner.done)
    if lesson and (ready or lesson.skill not in STRATEGY_SKILLS):
        return Advice("lesson", lesson.skill, lesson=lesson)
    if not ready:
        return Advice("test")
    return Advice("strengthen", min(CORE_SKILLS, key=lambda skill: profile.mastery(skill, now)))

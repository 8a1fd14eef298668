"""The built-in lessons and puzzles. `check` has proved them, so they are only read, and only when needed."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from trainer.course.checking import content_files
from trainer.course.exercise import Lesson, Step
from trainer.course.reading import read_lesson
from trainer.files import FileError, load

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the content inside the package; a checkout has it at the top level.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled" / "lessons").is_dir() else _PACKAGE.parent
LESSONS, PUZZLES = ROOT / "lessons", ROOT / "puzzles"


def lessons() -> tuple[Lesson, ...]:
    return _read(LESSONS)


def themes() -> tuple[Lesson, ...]:
    return _read(PUZZLES)


def find(exercise_id: str) -> Step | None:
    """A lesson step or a puzzle by its permanent id."""
    return _index(LESSONS).get(exercise_id) or _index(PUZZLES).get(exercise_id)


def essentials() -> tuple[Step, ...]:
    """The fifteen-minute path."""
    return tuple(step for step in _index(LESSONS).values() if step.exercise.essential)


def teaching(skill: str) -> Step | None:
    """Where the course starts on a skill: in the lesson devoted to it, if there is one."""
    steps = [step for step in _index(LESSONS).values() if step.exercise.skill == skill]
    return min(steps, key=lambda step: step.lesson.skill != skill, default=None)


@cache
def _read(folder: Path) -> tuple[Lesson, ...]:
    found = []
    for path in content_files(folder):
        with suppress(FileError):  # a file in mid-edit must not take the course down; `check` reports it
            found.append(read_lesson(load(path.read_bytes()).data).lesson)
    return tuple(lesson for lesson in found if lesson and lesson.exercises)


@cache
def _index(folder: Path) -> dict[str, Step]:
    return {exercise.id: Step(lesson, exercise) for lesson in _read(folder) for exercise in lesson.exercises}

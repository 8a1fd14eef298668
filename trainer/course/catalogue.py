"""The lessons and puzzles that are open to everyone: the built-in ones, and those from `--content`.

`check` has proved the built-in ones, so they are only read, and only when needed.
"""

import pickle
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from trainer.course.checking import Report, content_files
from trainer.course.exercise import Exercise, Lesson, Step
from trainer.course.lesson_text import load_lesson
from trainer.course.reading import read_lesson
from trainer.course.skills import MIDDLE_SKILLS, skill_name
from trainer.engine import Message
from trainer.files import Fault, FileError
from trainer.language import Words

_PACKAGE = Path(__file__).parents[1]
# A wheel carries the content inside the package; a checkout has it at the top level.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled" / "lessons").is_dir() else _PACKAGE.parent
LESSONS, PUZZLES = ROOT / "lessons", ROOT / "puzzles"
RETIRED = Path(__file__).with_name("retired.yaml")
_PREPARED = "prepared/{}.pickle"  # in the pocket app's copy of the package, in place of the YAML

_extra = Report()


def lessons() -> tuple[Lesson, ...]:
    return _read(LESSONS)


def themes() -> tuple[Lesson, ...]:
    return _read(PUZZLES)


def retired() -> tuple[Lesson, ...]:
    """On no shelf, but people hold links to them."""
    return _read(RETIRED)


def set_extras(folders: Iterable[Path]) -> None:
    """Prove the files in these folders and take in the sound ones. Built-in ids are not theirs to use."""
    global _extra
    report = Report(lenient=True)
    for lesson in (*lessons(), *themes()):
        report.reserve(lesson, f"Durak Trainer/{lesson.id}")
    for folder in dict.fromkeys(folders):
        report.add_folder(folder)
    _extra = report


def extras() -> tuple[Lesson, ...]:
    return _prepared("extras") or tuple(_extra.lessons)


def extra_faults() -> tuple[Fault, ...]:
    return tuple(_extra.faults)


def extra_warnings() -> tuple[Fault, ...]:
    """Doubtful lines in the files that were taken in."""
    return tuple(_extra.warnings)


def find(exercise_id: str) -> Step | None:
    """A lesson step or a puzzle by its permanent id."""
    extra = (Step(lesson, step) for lesson in extras() for step in lesson.exercises if step.id == exercise_id)
    built_in = _index(LESSONS).get(exercise_id) or _index(PUZZLES).get(exercise_id)
    return built_in or next(extra, None) or _index(RETIRED).get(exercise_id)


def plain_title(exercise: Exercise) -> Words:
    """A heading for an exercise on its own. Where its theme is its solution, that goes unnamed."""
    if exercise.skill in MIDDLE_SKILLS:
        return Message("learn-middlegame")
    step = find(exercise.id) if exercise.id and exercise.skill != "endgame" else None
    return step.lesson.title if step else skill_name(exercise.skill)


def essentials() -> tuple[Step, ...]:
    """The fifteen-minute path."""
    return tuple(step for step in _index(LESSONS).values() if step.exercise.essential)


def teaching(skill: str) -> Step | None:
    """Where the course starts on a skill: in the lesson devoted to it, if there is one."""
    steps = [step for step in _index(LESSONS).values() if step.exercise.skill == skill]
    return min(steps, key=lambda step: step.lesson.skill != skill, default=None)


def prepared() -> dict[str, bytes]:
    """All the lessons as they have been read, by their files' paths in the package."""
    shelves = {LESSONS.name: lessons(), PUZZLES.name: themes(), "extras": extras()}
    return {_PREPARED.format(name): pickle.dumps(shelf) for name, shelf in shelves.items()}


@cache
def _prepared(name: str) -> tuple[Lesson, ...]:
    path = _PACKAGE / _PREPARED.format(name)
    return pickle.loads(path.read_bytes()) if path.exists() else ()


@cache
def _read(folder: Path) -> tuple[Lesson, ...]:
    if shelf := _prepared(folder.name):
        return shelf
    found = []
    for path in content_files(folder) if folder.is_dir() else [folder]:
        with suppress(FileError):  # a file in mid-edit must not take the course down; `check` reports it
            found.append(read_lesson(load_lesson(path.read_bytes()).data).lesson)
    return tuple(lesson for lesson in found if lesson and lesson.exercises)


@cache
def _index(folder: Path) -> dict[str, Step]:
    return {exercise.id: Step(lesson, exercise) for lesson in _read(folder) for exercise in lesson.exercises}

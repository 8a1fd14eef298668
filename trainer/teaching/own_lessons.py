"""A teacher's own lessons: collected from the editor or uploaded, and seen by nobody else."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Connection

from trainer.caching import cached
from trainer.course import CheckReport, Exercise, Lesson, exercise_params, read_lesson, solved, write_lesson
from trainer.course.schema import MAX_STEPS, MAX_WORDS
from trainer.engine import Message, TrainerError
from trainer.files import decode, load
from trainer.language import DEFAULT_LANG, Lang, Text, guess_lang
from trainer.store import Store, lesson_versions, teachers
from trainer.store.sql import advisory_lock
from trainer.workers import low_priority, offload

MAX_LESSONS = 100
WORDS = ("say", "prompt", "hint", "then")  # what a teacher may add to an exercise


@dataclass(frozen=True)
class OwnLessons:
    """Steps are named by id, so that a tab left open cannot move or remove the wrong one."""

    _store: Store
    _teacher: str

    def lessons(self) -> list[Lesson]:
        found = map(_read, self._store.read(teachers.read_lessons, self._teacher).values())
        return sorted(
            filter(None, found), key=lambda lesson: (lesson.title.of(DEFAULT_LANG).casefold(), lesson.id)
        )

    def lesson(self, lesson_id: str) -> Lesson:
        text = self._store.read(teachers.read_lessons, self._teacher).get(lesson_id)
        if not (lesson := text and _read(text)):
            raise TrainerError(Message("library-no-lesson"))
        return lesson

    def upload(self, name: str, content: bytes | str) -> CheckReport:
        """A file with no fault is kept. If a different lesson has its id, it is kept as `waiting`."""
        with low_priority():
            report = offload(_checked, name, content)

        def keep(connection: Connection, lesson: Lesson) -> None:
            advisory_lock(connection, self._teacher)
            text = write_lesson(lesson)
            if not (own := teachers.read_lessons(connection, self._teacher).get(lesson.id)):
                self._save(lesson)
            elif _read(own) != _read(text):
                lesson_versions.add(connection, self._teacher, lesson.id, text, waiting=True)

        for lesson in report.lessons:
            self._store.write(keep, lesson)
        return report

    def waiting(self) -> dict[str, Lesson]:
        """By key, the uploads for which the teacher has yet to choose `use`, `keep_both` or `drop`."""
        return self._versions(waiting=True)

    def earlier(self, lesson_id: str) -> dict[str, Lesson]:
        """By key, the versions that `use` has replaced, newest first."""
        return self._versions(lesson=lesson_id, waiting=False)

    def use(self, key: str) -> Lesson | None:
        """The version takes its lesson's place, and what was there becomes an earlier version."""

        def swap(connection: Connection, version: Lesson) -> Lesson:
            own = teachers.read_lessons(connection, self._teacher)[version.id]
            lesson_versions.add(connection, self._teacher, version.id, own, waiting=False)
            self._save(version)
            return version

        return self._take_version(key, swap)

    def keep_both(self, key: str) -> Lesson | None:
        return self._take_version(key, lambda _, version: self._add_beside(version))

    def drop(self, key: str) -> Lesson | None:
        """Returns the lesson that stays."""
        return self._take_version(key, lambda _, version: self.lesson(version.id))

    def begin(self, title: Text, exercise: Exercise) -> str:
        """A new lesson with its first step. Returns its id."""
        lesson_id = f"lesson-{secrets.token_hex(3)}"
        self._save(Lesson(lesson_id, "lesson", title, Text(), (_as_step(exercise),)))
        return lesson_id

    def add(self, lesson_id: str, exercise: Exercise) -> None:
        step = _as_step(exercise)
        self._change_steps(lesson_id, lambda steps: [*steps, step])

    def reword(self, lesson_id: str, step: Exercise) -> None:
        self._change_steps(lesson_id, lambda steps: [step if old.id == step.id else old for old in steps])

    def correct(self, lesson_id: str, old: Exercise, exercise: Exercise) -> None:
        """Another exercise takes a step's place, and inherits whatever words it lacks."""
        words = {name: getattr(exercise, name) or getattr(old, name) for name in WORDS}
        self.reword(lesson_id, replace(_as_step(exercise), id=old.id, **words))

    def remove(self, lesson_id: str, step_id: str) -> None:
        self._change_steps(lesson_id, lambda steps: [step for step in steps if step.id != step_id])

    def move(self, lesson_id: str, step_id: str, by: int) -> None:
        def moved(steps: list[Exercise]) -> list[Exercise]:
            if (at := next((at for at, step in enumerate(steps) if step.id == step_id), None)) is not None:
                steps.insert(max(at + by, 0), steps.pop(at))
            return steps

        self._change_steps(lesson_id, moved)

    def rename(self, lesson_id: str, title: Text) -> None:
        self._change(lesson_id, lambda lesson: replace(lesson, title=title))

    def delete(self, lesson_id: str) -> None:
        def erase(connection: Connection) -> None:
            advisory_lock(connection, self._teacher)
            teachers.erase_lesson(connection, self._teacher, lesson_id)
            lesson_versions.erase(connection, self._teacher, lesson=lesson_id)

        self._store.write(erase)

    def hand_over(self, heir: "OwnLessons") -> None:
        for lesson_id, text in self._store.read(teachers.read_lessons, self._teacher).items():
            new_id = heir.import_lesson(text).id
            for waiting in (False, True):
                for version in reversed(self._versions(lesson=lesson_id, waiting=waiting).values()):
                    moved = write_lesson(replace(version, id=new_id))
                    self._store.write(lesson_versions.add, heir._teacher, new_id, moved, waiting)
            self.delete(lesson_id)

    def import_lesson(self, text: str) -> Lesson:
        """Add a lesson from elsewhere. If a different lesson here has its id, both are kept."""
        if (lesson := _read(text)) is None:
            raise TrainerError(Message("library-no-lesson"))
        return self._add_beside(lesson)

    def _add_beside(self, lesson: Lesson) -> Lesson:
        """Add the lesson unless it is a duplicate.

        If its id is taken, it gets a new id and a numbered title.
        """
        own = self.lessons()
        titles = [_numbered(lesson.title, number) for number in range(1, len(own) + 2)]
        for each in own:
            if each.title in titles and replace(each, id=lesson.id, title=lesson.title) == lesson:
                return each
        if any(each.id == lesson.id for each in own):
            title = next(title for title in titles if all(each.title != title for each in own))
            lesson = replace(lesson, id=f"{lesson.id[:70]}-{secrets.token_hex(3)}", title=title)
        self._save(lesson)
        return lesson

    def _versions(self, **matching: object) -> dict[str, Lesson]:
        found = self._store.read(
            lambda connection: lesson_versions.read(connection, self._teacher, **matching)
        )
        return {each.key: lesson for each in found if (lesson := _read(each.text))}

    def _take_version(self, key: str, act: Callable[[Connection, Lesson], Lesson]) -> Lesson | None:
        """Delete the version and pass it to `act`. Returns None if it was already deleted."""

        def write(connection: Connection) -> Lesson | None:
            advisory_lock(connection, self._teacher)
            if not (version := self._versions(key=key).get(key)):
                return None
            lesson_versions.erase(connection, self._teacher, key=key)
            return act(connection, version)

        return self._store.write(write)

    def _change_steps(self, lesson_id: str, change: Callable[[list[Exercise]], list[Exercise]]) -> None:
        def changed(lesson: Lesson) -> Lesson:
            steps = change(list(lesson.exercises))
            if not 0 < len(steps) <= MAX_STEPS:
                raise TrainerError(Message("library-steps-limit", limit=MAX_STEPS))
            return replace(lesson, exercises=tuple(steps))

        self._change(lesson_id, changed)

    def _change(self, lesson_id: str, change: Callable[[Lesson], Lesson]) -> None:
        def write(connection: Connection) -> None:
            advisory_lock(connection, self._teacher)
            self._save(change(self.lesson(lesson_id)))

        self._store.write(write)

    def _save(self, lesson: Lesson) -> None:
        others = self._store.read(teachers.read_lessons, self._teacher).keys() - {lesson.id}
        if len(others) >= MAX_LESSONS:
            raise TrainerError(Message("library-full", limit=MAX_LESSONS))
        text = write_lesson(lesson)
        _read(text)  # raises before anything is replaced, if it cannot be read back
        self._store.write(teachers.write_lesson, self._teacher, lesson.id, text)


def step_like(lesson: Lesson, exercise: Exercise) -> Exercise | None:
    """The last step that asks the same of the same cards, whatever its words."""
    params = exercise_params(exercise)
    return next((step for step in reversed(lesson.exercises) if exercise_params(step) == params), None)


def worded(exercise: Exercise, typed: Mapping[str, str], lang: Lang) -> Exercise:
    words: dict[str, Any] = {
        name: typed_words(typed.get(name, ""), getattr(exercise, name), lang) for name in WORDS
    }
    return replace(exercise, **words)


def typed_words(typed: str, old: Text | None, lang: Lang) -> Text | None:
    """The text after editing a field that showed `old` in `lang`. Its other languages are kept."""
    words = " ".join(decode(typed).split())
    if len(words) > MAX_WORDS:
        raise TrainerError(Message("library-too-long", limit=MAX_WORDS))
    if not words:
        return None
    if old and len(old.by_lang) > 1:
        return old if words == old.of(lang) else Text(**{**old.by_lang, lang: words})
    return Text(**{guess_lang(words): words})


def _numbered(title: Text, number: int) -> Text:
    mark = f" ({number})" if number > 1 else ""
    return Text(**{lang: words[: MAX_WORDS - len(mark)] + mark for lang, words in title.by_lang.items()})


def _checked(name: str, content: bytes | str) -> CheckReport:
    report = CheckReport()
    report.add_file(name, content)
    return report


def _as_step(exercise: Exercise) -> Exercise:
    solved(exercise)
    return replace(exercise, id=f"step-{secrets.token_hex(4)}")


@cached(megabytes=32)
def _read(text: str) -> Lesson | None:
    return read_lesson(load(text).data).lesson

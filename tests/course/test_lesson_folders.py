"""An author saves lesson files while the app runs."""

import shutil

import pytest

import trainer
from tests.screens.school import LESSON
from tests.screens.user import User
from trainer.course import catalogue, find, set_extras
from trainer.course.lesson_folders import LessonFolders
from trainer.screens.site import Site
from trainer.store import Store

BROKEN = LESSON.replace("6S JS 7D", "6S 6S 7D")


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Copies of `lessons/` and `puzzles/`, in use."""
    for name in ("LESSONS", "PUZZLES"):
        monkeypatch.setattr(
            catalogue, name, shutil.copytree(getattr(catalogue, name), tmp_path / name.lower())
        )
    monkeypatch.setattr(catalogue, "_built_in", {})
    set_extras([])
    yield tmp_path
    monkeypatch.undo()
    set_extras([])


def save(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")
    assert catalogue.refresh() and not catalogue.refresh()


def test_a_fault_is_shown_at_this_computer_and_everybody_keeps_the_last_good_version(course):
    site, file = Site(Store(course / "data")), course / "lessons/04-beating.yaml"
    author, pupil = (
        User(site, ip=ip).open("learn?step=beating-same-suit") for ip in ("127.0.0.1", "192.0.2.9")
    )
    save(file, "Beating a card", "Covering")
    assert author.reload().heading == pupil.reload().heading == "Covering"

    line = file.read_text("utf-8").partition("ask: defend")[0].count("\n") + 1
    save(file, "ask: defend", "ask: defned")
    [fault] = author.reload().notices
    assert fault.startswith(f"{file}:{line}: ") and "defned" in fault
    assert (pupil.reload().heading, pupil.notices) == ("Covering", [])
    behind_a_proxy = Site(site.store, reachable_from="internet")
    assert User(behind_a_proxy).open("learn").notices == []

    save(file, "ask: defned", "ask: defend")
    assert author.reload().notices == []
    site.store.close()


def test_a_new_lesson_is_on_the_map_and_a_removed_one_is_gone(course):
    site = Site(Store(course / "data"))
    user = User(site).open("learn")
    (course / "lessons/99-ours.yaml").write_text(LESSON, "utf-8")
    assert catalogue.refresh()
    assert user.reload().follow("Наш урок").heading == "Наш урок"
    (course / "lessons/99-ours.yaml").unlink()
    assert catalogue.refresh() and find("ours-beat") is None
    site.store.close()


def test_a_changed_puzzle_reaches_a_link_that_was_opened_before(course):
    site, puzzle = Site(Store(course / "data")), trainer.puzzles("beat-one")[0]
    user = User(site).open(f"puzzles?id={puzzle.id}")
    file = course / "puzzles/01-beat-one.yaml"
    indent = " " * len(file.read_text("utf-8").partition(f"id: {puzzle.id}")[0].rpartition("\n")[2])
    save(file, f"id: {puzzle.id}\n", f"id: {puzzle.id}\n{indent}say: Look twice.\n")
    assert "Look twice." in user.reload().text
    site.store.close()


def test_a_step_is_moved_to_another_file_in_either_order(tmp_path):
    first, second = tmp_path / "a.yaml", tmp_path / "b.yaml"
    first.write_text(LESSON, "utf-8")
    folders = LessonFolders([tmp_path])
    second.write_text(LESSON.replace("id: ours\n", "id: theirs\n"), "utf-8")
    assert folders.refresh() and {fault.file for fault in folders.faults} == {str(second)}
    first.write_text(LESSON.replace("ours-", "old-"), "utf-8")
    assert folders.refresh() and not folders.faults
    assert [lesson.id for lesson in folders.lessons] == ["ours", "theirs"]


def test_an_editor_that_saves_by_replacing_the_file_loses_no_good_version(tmp_path):
    (file := tmp_path / "a.yaml").write_text(LESSON, "utf-8")
    folders = LessonFolders([tmp_path])
    file.unlink()
    folders.refresh()
    file.write_text(BROKEN, "utf-8")
    folders.refresh()
    assert [lesson.id for lesson in folders.lessons] == ["ours"] and folders.faults[0].line == 5


def test_a_built_in_file_that_was_broken_before_the_start_is_reported(tmp_path):
    (tmp_path / "a.yaml").write_text(BROKEN, "utf-8")
    assert [fault.line for fault in LessonFolders([tmp_path], trusted=True).faults] == [5]

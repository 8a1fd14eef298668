"""/learn: the course map, a step (`?step=ID`), and the end of a lesson (`?end=ID`).

With `path=quick`, a step leads on along the fifteen-minute path instead of through its lesson.
"""

from collections.abc import Collection, Sequence

import streamlit as st

from trainer.art import cards_svg
from trainer.course import PLAY_SKILLS, Attempt, Lesson, essentials, find, lessons
from trainer.course.catalogue import extras
from trainer.course.route import Route, emblem, next_lesson
from trainer.engine import Message
from trainer.progress import Learner
from trainer.web import shell
from trainer.web.exercise import sit
from trainer.web.shell import kit
from trainer.web.table import Button, Dot, Heading

QUICK = "quick"


def show() -> None:
    done = Learner(shell.store(), shell.learner()).done
    if step_id := st.query_params.get("step"):
        _step(step_id, st.query_params.get("path") == QUICK, done)
    elif ended := st.query_params.get("end"):
        _ending(ended, done)
    else:
        _map(done)


def _step(step_id: str, quick: bool, done: Collection[str]) -> None:
    step = find(step_id)
    if step is None:
        shell.bad_link(Message("learn-no-step", id=step_id[:40]))
    lesson, exercise = step
    quick = quick and exercise.essential
    route = _quick_route() if quick else Route(lesson.exercises)

    def heading(attempt: Attempt) -> Heading:
        dots = [
            Dot.CURRENT
            if each is exercise and not attempt.done
            else Dot.DONE
            if each is exercise or each.id in done
            else Dot.TODO
            for each in route.steps
        ]
        return Heading(lesson.title, Button("map", Message("learn-map"), url=shell.link("learn")), dots)

    def onward(button: str, attempt: Attempt) -> None:
        shell.forget("attempt-lesson")
        if following := route.after(step_id):
            shell.go("learn", step=following.id, path=QUICK if quick else None)
        shell.go("learn", end=QUICK if quick else lesson.id)

    sit(exercise, "lesson", heading=heading, on_press=onward)


def _map(done: Collection[str]) -> None:
    kit.heading(Message("learn-title"), Message("learn-welcome"))
    quick, upcoming = _quick_route(), next_lesson(lessons(), done)
    # Someone who has done only essentials is on the quick path; any other step means the full course.
    on_quick_path = quick.to_do(done) and not any(
        step.id in done for lesson in lessons() for step in lesson.exercises if not step.essential
    )
    quick_tile = kit.Tile(
        Message("learn-quick"),
        shell.link("learn", step=quick.entry(done).id, path=QUICK),
        Message("learn-quick-line" if quick.finished(done) else "learn-quick-start"),
        icon="clock",
        progress=(quick.finished(done), len(quick.steps)) if quick.finished(done) else None,
        done=not quick.to_do(done),
        primary=bool(on_quick_path),
    )
    if on_quick_path:
        kit.tiles([quick_tile])
    else:
        kit.tiles([_continue(upcoming, done) if upcoming else _first_game(primary=True), quick_tile])
    if extras():
        kit.section(Message("learn-extra"))
        kit.tiles(_lesson_tiles(extras(), done))
    kit.section(Message("learn-rules"))
    kit.tiles(_lesson_tiles([lesson for lesson in lessons() if lesson.skill not in PLAY_SKILLS], done))
    kit.section(Message("learn-playing-well"))
    kit.tiles(
        [*_lesson_tiles([lesson for lesson in lessons() if lesson.skill in PLAY_SKILLS], done), _first_game()]
    )


def _ending(ended: str, done: Collection[str]) -> None:
    lesson = next((lesson for lesson in (*lessons(), *extras()) if lesson.id == ended), None)
    if lesson is None and ended != QUICK:
        shell.bad_link(Message("learn-no-step", id=ended[:40]))
    route = Route(lesson.exercises) if lesson else _quick_route()
    title = lesson.title if lesson else Message("learn-quick-short")
    shelf = extras() if lesson in extras() else lessons()
    later = shelf[shelf.index(lesson) + 1 :] if lesson else ()
    following = next_lesson(later, done)
    tiles = [_continue(following, done) if following else _first_game(primary=True)]
    if skipped := route.to_do(done):
        kit.heading(Message("learn-unfinished", title=title))
        left = Message("learn-skipped", count=len(route.steps) - route.finished(done))
        tiles.append(
            kit.Tile(left, shell.link("learn", step=skipped.id, path=None if lesson else QUICK), icon="back")
        )
    else:
        kit.heading(
            Message("learn-finished" if lesson else "learn-quick-finished", title=title),
            Message("learn-finished-line"),
        )
    if lesson and shell.say(lesson.summary):
        kit.notice(lesson.summary, "good")
    if lesson and lesson.skill:
        practice = shell.link("puzzles", skill=lesson.skill)
        tiles.append(
            kit.Tile(Message("learn-practise"), practice, Message("learn-practise-line"), icon="practise")
        )
    tiles.append(kit.Tile(Message("learn-map"), shell.link("learn"), Message("learn-map-line"), icon="learn"))
    kit.tiles(tiles)


def _quick_route() -> Route:
    return Route([step.exercise for step in essentials()])


def _entry(lesson: Lesson, done: Collection[str]) -> str:
    return shell.link("learn", step=Route(lesson.exercises).entry(done).id)


def _continue(lesson: Lesson, done: Collection[str]) -> kit.Tile:
    title = Message("learn-continue", title=lesson.title)
    return kit.Tile(title, _entry(lesson, done), lesson.summary, icon="learn", primary=True)


def _first_game(primary: bool = False) -> kit.Tile:
    link = shell.link("play", guided=1)
    return kit.Tile(Message("learn-game"), link, Message("learn-game-line"), icon="play", primary=primary)


def _lesson_tiles(part: Sequence[Lesson], done: Collection[str]) -> list[kit.Tile]:
    return [
        kit.Tile(
            lesson.title
            if lesson in extras()
            else Message("learn-numbered", number=lessons().index(lesson) + 1, title=lesson.title),
            _entry(lesson, done),
            lesson.summary,
            picture=cards_svg(emblem(lesson), shell.settings().style, fan=True),
            progress=(Route(lesson.exercises).finished(done), len(lesson.exercises)),
            done=not Route(lesson.exercises).to_do(done),
        )
        for lesson in part
    ]

"""The course at a glance: the next thing to do, and every lesson with how far it has got."""

from collections.abc import Collection, Sequence

from trainer.art import cards_svg
from trainer.course import PLAY_SKILLS, Lesson, essentials, extras, lessons
from trainer.course.route import Route, emblem, next_lesson
from trainer.engine import Message
from trainer.progress import Learner
from trainer.web import shell
from trainer.web.shell import kit

QUICK = "quick"


def show_map(learner: Learner) -> None:
    done, quick = learner.done, quick_route()
    # Someone who has done only essentials is on the quick path; any other step means the full course.
    in_course = any(
        step.id in done for lesson in lessons() for step in lesson.exercises if not step.essential
    )
    upcoming = next_lesson(lessons(), done)
    kit.heading(Message("learn-title"), Message("learn-welcome"))
    if not in_course and quick.to_do(done):
        kit.tiles([_quick_tile(done, primary=True)])
        upcoming = None
    elif upcoming and (in_course or learner.games(limit=1)):
        kit.tiles([continue_tile(upcoming, done), _quick_tile(done)])
    else:
        kit.tiles([game_tile(primary=True), _quick_tile(done)])
    if extras():
        kit.section(Message("learn-extra"))
        kit.tiles(_lesson_tiles(extras(), done, upcoming))
    rules = [lesson for lesson in lessons() if lesson.skill not in PLAY_SKILLS]
    kit.section(Message("learn-rules"))
    kit.tiles(_lesson_tiles(rules, done, upcoming))
    kit.section(Message("learn-playing-well"))
    kit.tiles(
        [
            *_lesson_tiles([each for each in lessons() if each.skill in PLAY_SKILLS], done, upcoming),
            game_tile(),
        ]
    )


def quick_route() -> Route:
    return Route([step.exercise for step in essentials()])


def continue_tile(lesson: Lesson, done: Collection[str]) -> kit.Tile:
    title = Message("learn-continue", title=lesson.title)
    return kit.Tile(title, _entry(lesson, done), lesson.summary, icon="learn", primary=True)


def game_tile(primary: bool = False) -> kit.Tile:
    link = shell.link("play", guided=1)
    return kit.Tile(Message("learn-game"), link, Message("learn-game-line"), icon="play", primary=primary)


def _quick_tile(done: Collection[str], primary: bool = False) -> kit.Tile:
    quick = quick_route()
    finished = quick.finished(done)
    return kit.Tile(
        Message("learn-quick"),
        shell.link("learn", step=quick.entry(done).id, path=QUICK),
        Message("learn-quick-line" if finished else "learn-quick-start"),
        icon="clock",
        progress=(finished, len(quick.steps)) if finished else None,
        done=not quick.to_do(done),
        primary=primary,
    )


def _entry(lesson: Lesson, done: Collection[str]) -> str:
    return shell.link("learn", step=Route(lesson.exercises).entry(done).id)


def _lesson_tiles(part: Sequence[Lesson], done: Collection[str], upcoming: Lesson | None) -> list[kit.Tile]:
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
            here=lesson is upcoming,
        )
        for lesson in part
    ]

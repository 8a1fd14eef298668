"""Lists and tiles shared by the teacher's pages."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from trainer.art import Style, cards_svg
from trainer.classroom.rooms import of_own_lesson
from trainer.classroom.teacher import RoomSummary
from trainer.classroom.tournaments import Tournament
from trainer.course import Lesson, extras, first_step_on, lessons, themes
from trainer.course.step_sequence import cover_cards
from trainer.engine import Cards, Message, TrainerError, read_cards
from trainer.language.dates import format_long_datetime
from trainer.screens.blocks import Box, Content, Fold, Link, Row, Section, Tile
from trainer.screens.layout import box, row, tiles
from trainer.screens.page import BadLink
from trainer.screens.routes import link
from trainer.screens.visit import Visit
from trainer.teaching import quiz
from trainer.teaching.plans import plans, short_plans
from trainer.teaching.slides import Presentation
from trainer.teaching.sources import named_presentation

T = TypeVar("T")


def latest(visit: Visit, limit: int, read: Callable[[int | None], Sequence[T]]) -> tuple[Sequence[T], bool]:
    """The first `limit` items, or all of them under `?all=1`, and whether any were left out.

    `read` is given the number of items to fetch, or None for all.
    """
    if "all" in visit.params:
        return read(None), False
    found = read(limit + 1)
    return found[:limit], len(found) > limit


def show_all_link(visit: Visit, words: Message) -> Row:
    return row(Link(words, link(visit.route, **visit.params, all=1)))


def chosen_material(visit: Visit) -> Presentation | None:
    """The presentation that the URL names. `own=` is one of this teacher's own lessons."""
    try:
        if "own" in visit.params:
            return of_own_lesson(
                visit.site.school.teacher(visit.browser.id).library.lesson(visit.params["own"])
            )
        return named_presentation(visit.params)
    except TrainerError as error:
        raise BadLink(error.message) from None


def lesson_link(skill: str, group: str | None = None) -> str:
    """A link to the class that teaches a skill, or else to its rule."""
    step = first_step_on(skill)
    return link("class", lesson=step.lesson.id, group=group) if step else link("rules", rule=skill)


def room_tile(visit: Visit, listing: RoomSummary) -> Tile:
    room, day = listing.row, format_long_datetime(visit.local_time(listing.row.opened), visit.lang)
    return Tile(
        visit.say(listing.title) or Message("shell-route-class"),
        link("class", room=room.id),
        Message("class-listing", homework=room.homework, day=day, count=listing.pupils),
        icon="calendar" if room.homework else "people" if listing.open else "progress",
    )


def tournament_tile(visit: Visit, id: str, tournament: Tournament) -> Tile:
    return Tile(
        tournament.title,
        link("tournament", id=id),
        format_long_datetime(visit.local_time(tournament.opened), visit.lang),
        "star",
    )


def plan_tiles(route: str, style: Style, group: str | None = None) -> Box:
    return tiles(
        Tile(
            Message("learn-numbered", number=number, title=plan.title),
            link(route, plan=plan.id, group=group),
            plan.summary,
            picture=_fan(plan.cover, style),
        )
        for number, plan in enumerate(plans().values(), 1)
    )


def quick_start_tiles(style: Style) -> Box:
    """Tiles for the presentations that need no preparation."""
    five, fifteen = (
        Tile(plan.title, link("board", plan=plan.id), plan.summary, picture=_fan(plan.cover, style))
        for plan in short_plans().values()
    )
    questions = Tile(
        Message("teach-quiz"),
        link("board", quiz=quiz.NAME),
        Message("teach-quiz-line"),
        picture=_fan(read_cards("KS AS"), style),
    )
    return box(".dt-tiles.dt-quick-start", replace(five, primary=True), questions, fifteen)


def lesson_tile(lesson: Lesson, to: str, style: Style) -> Tile:
    steps = Message("library-steps", count=len(lesson.exercises))
    return Tile(lesson.title, to, steps, picture=_fan(cover_cards(lesson), style))


def material_menu(route: str, own: Iterable[Lesson], style: Style, group: str | None = None) -> list[Content]:
    """Links to `route` with `plan=`, `own=`, `lesson=` or `theme=`. The two long lists start collapsed."""
    blocks: list[Content] = [Section(Message("board-plans")), plan_tiles(route, style, group)]
    for title, name, few in (("shell-route-library", "own", own), ("library-shared", "lesson", extras())):
        if items := [lesson_tile(each, link(route, **{name: each.id}, group=group), style) for each in few]:
            blocks += [Section(Message(title)), tiles(items)]
    blocks.append(Section(Message("board-course")))
    for title, name, many in (("board-lessons", "lesson", lessons()), ("board-puzzles", "theme", themes())):
        items = [Tile(each.title, link(route, **{name: each.id}, group=group)) for each in many]
        blocks.append(Fold(f"list-{name}", Message(title, count=len(many)), [tiles(items)]))
    return blocks


def _fan(cards: Cards, style: Style) -> str:
    return cards_svg(cards or [None], style, fan=True)

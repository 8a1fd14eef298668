"""One game at a glance: how it ended, what cost most, and what to do about it."""

from collections.abc import Iterator, Sequence

from trainer.art import Style
from trainer.course import skill_name
from trainer.engine import MAX_LINK, Message, write_link
from trainer.games import (
    TurningPoint,
    bout_number,
    details,
    from_here,
    headline,
    turning_points,
    write_record,
)
from trainer.language import seat_name
from trainer.screens.blocks import (
    Choice,
    Content,
    Download,
    Fold,
    Heading,
    Notice,
    Paragraph,
    Section,
    Tile,
)
from trainer.screens.events import Chose, Event
from trainer.screens.layout import options, tiles
from trainer.screens.page import MORE, Page, Redirect
from trainer.screens.pages.review.beginner_summary import in_brief, is_beginners, move_svg, to_retry
from trainer.screens.pages.review.chances import chances_panel
from trainer.screens.pages.review.habits import habit_tile
from trainer.screens.pages.review.reviewed_game import ReviewedGame, record_mistakes
from trainer.screens.routes import link
from trainer.screens.visit import Visit
from trainer.strategy import Habit, choices, habits, is_quick, reviewed

_MAX_HABITS = 2


def overview_page(visit: Visit, event: Event | None, subject: ReviewedGame) -> Page | Redirect:
    record = subject.record
    if isinstance(event, Chose) and event.id == "seat":
        return Redirect(subject.link(seat=event.value), replace=True)
    brief = is_beginners(visit, subject)
    title = headline(record, own=bool(subject.key), in_class="room" in subject.params)
    top: list[Content] = [
        Heading(title, None if brief else details(record), subject.back_link or link("review")),
        None if subject.key or record.game.seen_by is not None else _seats(visit, subject),
    ]
    if event == MORE:
        visit.remember(subject.memory_key("weighed"), 1)
    if not (visit.recall(subject.memory_key("weighed"), 0) or is_quick(record.game, record.seat)):
        graph = None if brief else chances_panel(record, None)
        return Page([*top, graph, Notice(Message("review-working"))], more=True)
    points, found = (
        turning_points(record.game, record.seat),
        habits([(record.game, record.seat)])[:_MAX_HABITS],
    )
    if subject.key:
        record_mistakes(visit, *(filter(None, [to_retry(record, points)]) if brief else points))
    onward = _next_game(subject)
    whole: list[Content] = [
        chances_panel(record, points),
        *_findings(subject, points, found, visit.style),
        Section(Message("review-next")),
        tiles(_onward(subject, points, found, None if brief else onward)),
        Download(
            "save",
            Message("review-save"),
            f"durak-{subject.key or 'game'}.txt",
            "text/plain",
            lambda: write_record(record, visit.lang).encode(),
        ),
    ]
    if not (brief and onward):
        return Page([*top, *whole])
    summary = in_brief(subject, points, onward, visit.style)
    standard = Paragraph(Message("review-brief-standard"))
    return Page([*top, summary, Fold("figures", Message("review-brief-more"), [standard, *whole])])


def _seats(visit: Visit, subject: ReviewedGame) -> Choice:
    record = subject.record
    cast = record.cast or range(len(record.game.start.hands))
    names = {seat: seat_name(player, visit.lang) for seat, player in enumerate(cast)}
    return Choice("seat", Message("review-seat"), options(names), record.seat)


def _findings(
    subject: ReviewedGame, points: Sequence[TurningPoint], habits: Sequence[Habit], style: Style
) -> Iterator[Content]:
    game, seat = subject.record.game, subject.record.seat
    decisions = len(choices(game, seat))
    if points:
        yield Section(Message("review-costly", count=len(points)), Message("review-costly-line"))
        yield tiles(_tile(subject, point, number, style) for number, point in enumerate(points, 1))
    elif habits:
        yield Notice(Message("review-only-habits"))
    elif decisions:
        yield Notice(Message("review-clean", lost=seat in game.position.losers), "good")
    else:
        yield Notice(Message("review-no-decisions"))
    if habits:
        yield Section(Message("review-habits"))
        yield tiles(map(habit_tile, habits))
    if game.start.rules.no_waiting:
        yield Paragraph(Message("review-out-of-turn"), quiet=True)
    if decisions > (judged := len(reviewed(game, seat))):
        yield Paragraph(Message("review-long", count=judged, total=decisions), quiet=True)


def _tile(subject: ReviewedGame, point: TurningPoint, number: int, style: Style) -> Tile:
    bout = bout_number(subject.record.game, point.mistake.index)
    return Tile(
        (f"{number}.", Message("review-moment-title", number=bout, move=point.move_phrase)),
        subject.link(moment=number),
        point.price,
        picture=move_svg(point, style),
        primary=number == 1,
    )


def _practice(skill: str) -> Tile:
    title = Message("review-practise", skill=skill_name(skill))
    return Tile(title, link("puzzles", skill=skill), icon="practise")


def _next_game(subject: ReviewedGame) -> Tile | None:
    if subject.back_link:
        return Tile(Message("friends-back"), subject.back_link, icon="people")
    return Tile(Message("play-next"), link("play", after=subject.key), icon="play") if subject.key else None


def _onward(
    subject: ReviewedGame, points: Sequence[TurningPoint], habits: Sequence[Habit], next_game: Tile | None
) -> list[Tile]:
    game, offered = subject.record.game, {habit.skill for habit in habits}
    skills = dict.fromkeys(point.skill for point in points)
    links = [_practice(skill) for skill in skills if skill not in offered]
    if game.moves:
        links.append(Tile(Message("review-steps"), subject.link(view="moves"), icon="search"))
    last = write_link(from_here(game))
    if address := subject.analysis_link(points[0].mistake.index if points else 0):
        links.append(Tile(Message("shell-route-analysis"), address, icon="search"))
    if not game.position.over and game.seen_by in (None, game.position.turn):
        filled = Message("analysis-filled") if game.has_unknown_cards else None
        links.append(Tile(Message("review-play-on"), link("play", p=last), filled, "play"))
    if next_game:
        links.append(next_game)
    if game.seen_by is None and len(whole := write_link(game)) <= MAX_LINK:
        links.append(Tile(Message("review-board"), link("board", p=whole), icon="teach"))
    return links

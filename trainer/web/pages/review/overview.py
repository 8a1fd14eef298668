"""One game at a glance: how it ended, what cost most, and what to do about it."""

from collections.abc import Sequence

import streamlit as st

from trainer.art import cards_svg
from trainer.course import skill_name
from trainer.engine import MAX_LINK, Beat, Message, Pair, write_link
from trainer.language import seat_name
from trainer.match import (
    Habit,
    TurningPoint,
    bad_habits,
    bout_number,
    details,
    from_here,
    headline,
    turning_points,
    write_record,
)
from trainer.strategy import count_choices, reviewed
from trainer.web import shell
from trainer.web.pages.review.subject import Subject, remember
from trainer.web.shell import kit


def show_overview(subject: Subject) -> None:
    record = subject.record
    kit.heading(headline(record, own=bool(subject.key)), details(record), back=shell.link("review"))
    if subject.key is None:
        _seats(subject)
    with st.container(), st.spinner(kit.label(Message("review-thinking"))):
        points = turning_points(record.game, record.seat)
    if subject.key:
        remember(*points)
    habits = bad_habits(record.game, record.seat)
    _findings(subject, points, habits)
    kit.section(Message("review-next"))
    kit.tiles(_onward(subject, points, habits))
    st.download_button(
        kit.label(Message("review-save")),
        write_record(record, shell.lang()),
        file_name=f"durak-{subject.key or 'game'}.txt",
        mime="text/plain",
        key="save",
        on_click="ignore",
    )


def _seats(subject: Subject) -> None:
    record = subject.record
    cast = record.cast or range(len(record.game.start.hands))
    names = {seat: seat_name(player, shell.lang()) for seat, player in enumerate(cast)}
    kit.choice(
        Message("review-seat"),
        names,
        record.seat,
        "seat",
        lambda seat: st.query_params.update(seat=str(seat)),
    )


def _findings(subject: Subject, points: Sequence[TurningPoint], habits: Sequence[Habit]) -> None:
    game, seat = subject.record.game, subject.record.seat
    decisions = count_choices(game, seat)
    if points:
        kit.section(Message("review-costly", count=len(points)), Message("review-costly-line"))
        kit.tiles(_tile(subject, point, number) for number, point in enumerate(points, 1))
    elif habits:
        kit.notice(Message("review-only-habits"))
    elif decisions:
        kit.notice(Message("review-clean", lost=game.position.durak == seat), "good")
    else:
        kit.notice(Message("review-no-decisions"))
    if habits:
        kit.section(Message("review-habits"))
        kit.tiles(_practice(habit.skill, habit.words) for habit in habits)
    if decisions > (judged := len(reviewed(game, seat))):
        kit.text(Message("review-long", count=judged, total=decisions), quiet=True)


def _tile(subject: Subject, point: TurningPoint, number: int) -> kit.Tile:
    move, position = point.move, point.before.position
    cards = [Pair(move.target, move.card)] if isinstance(move, Beat) else move.cards or position.table[-1:]
    bout = bout_number(subject.record.game, point.mistake.index)
    return kit.Tile(
        Message("review-moment-title", number=bout, move=point.deed),
        subject.link(moment=number),
        point.price,
        picture=cards_svg(cards, shell.settings().style),
        primary=number == 1,
    )


def _practice(skill: str, why: Message | None = None) -> kit.Tile:
    title = Message("review-practise", skill=skill_name(skill))
    return kit.Tile(title, shell.link("puzzles", skill=skill), why, icon="practise")


def _onward(subject: Subject, points: Sequence[TurningPoint], habits: Sequence[Habit]) -> list[kit.Tile]:
    game, offered = subject.record.game, {habit.skill for habit in habits}
    skills = dict.fromkeys(point.skill for point in points)
    tiles = [_practice(skill) for skill in skills if skill not in offered]
    if game.moves:
        tiles.append(kit.Tile(Message("review-steps"), subject.link(view="moves"), icon="search"))
    last = write_link(from_here(game))
    if not game.position.over:
        tiles.append(kit.Tile(Message("review-play-on"), shell.link("play", p=last), icon="play"))
    if subject.key:
        tiles.append(kit.Tile(Message("play-next"), shell.link("play", after=subject.key), icon="play"))
    if len(whole := write_link(game)) <= MAX_LINK:
        tiles.append(kit.Tile(Message("review-board"), shell.link("board", p=whole), icon="teach"))
    return tiles

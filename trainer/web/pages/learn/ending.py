"""The end of a lesson or of the fifteen-minute path: a small celebration, and where to go next."""

from collections.abc import Collection
from pathlib import Path

import streamlit as st

from trainer.art import card_svg
from trainer.course import PLAY_SKILLS, Lesson, extras, lessons
from trainer.course.route import Route, emblem, next_lesson
from trainer.engine import Cards, Message, read_cards
from trainer.language import Words
from trainer.web import shell
from trainer.web.markup import image, text
from trainer.web.pages.learn.course_map import QUICK, continue_tile, game_tile, quick_route
from trainer.web.shell import assets, kit


def show_ending(ended: str, done: Collection[str]) -> None:
    lesson = next((lesson for lesson in (*lessons(), *extras()) if lesson.id == ended), None)
    if lesson is None and ended != QUICK:
        shell.bad_link(Message("learn-no-step", id=ended[:40]))
    route = Route(lesson.exercises) if lesson else quick_route()
    tiles = _onward(lesson, done) if lesson else [game_tile(primary=True)]
    if skipped := route.to_do(done):
        kit.heading(
            Message("learn-unfinished", title=lesson.title if lesson else Message("learn-quick-short"))
        )
        left = Message("learn-skipped", count=len(route.steps) - route.finished(done))
        link = shell.link("learn", step=skipped.id, path=None if lesson else QUICK)
        tiles.insert(1, kit.Tile(left, link, icon="back"))
    elif lesson:
        tally = _tally(done) if lesson in lessons() else ""
        _cheer(emblem(lesson), Message("learn-finished", title=lesson.title), lesson.summary, tally)
    else:
        _cheer(read_cards("AS AH AC"), Message("learn-quick-finished"), Message("learn-quick-finished-line"))
    course_map = kit.Tile(Message("learn-map"), shell.link("learn"), Message("learn-map-line"), icon="learn")
    kit.tiles([*tiles, course_map])


def _onward(lesson: Lesson, done: Collection[str]) -> list[kit.Tile]:
    shelf = extras() if lesson in extras() else lessons()
    following = next_lesson(shelf[shelf.index(lesson) + 1 :], done)
    tiles = [continue_tile(following, done) if following else game_tile(primary=True)]
    if following and following.skill in PLAY_SKILLS and lesson.skill not in PLAY_SKILLS:
        tiles.append(game_tile())  # that was the last of the rules
    if lesson.skill:
        link = shell.link("puzzles", skill=lesson.skill)
        tiles.append(
            kit.Tile(Message("learn-practise"), link, Message("learn-practise-line"), icon="practise")
        )
    return tiles


def _cheer(cards: Cards, title: Words, line: Words, tally: str = "") -> None:
    """The cards fan out on the felt."""
    style = shell.settings().style
    fan = "".join(image(card_svg(card, style)) for card in cards)
    st.html(Path(__file__).with_name("ending.css"))
    st.html(
        f'<div class="dt-cheer"><div class="dt-fan">{fan}<b>{assets.icon("tick")}</b></div>'
        f"<h1>{text(title)}</h1><p>{text(line)}</p>{tally}</div>"
    )


def _tally(done: Collection[str]) -> str:
    """A pip for each lesson of the course."""
    finished = [not Route(lesson.exercises).to_do(done) for lesson in lessons()]
    pips = "".join(f'<i class="{"dt-won" * each}"></i>' for each in finished)
    words = Message("learn-lessons-done", done=sum(finished), count=len(finished))
    return f'<div class="dt-pips">{pips}</div><small>{text(words)}</small>'

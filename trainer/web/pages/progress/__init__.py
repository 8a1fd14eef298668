"""/progress: the next step, the rating, mastery by skill, finished games; `?view=data` moves or erases it."""

import streamlit as st
from babel.dates import format_date

from trainer.course import SLIPS, skill_name, slip_name
from trainer.course.route import Route
from trainer.engine import Message, TrainerError
from trainer.match import details, headline, read_record
from trainer.progress import Learner
from trainer.progress.advice import next_thing
from trainer.progress.pictures import rating_svg
from trainer.progress.profile import Profile
from trainer.progress.ways import FinalTest
from trainer.store.progress import SavedGame
from trainer.web import shell
from trainer.web.pages.progress.data import show_data
from trainer.web.pages.puzzles.skills import show_skills
from trainer.web.pages.puzzles.visitor import visiting_learner
from trainer.web.shell import kit

_RECENT_GAMES = 2


def show() -> None:
    (show_data if st.query_params.get("view") == "data" else _overview)(visiting_learner())


def _overview(learner: Learner) -> None:
    profile = learner.profile()
    days = profile.days_in_a_row(learner.now())
    line = Message("progress-days", days=days) if days > 1 else None
    kit.heading(Message("shell-route-progress"), line, back=shell.link("puzzles"))
    kit.tiles([_next_tile(learner)])
    if FinalTest.name in learner.bests():
        kit.notice(Message("progress-ready"), "good")
    _rating(profile, learner)
    _misconceptions(profile)
    show_skills(profile, learner.now(), fold_untried=True)
    _games(learner)
    kit.section(Message("progress-data"), Message("progress-data-line"))
    kit.links([(Message("progress-data-open"), shell.link("progress", view="data"))])


def _next_tile(learner: Learner) -> kit.Tile:
    kind, skill, slip, lesson = next_thing(learner)
    if lesson:
        title = Message("progress-next-lesson", title=lesson.title)
        link = shell.link("learn", step=Route(lesson.exercises).entry(learner.done).id)
        return kit.Tile(title, link, lesson.summary, icon="learn", primary=True)
    if kind == "test":
        title, link = Message("progress-next-test"), shell.link("puzzles", run=FinalTest.name)
        return kit.Tile(title, link, Message("practice-test-line"), icon="star", primary=True)
    title = Message("progress-next-skill", skill=skill_name(skill))
    line = Message("progress-next-why", kind=kind, slip=slip and slip_name(slip))
    return kit.Tile(title, shell.link("puzzles", skill=skill), line, icon="practise", primary=True)


def _rating(profile: Profile, learner: Learner) -> None:
    score = Message("progress-rating-line", right=profile.right, tries=profile.answered)
    if not profile.rated:
        why = Message("progress-unrated-line")
        kit.section(Message("progress-unrated"), (why, score) if profile.answered else why)
        return
    rating, curve = round(profile.rating), profile.curve
    kit.section(Message("progress-rating", rating=str(rating)), score)
    if profile.rated % profile.stride:
        curve = [*curve, rating]
    first, last = (_day(at, learner) for at in (profile.first_at, profile.last_at))
    told = Message("progress-rating-picture", start=str(curve[0]), now=str(rating), best=str(max(curve)))
    kit.picture(rating_svg(curve, first, last), told, width=520)


def _misconceptions(profile: Profile) -> None:
    if slips := profile.misconceptions[:3]:
        kit.section(Message("progress-slips"))
        kit.tiles(
            kit.Tile(
                slip_name(slip),
                shell.link("rules", rule=slip),
                Message("progress-slip-line", skill=skill_name(SLIPS[slip])),
                icon="rules",
            )
            for slip in slips
        )


def _games(learner: Learner) -> None:
    kit.section(Message("progress-games"))
    tiles = [_game(saved, learner) for saved in learner.games(_RECENT_GAMES)]
    if tiles:
        last = kit.Tile(Message("progress-all-games"), shell.link("review"), icon="play")
    else:
        line = Message("progress-no-games-line")
        last = kit.Tile(Message("progress-no-games"), shell.link("play"), line, icon="play")
    kit.tiles([*tiles, last])


def _game(saved: SavedGame, learner: Learner) -> kit.Tile:
    link = shell.link("review", game=saved.key)
    try:
        record = read_record(saved.record)
    except TrainerError:  # it came in an imported file; its own page says what is wrong
        return kit.Tile(_day(saved.at, learner), link, icon="warning")
    line = Message("progress-game-line", details=details(record), day=_day(saved.at, learner))
    return kit.Tile(headline(record), link, line, icon="search")


def _day(at: int, learner: Learner) -> str:
    return format_date(learner.local_time(at), "d\u00a0MMM\u00a0y", locale=shell.lang())

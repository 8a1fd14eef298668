"""The next step, the two ratings, finished games, and mastery by skill."""

from trainer.course import SLIPS, skill_name, slip_name
from trainer.course.step_sequence import StepSequence
from trainer.engine import Message, TrainerError
from trainer.games import details, headline, read_record
from trainer.language.dates import format_date
from trainer.progress import Learner, quiz
from trainer.progress.modes import FinalTest
from trainer.progress.profile import Profile
from trainer.progress.recommendation import knows_the_essentials, recommend
from trainer.screens.blocks import Content, Heading, Link, Notice, Section, Tile
from trainer.screens.layout import row, tiles
from trainer.screens.page import Page
from trainer.screens.pages.learn.course_map import game_tile
from trainer.screens.pages.puzzles.history import history_tile
from trainer.screens.pages.puzzles.skills import skill_groups
from trainer.screens.rating import next_level, playing_graph, rating_graph
from trainer.screens.routes import link
from trainer.screens.storage_risk import storage_notice
from trainer.screens.visit import Visit
from trainer.store.progress import SavedGame

_RECENT_GAMES = 2


def overview(visit: Visit) -> Page:
    learner = visit.learner
    profile = learner.profile()
    days = profile.days_in_a_row(learner.now())
    line = Message("progress-days", days=days) if days > 1 else None
    return Page(
        [
            Heading(Message("shell-route-progress"), line, back=link("puzzles")),
            tiles([_next_tile(learner)]),
            storage_notice(visit),
            _achievements(learner),
            *rating_graph(visit, profile),
            tiles([history_tile()]) if profile.answered else None,
            *playing_graph(visit),
            tiles(_games(visit)),
            *_misconceptions(profile),
            *skill_groups(profile, learner.now(), fold_untried=True),
            Section(Message("progress-data"), Message("progress-data-line")),
            row(
                Link(Message("device-open"), link("progress", view="device"))
                if visit.site.has_server
                else None,
                Link(Message("progress-data-open"), link("progress", view="data")),
            ),
        ]
    )


def _achievements(learner: Learner) -> Notice | None:
    bests, lines = learner.bests(), []
    if FinalTest.name in bests:
        lines.append(Message("progress-ready"))
    elif knows_the_essentials(learner.done):
        lines.append(Message("progress-essentials"))
    if quiz.NAME in bests:
        lines.append(Message("progress-quiz", best=bests[quiz.NAME]))
    return Notice(tuple(lines), "good") if lines else None


def _next_tile(learner: Learner) -> Tile:
    kind, skill, slip, lesson = recommend(learner)
    if lesson:
        title = Message("progress-next-lesson", title=lesson.title)
        to = link("learn", step=StepSequence(lesson.exercises).entry(learner.done).id)
        return Tile(title, to, lesson.summary, icon="learn", primary=True)
    if kind == "game":
        return game_tile(primary=True)
    if kind == "test":
        title, to = Message("progress-next-test"), link("puzzles", run=FinalTest.name)
        return Tile(title, to, Message("practice-test-line"), icon="star", primary=True)
    title = Message("progress-next-skill", skill=skill_name(skill))
    line = Message("progress-next-why", kind=kind, slip=slip and slip_name(slip))
    return Tile(title, link("puzzles", skill=skill), line, icon="practise", primary=True)


def _misconceptions(profile: Profile) -> list[Content]:
    def tile(slip: str) -> Tile:
        line = Message("progress-slip-line", skill=skill_name(SLIPS[slip]))
        return Tile(slip_name(slip), link("rules", rule=slip), line, icon="rules")

    slips = profile.misconceptions[:3]
    return [Section(Message("progress-slips")), tiles(map(tile, slips))] if slips else []


def _games(visit: Visit) -> list[Tile]:
    if recent := [_game(visit, saved) for saved in visit.learner.games(_RECENT_GAMES)]:
        return [
            next_level(visit, primary=False),
            *recent,
            Tile(Message("progress-all-games"), link("review"), icon="play"),
        ]
    return [Tile(Message("progress-no-games"), link("play"), Message("progress-no-games-line"), icon="play")]


def _game(visit: Visit, saved: SavedGame) -> Tile:
    to, day = link("review", game=saved.key), format_date(visit.local_time(saved.at / 10**6), visit.lang)
    try:
        record = read_record(saved.record)
    except TrainerError:  # corrupt data from an imported file; its review page explains
        return Tile(day, to, icon="warning")
    return Tile(
        headline(record), to, Message("progress-game-line", details=details(record), day=day), "search"
    )

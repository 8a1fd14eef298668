"""The puzzles' hub: every practice mode, with the most suitable first."""

from dataclasses import replace

from trainer.art import Style, cards_svg
from trainer.engine import Message, Pair, read_cards
from trainer.progress import daily, quiz
from trainer.progress.modes import RUN_LENGTH, Daily, Drill, FinalTest, ForYou, Mode, Sprint, Streak
from trainer.progress.profile import Profile
from trainer.screens.blocks import Heading, Meter, Section, Tile
from trainer.screens.layout import tiles
from trainer.screens.page import Page
from trainer.screens.pages.puzzles.categories import category_tiles
from trainer.screens.pages.puzzles.history import history_tile
from trainer.screens.pages.puzzles.runs import load_run
from trainer.screens.pages.puzzles.today import today_tile
from trainer.screens.routes import link
from trainer.screens.visit import Visit


def hub_page(visit: Visit) -> Page:
    learner, counting = visit.learner, Drill("track_cards")
    profile, bests = learner.profile(), learner.bests()
    rating = Message("progress-rating", rating=str(round(profile.rating)))
    standing = rating if profile.rated else Message("practice-progress-line")
    today = today_tile(visit)
    for_you = replace(_for_you(visit, profile), primary=today.done)
    first, second = (for_you, today) if today.done else (today, for_you)
    links = [
        _tile(Daily(), "calendar", done=daily.is_solved(learner)),
        _tile(Streak(), "flame", bests.get(Streak.name)),
        _tile(Sprint(), "clock", bests.get(Sprint.name)),
        _tile(FinalTest(), "star", done=FinalTest.name in bests),
        Tile(
            counting.title, link("puzzles", skill=counting.skill), Message("practice-counting-line"), "search"
        ),
        Tile(Message("shell-route-progress"), link("progress"), standing, icon="progress"),
    ]
    return Page(
        [
            Heading(Message("shell-route-puzzles")),
            tiles([first, quiz_tile(visit.style), second, *([history_tile()] if profile.answered else [])]),
            tiles(links, small=True),
            Section(Message("practice-topics")),
            tiles(category_tiles(learner.done)),
        ]
    )


def quiz_tile(style: Style) -> Tile:
    picture = cards_svg([Pair(*read_cards("9S KS"))], style)
    return Tile(
        Message("start-quiz"), link("puzzles", run=quiz.NAME), Message("start-quiz-line"), picture=picture
    )


def _for_you(visit: Visit, profile: Profile) -> Tile:
    run = load_run(visit, mode := ForYou())
    under_way = len(run.answered) if run and not run.over else 0
    state = "under-way" if under_way else "line" if profile.skills else "first"
    return Tile(
        mode.title,
        link("puzzles", run=mode.name),
        Message(f"practice-for-you-{state}"),
        icon="practise",
        progress=Meter(under_way, RUN_LENGTH) if under_way else None,
    )


def _tile(mode: Mode, icon: str, best: int | None = None, done: bool = False) -> Tile:
    line = Message("practice-best", best=best) if best else Message(f"practice-{mode.name}-line", done=done)
    return Tile(mode.title, link("puzzles", run=mode.name), line, icon=icon, done=done)

"""Every way to practise, with the one that suits this learner first."""

from collections.abc import Collection

from trainer.art import cards_svg
from trainer.course import RULE_SKILLS, Lesson, themes
from trainer.course.drills import DRILLS, SPOT_ILLEGAL
from trainer.course.route import Route, emblem
from trainer.engine import Message
from trainer.progress import Learner
from trainer.progress.profile import Profile
from trainer.progress.ways import RUN_LENGTH, Daily, Drill, FinalTest, ForYou, Sprint, Streak, Way
from trainer.web import shell
from trainer.web.pages.puzzles.solving import kept_run
from trainer.web.shell import kit


def show_hub(learner: Learner) -> None:
    profile, bests, done = learner.profile(), learner.bests(), learner.done
    kit.heading(Message("shell-route-puzzles"))
    kit.tiles([_for_you(profile)])
    solved_today = bests.get(Daily.name) == learner.now().toordinal()
    rating = Message("progress-rating", rating=str(round(profile.rating)))
    standing = rating if profile.rated else Message("practice-progress-line")
    counting = Drill("track_cards")
    kit.tiles(
        [
            _tile(Daily(), "calendar", done=solved_today),
            _tile(Streak(), "flame", bests.get(Streak.name)),
            _tile(Sprint(), "clock", bests.get(Sprint.name)),
            _tile(FinalTest(), "star", done=FinalTest.name in bests),
            kit.Tile(
                counting.title,
                shell.link("puzzles", skill=counting.skill),
                Message("practice-counting-line"),
                icon="search",
            ),
            kit.Tile(Message("shell-route-progress"), shell.link("progress"), standing, icon="progress"),
        ],
        small=True,
    )
    for title, of_rules in (("practice-rule-themes", True), ("practice-play-themes", False)):
        if part := [theme for theme in themes() if (theme.exercises[0].skill in RULE_SKILLS) == of_rules]:
            kit.section(Message(title))
            kit.tiles(_theme(theme, done) for theme in part)
    kit.section(Message("practice-drills"), Message("practice-drills-line"))
    kit.links((Drill(name).title, shell.link("puzzles", skill=name)) for name in (SPOT_ILLEGAL, *DRILLS))


def _for_you(profile: Profile) -> kit.Tile:
    way = ForYou()
    run = kept_run(way)
    under_way = len(run.items) - 1 if run and not run.over else 0
    return kit.Tile(
        way.title,
        shell.link("puzzles", run=way.name),
        Message("practice-for-you-line" if profile.skills else "practice-for-you-first"),
        icon="practise",
        progress=(under_way, RUN_LENGTH) if under_way else None,
        primary=True,
    )


def _tile(way: Way, icon: str, best: int | None = None, done: bool = False) -> kit.Tile:
    line = Message("practice-best", best=best) if best else Message(f"practice-{way.name}-line")
    return kit.Tile(way.title, shell.link("puzzles", run=way.name), line, icon=icon, done=done)


def _theme(theme: Lesson, done: Collection[str]) -> kit.Tile:
    solved, total = Route(theme.exercises).finished(done), len(theme.exercises)
    return kit.Tile(
        theme.title,
        shell.link("puzzles", theme=theme.id),
        theme.summary,
        picture=cards_svg(emblem(theme), shell.settings().style, fan=True),
        progress=(solved, total),
        done=solved == total,
    )

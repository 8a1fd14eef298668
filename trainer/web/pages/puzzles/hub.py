"""Every way to practise, with the one that suits this learner first."""

from trainer.engine import Message
from trainer.progress import Learner, daily
from trainer.progress.profile import Profile
from trainer.progress.ways import RUN_LENGTH, Daily, Drill, FinalTest, ForYou, Sprint, Streak, Way
from trainer.web import shell
from trainer.web.pages.puzzles.solving import kept_run
from trainer.web.pages.puzzles.topics import shelf_tiles
from trainer.web.shell import kit


def show_hub(learner: Learner) -> None:
    profile, bests = learner.profile(), learner.bests()
    kit.heading(Message("shell-route-puzzles"))
    kit.tiles([_for_you(profile)])
    rating = Message("progress-rating", rating=str(round(profile.rating)))
    standing = rating if profile.rated else Message("practice-progress-line")
    counting = Drill("track_cards")
    kit.tiles(
        [
            _tile(Daily(), "calendar", done=daily.is_solved(learner)),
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
    kit.section(Message("practice-topics"))
    kit.tiles(shelf_tiles(learner))


def _for_you(profile: Profile) -> kit.Tile:
    way = ForYou()
    run = kept_run(way)
    under_way = len(run.answered) if run and not run.over else 0
    state = "under-way" if under_way else "line" if profile.skills else "first"
    return kit.Tile(
        way.title,
        shell.link("puzzles", run=way.name),
        Message(f"practice-for-you-{state}"),
        icon="practise",
        progress=(under_way, RUN_LENGTH) if under_way else None,
        primary=True,
    )


def _tile(way: Way, icon: str, best: int | None = None, done: bool = False) -> kit.Tile:
    line = Message("practice-best", best=best) if best else Message(f"practice-{way.name}-line", done=done)
    return kit.Tile(way.title, shell.link("puzzles", run=way.name), line, icon=icon, done=done)

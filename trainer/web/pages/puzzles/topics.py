"""The shelves behind the hub: puzzles on the rules, puzzles on playing well, and a drill for each skill."""

from collections.abc import Collection, Sequence

from trainer.art import cards_svg
from trainer.course import RULE_SKILLS, Lesson, extras
from trainer.course.drills import SPOT_ILLEGAL
from trainer.course.route import Route, emblem
from trainer.engine import Message
from trainer.progress import Learner
from trainer.progress.ways import Drill, all_themes
from trainer.web import shell
from trainer.web.pages.puzzles.skills import show_skills
from trainer.web.shell import kit

SHELVES = ("rules", "play", "drills")


def shelf_tiles(learner: Learner) -> list[kit.Tile]:
    done = learner.done

    def tile(shelf: str, icon: str, progress: tuple[int, int] | None = None) -> kit.Tile:
        title, line = _words(shelf)
        return kit.Tile(title, shell.link("puzzles", view=shelf), line, icon=icon, progress=progress)

    return [
        tile("rules", "rules", _solved(_themes("rules"), done)),
        tile("play", "play", _solved(_themes("play"), done)),
        tile("drills", "practise"),
    ]


def show_shelf(shelf: str, learner: Learner) -> None:
    kit.heading(*_words(shelf), back=shell.link("puzzles"))
    if shelf == "drills":
        link, line = shell.link("puzzles", skill=SPOT_ILLEGAL), Message("practice-spot-illegal-line")
        kit.tiles([kit.Tile(Drill(SPOT_ILLEGAL).title, link, line, icon="referee", primary=True)])
        show_skills(learner.profile(), learner.now())
        return
    done, shelved, extra_ids = learner.done, _themes(shelf), {extra.id for extra in extras()}
    kit.tiles(_theme(theme, done) for theme in shelved if theme.id not in extra_ids)
    if added := [_theme(theme, done) for theme in shelved if theme.id in extra_ids]:
        kit.section(Message("practice-added"))
        kit.tiles(added)


def _words(shelf: str) -> tuple[Message, Message]:
    return Message(f"practice-shelf-{shelf}"), Message(f"practice-shelf-{shelf}-line")


def _themes(shelf: str) -> list[Lesson]:
    return [one for one in all_themes() if (one.exercises[0].skill in RULE_SKILLS) == (shelf == "rules")]


def _solved(themes: Sequence[Lesson], done: Collection[str]) -> tuple[int, int]:
    puzzles = [puzzle for theme in themes for puzzle in theme.exercises]
    return Route(puzzles).finished(done), len(puzzles)


def _theme(theme: Lesson, done: Collection[str]) -> kit.Tile:
    solved, total = _solved([theme], done)
    return kit.Tile(
        theme.title,
        shell.link("puzzles", theme=theme.id),
        theme.summary,
        picture=cards_svg(emblem(theme) or [None], shell.settings().style, fan=True),
        progress=(solved, total),
        done=solved == total,
    )

"""How each skill stands, as tiles that start its drill. The progress page shows them too."""

from datetime import datetime

from trainer.course import PLAY_SKILLS, RULE_SKILLS, skill_name
from trainer.engine import Message
from trainer.progress.pictures import mastery_svg
from trainer.progress.profile import Profile
from trainer.web import shell
from trainer.web.shell import kit


def show_skills(profile: Profile, now: datetime, fold_untried: bool = False) -> None:
    """With `fold_untried`, one tile in each group stands for the skills that have nothing to show yet."""
    for title, skills in (("progress-rules", RULE_SKILLS), ("progress-play", PLAY_SKILLS)):
        untried = [skill for skill in skills if skill not in profile.skills]
        folded = untried if fold_untried and len(untried) > 1 else []
        tiles = [_tile(skill, profile, now) for skill in skills if skill not in folded]
        mastered = Message("progress-mastered", count=sum(tile.done for tile in tiles), total=len(skills))
        kit.section(Message(title), mastered if tiles else None)
        kit.tiles([*tiles, _folded(len(folded), bool(tiles))] if folded else tiles, small=bool(tiles))


def _tile(skill: str, profile: Profile, now: datetime) -> kit.Tile:
    state, share = profile.standing(skill, now), profile.mastery(skill, now)
    return kit.Tile(
        skill_name(skill),
        shell.link("puzzles", skill=skill),
        Message("progress-mastery", state=state, percent=round(100 * share)),
        picture=mastery_svg(None if state == "new" else share),
        done=profile.has_mastered(skill, now),
    )


def _folded(count: int, after_others: bool) -> kit.Tile:
    title = Message("progress-untried", count=count, others=after_others)
    line = Message("progress-mastery", state="new")
    return kit.Tile(title, shell.link("puzzles", view="drills"), line, picture=mastery_svg(None))

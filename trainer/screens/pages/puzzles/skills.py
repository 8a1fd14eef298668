"""How each skill stands, as tiles that start its drill. The progress page shows them too."""

from collections.abc import Iterator
from datetime import datetime

from trainer.course import CUSTOM_SKILLS, MIDDLE_SKILLS, PLAY_SKILLS, RULE_SKILLS, skill_name
from trainer.engine import Message
from trainer.progress.pictures import mastery_svg
from trainer.progress.profile import Profile
from trainer.screens.blocks import Content, Tile
from trainer.screens.layout import section, tiles
from trainer.screens.routes import link


def skill_groups(profile: Profile, now: datetime, fold_untried: bool = False) -> Iterator[Content]:
    """With `fold_untried`, one tile in each group stands for the skills that have nothing to show yet."""
    for title, skills in (
        ("progress-rules", RULE_SKILLS),
        ("progress-play", PLAY_SKILLS),
        ("learn-middlegame", MIDDLE_SKILLS),
        ("learn-customs", CUSTOM_SKILLS),
    ):
        untried = [skill for skill in skills if skill not in profile.skills]
        folded = untried if fold_untried and len(untried) > 1 else []
        shown = [_tile(skill, profile, now) for skill in skills if skill not in folded]
        mastered = Message("progress-mastered", count=sum(tile.done for tile in shown), total=len(skills))
        yield section(Message(title), mastered if shown else None)
        yield tiles([*shown, _folded(len(folded), bool(shown))] if folded else shown, small=bool(shown))


def _tile(skill: str, profile: Profile, now: datetime) -> Tile:
    state, share = profile.standing(skill, now), profile.mastery(skill, now)
    return Tile(
        skill_name(skill),
        link("puzzles", skill=skill),
        Message("progress-mastery", state=state, percent=round(100 * share)),
        picture=mastery_svg(None if state == "new" else share),
        done=profile.has_mastered(skill, now),
    )


def _folded(count: int, after_others: bool) -> Tile:
    title = Message("progress-untried", count=count, others=after_others)
    line = Message("progress-mastery", state="new")
    return Tile(title, link("puzzles", view="drills"), line, picture=mastery_svg(None))

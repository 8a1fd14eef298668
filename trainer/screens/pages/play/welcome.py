"""The table before a person's first deal."""

from random import Random

from trainer.engine import Message, Rules, deal
from trainer.language.advice import level_line, level_name
from trainer.language.badge import rules_badge
from trainer.progress import placement
from trainer.screens.pages.play.solo_table import Slot, own_settings
from trainer.screens.routes import link
from trainer.screens.table import Button, Hide, Scene, SceneHeading, Tone, VerdictLine

UNDEALT = "waiting"  # the scene's id


def undealt_scene(slot: Slot) -> Scene:
    """The players in their seats, with dummy cards face down."""
    settings = own_settings(slot.visit)
    level = Message("play-level", name=level_name(settings.level), line=level_line(settings.level))
    guided = Button("guided", Message("play-guided-link"), url=link("play", guided=1))
    ladder = Button("memory", Message("shell-route-memory"), url=link("memory"))
    learner, welcome = slot.visit.learner, Message("play-welcome")
    is_new = not (placement.skills_known(learner) or learner.games(limit=1))
    return Scene(
        id=UNDEALT,
        heading=SceneHeading(
            Message("play-table", variant=game_name(settings.rules), players=settings.seats)
        ),
        badge=rules_badge(settings.rules) if settings.rules.house_rules else None,
        intro=(level, Message("play-series-line") if settings.elimination else ""),
        verdict=VerdictLine(Tone.NEUTRAL, (welcome, Message("play-first-time")), guided)
        if is_new
        else VerdictLine(Tone.NEUTRAL, (welcome, Message("play-want-memory")), ladder),
        position=deal(settings.rules, settings.seats, Random(0)).position,
        open=(),
        hide=Hide.ROLES | Hide.TRUMP | Hide.PILES,
        buttons=[
            *(
                [Button("friends", Message("friends-short"), url=link("friends"))]
                if slot.visit.site.has_server
                else []
            ),
            Button("menu", Message("play-change"), url=slot.link(view="menu")),
            Button("deal", Message("play-deal"), primary=True, keys=("Enter",)),
        ],
    )


def game_name(rules: Rules) -> Message:
    """The default variant is called just "Durak", since a beginner knows no other name for it."""
    return Message("play-usual-game" if rules.variant == Rules().variant else f"variant-{rules.variant}")

"""The table before the first deal, and during a game."""

from random import Random
from zlib import crc32

from trainer.engine import Message, Rules, deal
from trainer.language import Words
from trainer.language.advice import level_line, level_name
from trainer.language.badge import rules_badge
from trainer.match import PACES, Choices, Match, Stage, comment, news
from trainer.progress import placement
from trainer.screens.house_rules import rules_link
from trainer.screens.pages.play.slot import Slot
from trainer.screens.routes import link
from trainer.screens.table import Button, Frame, Heading, Hide, Play, Scene, Tone, VerdictLine
from trainer.screens.table.tracker import tracker_rows


def waiting_scene(id: str, rules: Rules, choices: Choices, slot: Slot) -> Scene:
    """The players in their seats. The cards lie face down, and are not the ones that will be dealt."""
    seats = rules.seating(choices.seats)
    table = Message("play-table", variant=_game_name(rules), players=seats)
    level = Message("play-level", name=level_name(choices.level), line=level_line(choices.level))
    guided = Button("guided", Message("play-guided-link"), url=link("play", guided=1))
    learner, welcome = slot.visit.learner, Message("play-welcome")
    is_new = not (placement.skills_known(learner) or learner.games(limit=1))
    return Scene(
        id=id,
        heading=Heading(table),
        badge=rules_badge(rules) if rules.house_rules else None,
        intro=(level, Message("play-series-line") if choices.elimination and not rules.teams else ""),
        verdict=VerdictLine(Tone.NEUTRAL, (welcome, Message("play-first-time")), guided)
        if is_new
        else VerdictLine(Tone.NEUTRAL, welcome),
        position=deal(rules, seats, Random(0)).position,
        open=(),
        hide=Hide.ROLES | Hide.TRUMP | Hide.PILES,
        buttons=[
            *[Button("friends", Message("friends-short"), url=link("friends"))] * slot.visit.site.has_server,
            Button("menu", Message("play-change"), url=slot.link(view="menu")),
            Button("deal", Message("play-deal"), primary=True, keys=("Enter",)),
        ],
    )


def game_scene(match: Match, choices: Choices, slot: Slot) -> Scene:
    game, said, on_turn = match.game, comment(match), match.stage is Stage.TURN
    rules = game.start.rules
    own = rules == slot.visit.house_rules()
    to_rule = link("rules", rule=said.rule) if own else rules_link(rules, said.rule)
    rule = Button("rule", Message("exercise-rule"), url=to_rule)
    # At the learner's turn the last moment is the table as it stands, and the comment tells of it.
    shown = news(match)
    if on_turn and game.moves:
        shown = shown[:-1]
    menu = Button("menu", Message("play-menu"), url=slot.link(view="menu"), keys=("m",))
    return Scene(
        id=match.id,
        heading=Heading(_title(match), menu, note=None if match.guided else level_name(match.level)),
        badge=rules_badge(rules) if rules.house_rules or slot.p else None,
        verdict=VerdictLine(Tone(said.tone), said.words, rule if said.rule else None, after_frames=True),
        intro=_guidance(match) if match.guided else None,
        ask=Play(early=match.seat if match.out_of_turn else None) if on_turn else None,
        buttons=_buttons(match, choices, slot),
        position=game.position,
        viewer=match.seat,
        epaulettes=game.epaulettes,
        cast=match.series.players,
        hide=Hide.ROLES if match.given_up else Hide.NOTHING,
        lit=said.lit,
        frames=[
            Frame(each.position, each.words, each.lit, each.lit, Hide.ROLES if each.dealing else Hide.NOTHING)
            for each in shown
        ],
        replay=crc32(match.key.encode()),
        pace=PACES[choices.pace],
        tracker=tracker_rows(game.view(match.seat)) if choices.tracker and on_turn else (),
    )


def _title(match: Match) -> Words:
    if match.guided:
        return Message("play-guided")
    if match.redeals is None:
        return Message("play-from-position")
    name = _game_name(match.game.start.rules)
    return Message("play-heading", variant=name, number=len(match.series.duraks) + 1)


def _guidance(match: Match) -> Message:
    """There is a line at every stage, so that the table stays where it is."""
    return Message("play-lit" if match.led else "play-unlit" if match.stage is Stage.TURN else "play-over")


def _game_name(rules: Rules) -> Message:
    """Someone who has learnt only the essentials knows the usual game by no other name."""
    return Message("play-usual-game" if rules.variant == Rules().variant else f"variant-{rules.variant}")


def _buttons(match: Match, choices: Choices, slot: Slot) -> list[Button]:
    if match.stage is Stage.TURN:
        wait = Button("wait", Message("play-wait"), answer=True, keys=("w",))
        return [
            *[wait] * match.out_of_turn,
            Button("hint", Message("play-hint", step=match.next_hint if match.hint_step else 1), keys=("h",)),
            Button("undo", Message("play-undo"), keys=("u",), disabled=not match.decisions),
            Button("tracker", Message("play-tracker"), keys=("c",), chosen=choices.tracker),
        ]
    if match.stage is Stage.OUT:
        return [
            Button("watch", Message("play-watch")),
            Button("skip", Message("play-skip"), primary=True),
        ]
    lost, reviewable = match.lost, bool(match.decisions)
    learn_first = lost and reviewable and not match.series.elimination
    review = Button("review", Message("play-review"), learn_first, url=link("review", game=match.key))
    if match.series.elimination:
        words = Message("play-skip" if lost and len(match.series.players) > 2 else "play-standings")
        onward = [Button("standings", words, True, url=slot.link(view="standings"))]
    elif match.guided:
        own = Button("own", Message("play-on-your-own"), not learn_first, url=link("play"))
        onward = [Button("deal", Message("play-again")), own]
    else:
        onward = [Button("deal", Message("play-next" if slot.own else "play-again"), not learn_first)]
    return [review] * reviewable + onward

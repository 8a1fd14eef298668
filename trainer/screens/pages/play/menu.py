"""Away from the table: the pace, giving up, and how the next game is to be played."""

from collections.abc import Mapping
from typing import Any

from trainer.engine import MIN_PLAYERS, Message, Rules
from trainer.language import Words
from trainer.language.advice import level_line, level_name
from trainer.match import PACES, Match, Stage, series_after
from trainer.screens.blocks import Action, Choice, Confirm, Content, Heading, Tile
from trainer.screens.events import Chose, Event, Pressed
from trainer.screens.house_rules import own_rules_after, rules_editor
from trainer.screens.layout import box, options, section, text, tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.play.slot import Slot, choices, set_choices
from trainer.screens.routes import link
from trainer.strategy import Level


def menu_page(slot: Slot, match: Match | None, event: Event | None) -> Page | Redirect:
    """What was most likely come for goes first: the game under way or, with none, the next one."""
    playing = match is not None and match.stage is not Stage.OVER
    in_series = match is not None and match.series.elimination and series_after(match).winner is None
    cuts_short = playing or in_series
    if match and event == Pressed(_give_up_id(match)):
        slot.keep(match.resigned())
        return Redirect(slot.link())
    if event == Pressed("deal"):
        if match:
            slot.put_on_record(match.resigned())
        slot.keep(slot.following(match) if match and not cuts_short else slot.fresh())
        return Redirect(slot.link())

    rules = own_rules_after(slot.visit, event)
    chips, chosen = _choices_after(slot, rules, event), choices(slot.visit)
    blocks: list[Content] = [Heading(Message("play-menu" if playing else "play-new-game"), back=slot.link())]
    if match and playing:
        resume = Tile(Message("play-resume"), slot.link(), icon="play", primary=True)
        blocks += [tiles([resume]), _give_up(match), chips["pace"], section(Message("play-new-game"))]
    if slot.own:
        blocks.append(chips["seats"])
    if not slot.guided:
        blocks += [chips["level"], text(level_line(chosen.level), quiet=True)]
    if slot.own:
        form = Message("play-series-line" if chosen.elimination else "play-single-line")
        blocks += [rules_editor(rules), chips["elimination"], text(form, quiet=True)]
    if not playing:
        blocks.append(chips["pace"])
    if cuts_short:
        blocks.append(text(Message("play-ends-series" if in_series else "play-ends-game"), quiet=True))
        blocks.append(Action("deal", Message("play-deal-anew")))
    else:
        blocks.append(box(".dt-in-sight", Action("deal", Message("play-deal"), primary=True)))
    return Page([*blocks, tiles(_elsewhere(slot, match))])


def _give_up_id(match: Match) -> str:
    """It names the game, since another tab may have dealt a new one."""
    return f"give-up-{match.key}"


def _give_up(match: Match) -> Confirm | None:
    if match.stage is not Stage.TURN:
        return None
    warning = Message("play-give-up-line", series=match.series.elimination)
    return Confirm(_give_up_id(match), Message("play-give-up"), warning, Message("play-give-up-yes"))


def _choices_after(slot: Slot, rules: Rules, event: Event | None) -> dict[str, Choice]:
    """Each by the field of `Choices` that it sets."""
    questions: dict[str, tuple[str, Mapping[Any, Words]]] = {
        "pace": ("play-pace", {pace: Message("play-pace-name", pace=pace) for pace in PACES}),
        "level": ("play-opponents", {level.value: level_name(level) for level in Level}),
        "seats": ("play-seats", {seats: str(seats) for seats in range(MIN_PLAYERS, rules.max_players + 1)}),
        "elimination": ("play-form", {False: Message("play-single"), True: Message("play-series")}),
    }
    if isinstance(event, Chose) and event.id in questions and event.value in questions[event.id][1]:
        set_choices(slot.visit, **{event.id: event.value})
    now = choices(slot.visit).model_dump(mode="json")
    now["seats"] = min(now["seats"], rules.max_players)
    return {
        name: Choice(name, Message(question), options(named), now[name])
        for name, (question, named) in questions.items()
    }


def _elsewhere(slot: Slot, match: Match | None) -> list[Tile]:
    ways = [Tile(Message("review-past"), link("review"), icon="search")]
    if slot.own and match and series_after(match).duraks:
        ways.insert(0, Tile(Message("play-standings"), slot.link(view="standings"), icon="star"))
    if slot.own:
        return [*ways, Tile(Message("play-guided"), link("play", guided=1), icon="learn")]
    return [*ways, Tile(Message("play-own-table"), link("play"), icon="play")]

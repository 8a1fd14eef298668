"""Away from the table: the pace, giving up, and how the next game is to be played."""

from pathlib import Path
from typing import NoReturn

import streamlit as st

from trainer.engine import MIN_PLAYERS, Message
from trainer.language.advice import level_line, level_name
from trainer.match import PACES, Match, Stage, series_after
from trainer.strategy import Level
from trainer.web import shell
from trainer.web.house_rules import edit_house_rules
from trainer.web.pages.play.place import Place, choices, put_on_record, set_choices
from trainer.web.shell import kit


def show_menu(place: Place, match: Match | None) -> None:
    """What was most likely come for goes first: the game under way or, with none, the next one."""
    playing = match is not None and match.stage is not Stage.OVER
    kit.heading(Message("play-menu" if playing else "play-new-game"), back=place.link())
    if match and playing:
        kit.tiles([kit.Tile(Message("play-resume"), place.link(), icon="play", primary=True)])
        if match.stage is Stage.TURN:
            _give_up(place, match)
        _pace()
        kit.section(Message("play-new-game"))
    if place.own:
        _seats()
    if not place.guided:
        _level()
    if place.own:
        edit_house_rules()
        _form()
    if not playing:
        _pace()
    _deal(place, match, playing)
    kit.tiles(_elsewhere(place, match))


def _give_up(place: Place, match: Match) -> None:
    with st.expander(kit.label(Message("play-give-up"))):
        kit.text(Message("play-give-up-line", series=match.series.elimination))
        if kit.button(Message("play-give-up-yes"), f"give-up-{match.key}"):
            _sit_down(place, match.resigned())


def _pace() -> None:
    paces = {pace: Message("play-pace-name", pace=pace) for pace in PACES}
    kit.choice(Message("play-pace"), paces, choices().pace, "pace", lambda pace: set_choices(pace=pace))


def _level() -> None:
    names, level = {level: level_name(level) for level in Level}, choices().level
    kit.choice(Message("play-opponents"), names, level, "level", lambda level: set_choices(level=level))
    kit.text(level_line(level), quiet=True)


def _seats() -> None:
    most = shell.house_rules().max_players
    counts = {seats: str(seats) for seats in range(MIN_PLAYERS, most + 1)}
    seats = min(choices().seats, most)
    kit.choice(Message("play-seats"), counts, seats, f"seats-{most}", lambda seats: set_choices(seats=seats))


def _form() -> None:
    now = choices()
    forms = {False: Message("play-single"), True: Message("play-series")}
    kit.choice(Message("play-form"), forms, now.elimination, "form", lambda on: set_choices(elimination=on))
    kit.text(Message("play-series-line" if now.elimination else "play-single-line"), quiet=True)


def _deal(place: Place, match: Match | None, playing: bool) -> None:
    """A game or a series that this would cut short is named beside the button."""
    st.html(Path(__file__).with_name("menu.css"))
    in_series = match is not None and match.series.elimination and series_after(match).winner is None
    if cuts_short := in_series or playing:
        kit.text(Message("play-ends-series" if in_series else "play-ends-game"), quiet=True)
    if not kit.button(Message("play-deal-anew" if cuts_short else "play-deal"), "deal", not cuts_short):
        return
    if match:
        put_on_record(match.resigned())
    _sit_down(place, place.following(match) if match and not cuts_short else place.fresh())


def _elsewhere(place: Place, match: Match | None) -> list[kit.Tile]:
    tiles = [kit.Tile(Message("review-past"), shell.link("review"), icon="search")]
    if place.own and match and series_after(match).duraks:
        tiles.insert(0, kit.Tile(Message("play-standings"), place.link(view="standings"), icon="star"))
    if place.own:
        return [*tiles, kit.Tile(Message("play-guided"), shell.link("play", guided=1), icon="learn")]
    return [*tiles, kit.Tile(Message("play-own-table"), shell.link("play"), icon="play")]


def _sit_down(place: Place, match: Match) -> NoReturn:
    place.keep(match)
    shell.go("play", **place.params)

"""/play: the learner's own game, the guided first game (`?guided=1`), or a given position (`?p=LINK`).

`view=menu` and `view=standings` step away from the table. `after=KEY` deals the game after that one.
"""

import streamlit as st

from trainer.match import Match, Stage
from trainer.web import shell
from trainer.web.pages.play.menu import show_menu
from trainer.web.pages.play.place import Place, choices, set_choices
from trainer.web.pages.play.scenes import game_scene, waiting_scene
from trainer.web.pages.play.standings import show_standings
from trainer.web.table import Event, Played, Pressed, heard, table

_WAITING = "waiting"


def show() -> None:
    place = Place.here()
    match = place.load()
    if match is None and not place.own:
        match = place.keep(place.fresh())
    elif match and place.own and match.stage is Stage.OVER and st.query_params.get("after") == match.key:
        match = place.keep(place.following(match))
    view = st.query_params.get("view")
    if view == "menu":
        show_menu(place, match)
    elif view == "standings" and match and place.own:
        show_standings(place, match)
    else:
        _table(place, match)


def _table(place: Place, match: Match | None) -> None:
    event = heard("play", match.id if match else _WAITING)
    if event == Pressed("tracker"):
        set_choices(tracker=not choices().tracker)
    elif match and event:
        match = place.keep(_after(event, match, place))
    elif event == Pressed("deal"):
        match = place.keep(place.fresh())
    if match:
        table(game_scene(match, choices(), place), "play")
    else:
        table(waiting_scene(_WAITING, shell.house_rules(), choices(), place), "play")


def _after(event: Event, match: Match, place: Place) -> Match:
    match event:
        case Played(move):
            return match.played(move)
        case Pressed("hint"):
            return match.hinted()
        case Pressed("undo"):
            return match.taken_back()
        case Pressed("watch" | "skip" as how):
            return match.played_out(watched=how == "watch")
        case Pressed("deal") if match.stage is Stage.OVER:
            return place.following(match)
    return match

"""/play: the learner's own game, the guided first game (`?guided=1`), or a given position (`?p=LINK`).

`view=menu` and `view=standings` step away from the table. `after=KEY` deals the game after that one,
and the menu's `level=` chooses the opponents.
"""

from trainer.match import Match, Stage
from trainer.screens.blocks import Table
from trainer.screens.events import Event, gesture_on
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.play.menu import menu_page
from trainer.screens.pages.play.scenes import game_scene, waiting_scene
from trainer.screens.pages.play.slot import Slot, choices, set_choices, table_rules
from trainer.screens.pages.play.standings import standings_page
from trainer.screens.table import Gesture, Played, Pressed
from trainer.screens.visit import Visit
from trainer.strategy import Level

_WAITING = "waiting"


def screen(visit: Visit, event: Event | None) -> Page | Redirect:
    slot = Slot.of(visit)
    match = slot.load()
    if match is None and not slot.own:
        match = slot.keep(slot.fresh())
    elif match and slot.own and match.stage is Stage.OVER and visit.params.get("after") == match.key:
        match = slot.keep(slot.following(match))
    view = visit.params.get("view")
    if view == "menu" and visit.params.get("level") in list(Level):
        set_choices(visit, level=visit.params["level"])
        return Redirect(slot.link(view="menu"))
    if view == "menu":
        return menu_page(slot, match, event)
    if view == "standings" and match and slot.own:
        return standings_page(slot, match)
    return _table_page(slot, match, gesture_on(match.id if match else _WAITING, event))


def _table_page(slot: Slot, match: Match | None, gesture: Gesture | None) -> Page:
    visit = slot.visit
    if gesture == Pressed("tracker"):
        set_choices(visit, tracker=not choices(visit).tracker)
    elif match and gesture:
        match = slot.keep(_after(gesture, match, slot))
    elif gesture == Pressed("deal"):
        match = slot.keep(slot.fresh())
    if match:
        return Page([Table(game_scene(match, choices(visit), slot), "play")])
    return Page([Table(waiting_scene(_WAITING, table_rules(visit), choices(visit), slot), "play")])


def _after(gesture: Gesture, match: Match, slot: Slot) -> Match:
    match gesture:
        case Played(move):
            return match.played(move)
        case Pressed("hint"):
            return match.hinted()
        case Pressed("wait"):
            return match.waited()
        case Pressed("undo"):
            return match.taken_back()
        case Pressed("watch" | "skip" as how):
            return match.played_out(watched=how == "watch")
        case Pressed("deal") if match.stage is Stage.OVER:
            return slot.following(match)
    return match

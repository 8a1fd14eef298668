"""/play: a game against the computer: the usual one, the guided first game (`?guided=1`), or `?p=LINK`.

Somebody with a seat at a friends' table sees a list of their tables first, which `view=table` skips.
`view=menu` and `view=standings` are the table's other pages. `after=KEY` deals the game after that one, and
the menu's `level=` chooses the opponents.
"""

from trainer.engine import Message
from trainer.games import Match, Preferences
from trainer.language import Words
from trainer.progress import playing_rating
from trainer.screens import blocks
from trainer.screens.events import Event, gesture_on
from trainer.screens.game.gestures import after_gesture
from trainer.screens.game.open_tables import open_table_tiles, open_tables
from trainer.screens.game.preferences import preferences, set_preferences
from trainer.screens.game.scene import TableContext, table_block
from trainer.screens.layout import tiles
from trainer.screens.page import Page, Redirect
from trainer.screens.pages.play.menu import menu_page, standings_page
from trainer.screens.pages.play.solo_table import Slot
from trainer.screens.pages.play.welcome import UNDEALT, game_name, undealt_scene
from trainer.screens.routes import link
from trainer.screens.table import Button, Pressed
from trainer.screens.visit import Visit
from trainer.strategy import Level


def screen(visit: Visit, event: Event | None) -> Page | Redirect:
    slot, view = Slot.of(visit), visit.params.get("view")
    stored = slot.load()
    if stored is None and (not slot.own or gesture_on(UNDEALT, event) == Pressed("deal")):
        stored = slot.begin()
    elif (
        stored
        and slot.own
        and (match := stored.value.match)
        and match.over
        and visit.params.get("after") == match.key
    ):
        stored = slot.tables.put(stored, slot.next_game(stored.value))
    if view == "menu" and visit.params.get("level") in list(Level):
        set_preferences(visit, level=visit.params["level"])
        return Redirect(slot.link(view="menu"))
    if view == "menu":
        return menu_page(slot, stored, event)
    if view == "standings" and stored and slot.own:
        return standings_page(slot, stored.value)
    if slot.own and not visit.params and event is None and (others := open_tables(visit)):
        alone = blocks.Tile(
            Message("play-own-table"), slot.link(view="table"), Message("play-with-computer"), "play"
        )
        return Page(
            [blocks.Heading(Message("shell-route-play")), tiles([alone]), *open_table_tiles(visit, others)]
        )
    if stored is None:
        return Page([blocks.CardTable(undealt_scene(slot), "game")])
    table = after_gesture(visit, event, slot.tables, stored, deal_next=slot.next_game).value
    assert table.match
    if slot.p is None and stored.value.playing and table.match.over:
        _record_result(slot, table.match)
    return Page([table_block(visit, table, _table_context(slot, table.match))])


def _record_result(slot: Slot, match: Match) -> None:
    """Record a win. After the guided game, also lower the default level to suit a beginner."""
    visit = slot.visit
    if _is_won_against_one_side(match):
        playing_rating.record_win(visit.learner, match.level)
    if slot.guided and Slot(visit).load() is None and preferences(visit).level is Preferences().level:
        set_preferences(visit, level=playing_rating.next_level(visit.learner))


def _is_won_against_one_side(match: Match) -> bool:
    return (len(match.seats) == 2 or match.series.teams) and bool(match.losers) and 0 not in match.losers


def _table_context(slot: Slot, match: Match) -> TableContext:
    title: Words = Message("play-guided" if slot.guided else "play-from-position")
    deal: Words | None = Message("play-next" if slot.own else "play-again")
    onward = (
        [Button("ready", Message("play-ready"), True, url=link("learn", view="ready"))] if slot.guided else []
    )
    if slot.own:
        name = game_name(match.game.start.rules)
        title = Message("play-heading", variant=name, number=len(match.series.duraks) + 1)
    if match.series.elimination:
        words = Message("play-skip" if 0 in match.losers and len(match.seats) > 2 else "play-standings")
        deal, onward = None, [Button("standings", words, True, url=slot.link(view="standings"))]
    menu = Button("menu", Message("play-menu"), url=slot.link(view="menu"), keys=("m",))
    return TableContext(title=title, back=menu, onward=onward, deal=deal, postscript=_new_rating(slot, match))


def _new_rating(slot: Slot, match: Match) -> Words:
    games = playing_rating.rated_games(slot.visit.learner) if match.over and match.rated else ()
    return tuple(
        (
            "\n",
            Message("play-new-rating", rating=str(each.rating), change=f"{each.change:+}".replace("-", "−")),
        )
        for each in games
        if each.key == match.key
    )

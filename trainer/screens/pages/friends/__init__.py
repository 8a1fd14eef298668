"""/friends: creating a table, or one table (`?table=ID`), which anybody with its link may join or watch.

`view=menu` is the score, the seats and the settings, and `view=screen` shows the game with no hands.
"""

from trainer.engine import Message, TrainerError
from trainer.games import DAYS_KEPT, Player, Table, TableSettings
from trainer.people.names import read_nickname
from trainer.screens.blocks import Heading, Notice
from trainer.screens.events import Event, Submitted
from trainer.screens.game.gestures import after_gesture
from trainer.screens.game.open_tables import open_table_tiles, open_tables
from trainer.screens.game.scene import TableContext, seconds_until_refresh, table_block
from trainer.screens.layout import panel
from trainer.screens.page import BadLink, Live, Page, Redirect
from trainer.screens.pages.friends.lobby import closed_page, lobby, name_form
from trainer.screens.routes import link
from trainer.screens.table import Button
from trainer.screens.visit import Visit
from trainer.store.repository import Stored, topic_of

MAX_TABLES = 20  # per person


def screen(visit: Visit, event: Event | None) -> Page | Redirect:
    if not visit.site.has_server:
        return Page(
            [Heading(Message("shell-route-friends"), back=link("play")), Notice(Message("pocket-no-friends"))]
        )
    if "table" not in visit.params:
        return _new_table_page(visit, event)
    if visit.pushed:  # the push may mean that this person was merged or erased
        visit.identify()
    tables, view = visit.site.school.tables, visit.params.get("view")
    if (stored := tables.get(visit.params["table"])) is None:
        raise BadLink(Message("friends-no-table", days=DAYS_KEPT))
    stored = after_gesture(visit, None if view else event, tables, stored)
    table = stored.value
    if table.closed:
        return closed_page(visit, table)
    stranger = table.chair_of(visit.person) is None and not table.is_queuing(visit.person)
    if table.match is None or view == "menu" or (stranger and view != "screen"):
        return lobby(visit, event, stored)
    return _table_page(visit, stored, watching=view == "screen")


def _table_page(visit: Visit, stored: Stored[Table], watching: bool) -> Page:
    table, now, to_menu = (
        stored.value,
        visit.site.school.clock(),
        link("friends", table=stored.id, view="menu"),
    )
    assert table.match
    words = Message("friends-score")
    if table.is_queuing(visit.person):
        words = Message("friends-turn", case="queue")
    elif table.chair_of(visit.person) is None:
        words = Message("friends-sit", now=table.has_room)
    context = TableContext(
        title=Message("friends-game", number=len(table.match.series.duraks) + 1),
        back=Button("menu", Message("friends-menu"), url=to_menu, keys=("m",)),
        now=now,
        watching=watching,
        onward=[Button("score", words, url=to_menu)],
        deal=Message("friends-rematch"),
        review_params={"table": stored.id},
    )
    live = Live(topic_of(stored.id), seconds_until_refresh(table, visit.person, now))
    return Page([table_block(visit, table, context)], bar=False, live=live)


def _new_table_page(visit: Visit, event: Event | None) -> Page | Redirect:
    tables, own, refusal = visit.site.school.tables, open_tables(visit), None
    if isinstance(event, Submitted):
        try:
            if len(own) >= MAX_TABLES:
                raise TrainerError(Message("store-too-many", kind=tables.kind, limit=MAX_TABLES))
            host = Player(visit.person, read_nickname(event["name"], [visit.device.name]))
            return Redirect(
                link(
                    "friends", table=tables.add("", Table.of("friends", TableSettings(hints=False), host)).id
                )
            )
        except TrainerError as error:
            refusal = Notice(error.message, "warning")
    return Page(
        [
            Heading(Message("shell-route-friends"), Message("friends-about"), link("play")),
            refusal,
            panel(name_form(visit, Message("friends-make"))),
            *open_table_tiles(visit, own),
        ]
    )

"""Reminds somebody who is reading a review that their table is waiting for them."""

from dataclasses import replace

from trainer.engine import Message
from trainer.games import Table
from trainer.screens.blocks import Tile
from trainer.screens.game.scene import names_at
from trainer.screens.layout import tiles
from trainer.screens.page import Live, Page
from trainer.screens.pages.review.reviewed_game import ReviewedGame
from trainer.screens.visit import Visit
from trainer.store.repository import Stored, topic_of


def with_table_reminder(visit: Visit, subject: ReviewedGame, page: Page) -> Page:
    if subject.back_link is None or page.more:
        return page
    stored, topics = _table(visit, subject)
    if stored is None or stored.value.closed or stored.value.chair_of(visit.person) is None:
        return page
    table, line = stored.value, None
    if table.playing:
        line = Message("friends-next-begun")
    elif table.chair_of(visit.person) in table.awaited:
        ready = [chair for chair, each in enumerate(table.players) if each.ready]
        line = Message("friends-others-ready", names=names_at(table, ready)) if ready else None
    call = (
        [tiles([Tile(Message("friends-back"), subject.back_link, line, "people", primary=True)])]
        if line
        else []
    )
    live = None if table.playing else Live(topic_of(stored.id), also=topics)
    return replace(page, blocks=[*call, *page.blocks], live=live)


def _table(visit: Visit, subject: ReviewedGame) -> tuple[Stored[Table] | None, tuple[str, ...]]:
    """The table, and the topic of its tournament if any, since the next round brings another table."""
    from trainer.screens.pages.join.tournament import own_table  # slow, and solo play never needs it

    school = visit.site.school
    if "table" in subject.params:
        return school.tables.get(subject.params["table"]), ()
    room = school.rooms.get(subject.params["room"])
    tournament = school.tournaments.get(room.state.tournament) if room else None
    if tournament is None or tournament.value.ended:
        return None, ()
    return own_table(visit, tournament.value)[1], (topic_of(tournament.id),)

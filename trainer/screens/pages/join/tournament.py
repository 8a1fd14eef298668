"""A pupil's page during class games: their table, or their pairing for a game with real cards."""

from trainer.classroom.rooms import Seat
from trainer.classroom.tournaments import Director, Pairing, Tournament
from trainer.engine import Message
from trainer.games import Table
from trainer.screens.blocks import Content, Heading, Notice
from trainer.screens.events import Event
from trainer.screens.game.gestures import after_gesture
from trainer.screens.game.menu import display_preferences, game_under_way, resigning_seat, tutor_choice
from trainer.screens.game.scene import TableContext, seconds_until_refresh, table_block
from trainer.screens.page import Live, Page, Redirect
from trainer.screens.pages.join.layout import pupil_page
from trainer.screens.pages.tournament.rounds import entrant_name, format_points
from trainer.screens.routes import link
from trainer.screens.table import Button
from trainer.screens.visit import Visit
from trainer.store.repository import Stored, topic_of


def tournament_page(visit: Visit, event: Event | None, seat: Seat, nickname: str) -> Page | Redirect | None:
    """None if the class is not playing. `menu=TABLE` opens that table's menu."""
    school = visit.site.school
    if not seat.tournament or (kept_tournament := school.tournaments.get(seat.tournament)) is None:
        return None
    director, tables, here = (
        school.director(kept_tournament),
        school.class_tables,
        link("join", room=seat.room_id),
    )
    tournament, topics = director.tournament, (topic_of(director.id),)
    title = tournament.title
    pairing, stored = own_table(visit, tournament)
    if pairing is None or stored is None or tournament.ended:
        told: list[Content] = [Heading(title), Notice(_status(director, pairing, visit.person), "good")]
        return pupil_page(visit, nickname, told, Live(seat.topic, seat.seconds_left, topics))
    resigning = None if tournament.paused else resigning_seat(visit, event, stored.value)
    if resigning is not None:
        stored = tables.put(stored, stored.value.resigned(resigning))
    table, now = after_gesture(visit, event, tables, stored, tournament.paused).value, school.clock()
    director.report(tournament.current.index(pairing), table)
    if resigning is not None:
        return Redirect(here)
    blocks: list[Content]
    if visit.params.get("menu") == stored.id:
        blocks = [
            Heading(title, back=here),
            *(game_under_way(visit, table, here) if table.playing else ()),
            *(tutor_choice(visit, event) if table.is_practice else ()),
            display_preferences(visit, event, open=True),
        ]
    else:
        context = TableContext(
            title=title,
            back=Button(
                "menu", Message("play-menu"), url=link("join", room=seat.room_id, menu=stored.id), keys=("m",)
            ),
            now=now,
            paused=tournament.paused,
            deal=None if table.kind == "tournament" else Message("friends-rematch"),
            review_params={"room": seat.room_id},
        )
        blocks = [table_block(visit, table, context)]
    waits = seat.seconds_left, None if tournament.paused else seconds_until_refresh(table, visit.person, now)
    live = Live(seat.topic, min(filter(None, waits), default=None), (*topics, topic_of(stored.id)))
    return pupil_page(visit, nickname, blocks, live)


def own_table(visit: Visit, tournament: Tournament) -> tuple[Pairing | None, Stored[Table] | None]:
    own = [
        (each, visit.site.school.class_tables.get(each.table))
        for each in tournament.pairings_of(visit.person)
    ]
    return max(own, key=lambda each: bool(each[1] and each[1].value.playing), default=(None, None))


def _status(director: Director, pairing: Pairing | None, person: str) -> Message:
    tournament = director.tournament
    own = tournament.entrant_of(person)
    if tournament.ended:
        place = next((each for each in tournament.standings() if each.entrant == own), None)
        if place is None or place.annulled or not tournament.is_competitive:
            return Message("tournament-over")
        return Message("tournament-your-place", rank=place.rank, points=format_points(place.points))
    if pairing is None or own is None:
        return Message("tournament-wait")
    if len(pairing.sides) == 1:
        return Message("tournament-your-bye")
    sides = {
        name: entrant_name(tournament, each)
        for name, each in zip(("one", "other"), pairing.sides, strict=False)
    }
    return Message("tournament-your-table", table=tournament.current.index(pairing) + 1, **sides)

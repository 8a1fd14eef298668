"""Who is at a table, and their score."""

from collections.abc import Callable, Iterable, Iterator

from trainer.art import avatar_svg
from trainer.engine import Message, Who
from trainer.games import Player, Standing, Table, standings
from trainer.language import Words
from trainer.language.advice import level_name
from trainer.screens.blocks import Action, Box, Content, Image, Notice
from trainer.screens.layout import box
from trainer.screens.visit import Visit


def standings_list(
    visit: Visit, table: Table, actions: Callable[[Player], Iterable[Action]] = lambda player: ()
) -> list[Content]:
    rows = standings(table)
    has_places = any(row.place for row in rows)

    def item(player: Player, place: int | None, chair: int | None, name: Words, line: Iterable[Words]) -> Box:
        return box(
            "li.dt-you" if player.person == visit.person else "li",
            box("i", str(place or "")) if has_places else None,
            None if chair is None else Image(avatar_svg(chair)),
            box("div", box("b", box("bdi", name)), box("span", " · ".join(map(visit.say, line)))),
            *actions(player),
        )

    items = [
        *(item(r.tally.player, r.place, r.chair, _name(visit, table, r), _line(table, r)) for r in rows),
        *(item(each, None, None, each.name, [Message("friends-queuing")]) for each in table.queue),
    ]
    won = [
        Message("play-series-yours")
        if row.tally.player.person == visit.person
        else Message("friends-series-won", name=_name(visit, table, row))
        for row in rows
        if row.place == 1
    ]
    return [*(Notice(each, "good") for each in won), box("ol.dt-standings", *items)]


def _name(visit: Visit, table: Table, row: Standing) -> Words:
    player, animal = row.tally.player, Who((row.tally.chair if row.chair is None else row.chair) or 0)
    if table.kind == "solo":
        return visit.say(Message("seat-label", seat=animal), table.chair_of(visit.person))
    return player.name or Message("friends-computer", seat=animal)


def _line(table: Table, row: Standing) -> Iterator[Words]:
    tally, player, match = row.tally, row.tally.player, table.match
    if table.settings.rules.teams and row.chair is not None:
        yield Message("friends-team", number=row.chair % 2 + 1)
    if row.left_in:
        yield Message("play-left-in", game=row.left_in)
    elif row.place:
        yield Message("play-champion")
    elif match and match.series.elimination and (table.playing or table.in_series):
        yield Message("play-still-in")
    elif tally.games:
        yield Message("play-times-durak", count=tally.losses, games=tally.games)
    elif not player.person:
        yield level_name(table.settings.level)
    if tally.epaulettes:
        yield Message("play-epaulettes", count=tally.epaulettes)
    states = {
        "left": player.person and row.chair is None,
        "away": player.away,
        "ready": player.ready,
        "host": table.kind == "friends" and player.person and player == table.host,
    }
    yield from (Message("friends-state", state=state) for state, holds in states.items() if holds)

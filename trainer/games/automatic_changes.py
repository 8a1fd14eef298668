"""Changes to a table that no player asks for. Any viewer's request applies them, with no background task."""

from dataclasses import replace
from random import Random

from trainer.games.dealing import dealt
from trainer.games.match import Player
from trainer.games.table import Table
from trainer.strategy import Level, computer_move

STALL_SECONDS = 60  # seconds, after which the others may go on without a player
MAX_TIMEOUTS = 3  # in a row, after which a player is away


def with_automatic_changes(table: Table, now: float, rng: Random) -> Table:
    """Play for absent players, seat those in the queue, and deal if everybody is ready."""
    if table.closed:
        return table
    table = _seated(_resumed(_distinct(table)))
    if not (table.playing or table.awaited) and any(each.ready for each in table.players):
        table = dealt(table, rng)
    return replace(table, since=now) if table.since is None else table


def seconds_left(table: Table, now: float) -> float | None:
    """The seconds left on the move clock, or None if it is not running."""
    if not (table.settings.clock and table.playing and table.awaited) or table.alone:
        return None
    return table.settings.clock - _waited(table, now)


def with_timeout(table: Table, now: float) -> Table:
    """If the clock has run out, the simple bot moves for the player."""
    if table.match is None or (left := seconds_left(table, now)) is None or left > 0:
        return table
    match, [chair] = table.match.without_news(), table.awaited
    timeouts = table.players[chair].timeouts + 1
    table = table.with_player(chair, timeouts=timeouts, away=timeouts >= MAX_TIMEOUTS)
    return table.with_match(
        match.played(computer_move(match.game, Level.SIMPLE, match.seed), by_computer=True)
    )


def overdue(table: Table, chair: int, now: float) -> list[int]:
    """The chairs of those whom this chair's player has waited for long enough."""
    left = seconds_until_overdue(table, chair, now)
    return table.awaited if left is not None and left <= 0 else []


def seconds_until_overdue(table: Table, chair: int, now: float) -> float | None:
    """The seconds until this chair may go on without the awaited players.

    None if it waits for nobody, or if the move clock or the teacher handles the delay.
    """
    awaited = table.awaited
    if not (awaited and table.players[chair].present) or chair in awaited or table.kind == "tournament":
        return None
    return STALL_SECONDS - _waited(table, now) if seconds_left(table, now) is None else None


def _waited(table: Table, now: float) -> float:
    return 0 if table.since is None else max(now - table.since, 0)


def _distinct(table: Table) -> Table:
    """Free the chairs of erased persons, and the second chair of two who were merged."""
    seen = {""}

    def is_new(player: Player) -> bool:
        new = player.person not in seen
        seen.add(player.person)
        return new

    players = tuple(each if is_new(each) else Player() for each in table.players)
    return replace(table, players=players, queue=tuple(filter(is_new, table.queue)))


def _resumed(table: Table) -> Table:
    if not (table.match and table.playing):
        return table
    if table.awaited and len(table.people) == len(table.match.seats) > 1:  # no computer could be due to move
        return table
    before = table.match.without_news()
    after = table.with_match(before)
    return table if after.match == before else after


def _seated(table: Table) -> Table:
    while table.queue and table.has_room and (chair := table.chair_of("")) is not None:
        table = replace(table.with_player(chair, **vars(table.queue[0])), queue=table.queue[1:], since=None)
    return table

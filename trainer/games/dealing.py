"""Starting a game: from a new deal, a guided deal or a given position."""

from dataclasses import replace
from random import Random

from trainer.engine import MAX_LINK, Game, Series, write_link
from trainer.games.guided_deals import FIRST_DEALS, LEVEL, SEED
from trainer.games.match import Match, Player, from_here
from trainer.games.standings import tallies
from trainer.games.table import PastGame, Table, TableSettings
from trainer.strategy import Level

_MAX_PAST = 8


def dealt(table: Table, rng: Random) -> Table:
    """The next game. The durak deals it, unless the series has been won or the table has changed its size."""
    settings, last, lineup = table.settings, table.match, table.players
    chairs, teams = tuple(range(len(lineup))), settings.rules.teams
    if last and table.in_series:
        series = last.series_after
        # A place in the series stays with its player, even if they have left the table.
        lineup = tuple((lineup if chair in series.players else last.lineup)[chair] for chair in chairs)
    elif (
        last
        and (last.series.players, last.series.teams) == (chairs, teams)
        and not (last.series.elimination or settings.elimination)
    ):
        series = last.series_after
    else:
        series = Series(chairs, rng.choice(chairs), settings.elimination, teams=teams)
    deal = series.deal(table.settings.rules, rng)
    match = replace(
        _match(table, deal.game, series, rng),
        lineup=lineup,
        redeals=(deal.redeals, deal.suit_redeals),
        rated=table.kind == "solo" and len(series.players) == 2,
    )
    return replace(
        table,
        players=tuple(replace(each, ready=False) for each in table.players),
        tallies=tallies(table),
        said=None,
        past=past_games(table)[-_MAX_PAST:] if table.in_class else (),
    ).with_match(match)


def guided_game(player: Player, rng: Random, last: Match | None = None) -> Table:
    """A guided game on one of the fixed deals, other than that of the `last` game."""
    deal = rng.choice([each for each in FIRST_DEALS if not (last and last.game.start == each.position)])
    table = Table.of("guided", TableSettings(level=LEVEL), player)
    match = _match(table, deal.game, Series((0, 1), deal.dealer), rng)
    return table.with_match(replace(match, seed=SEED, redeals=(0, 0)))


def from_position(player: Player, game: Game, level: Level, rng: Random) -> Table:
    """The player takes the seat on turn."""
    rules, seats = game.start.rules, range(len(game.start.hands))
    players = tuple(player if seat == game.position.turn else Player() for seat in seats)
    table = Table(
        kind="solo", settings=TableSettings(rules=rules, seats=len(seats), level=level), players=players
    )
    return table.with_match(_match(table, from_here(game), Series(tuple(seats), teams=rules.teams), rng))


def past_games(table: Table) -> tuple[PastGame, ...]:
    """The table's past games, including the current one if it was played to its end."""
    game = table.match and table.match.game
    if not (game and game.position.over and len(link := write_link(game)) <= MAX_LINK):
        return table.past
    return (*table.past, PastGame(link, tuple(sorted(game.made_for))))


def _match(table: Table, game: Game, series: Series, rng: Random) -> Match:
    key, seed = rng.randbytes(6).hex(), rng.getrandbits(48)
    return Match(
        key=key, seed=seed, game=game, series=series, lineup=table.players, level=table.settings.level
    )

"""How a series stands."""

from random import Random
from typing import NamedTuple

from trainer.engine import Series
from trainer.match.match import Match, Stage, to_the_end
from trainer.strategy import Level


class Standing(NamedTuple):
    player: int
    durak: int  # in how many games
    place: int | None = None  # in an elimination series, once it is settled
    left_in: int | None = None  # the game that put the player out of it


def series_after(match: Match) -> Series:
    """The series with this game counted, if it is over. Once the learner has left, the others play it out."""
    if match.stage is not Stage.OVER:
        return match.series
    series, rng = match.series.after(match.durak, match.game.epaulettes), Random(match.seed)
    while series.winner is None and match.series.players[match.seat] not in series.players:
        # All the others play alike and nobody watches, so the quickest level will do.
        game = to_the_end(series.deal(match.game.start.rules, rng).game, Level.SIMPLE, match.seed)
        series = series.after(game.position.durak, game.epaulettes)
    return series


def standings(series: Series) -> list[Standing]:
    """The best first."""
    if not series.elimination:
        rows = [Standing(player, series.losses(player)) for player in series.players]
        return sorted(rows, key=lambda row: row.durak)
    rows = [Standing(player, 0, 1 if player == series.winner else None) for player in series.players]
    for number, durak in reversed(list(enumerate(series.duraks, 1))):
        if durak is not None:
            rows.append(Standing(durak, 1, len(rows) + 1, number))
    return rows

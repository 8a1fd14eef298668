"""Playing against the computer, and looking back on a game.

match = first_game(rules, Choices(seats=4), rng)
match = match.played(move)        the others reply; an illegal try changes nothing but `match.refused`
news(match), comment(match)       what to show, and what to say once it is shown
turning_points(game, seat)        the costliest decisions of `match.record`, or of any `read_record(text)`
"""

from trainer.match.choices import PACES, Choices
from trainer.match.commentary import comment, task
from trainer.match.dealing import first_game, from_position, guided_game, next_game
from trainer.match.debrief import (
    TurningPoint,
    bout_number,
    bout_starts,
    details,
    headline,
    turning_points,
    with_its_tells,
)
from trainer.match.match import Match, Stage, from_here
from trainer.match.record import Record, read_record, write_record
from trainer.match.saving import read_match, write_match
from trainer.match.standings import Standing, series_after, standings
from trainer.match.story import deal_moments, first_move, moments, news
from trainer.match.tracker import track

__all__ = [
    "PACES", "Choices", "Match", "Record", "Stage", "Standing", "TurningPoint", "bout_number", "bout_starts",
    "comment", "deal_moments", "details", "first_game", "first_move", "from_here", "from_position",
    "guided_game", "headline", "moments", "news", "next_game", "read_match", "read_record", "series_after",
    "standings", "task", "track", "turning_points", "with_its_tells", "write_match", "write_record",
]  # fmt: skip

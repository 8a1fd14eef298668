"""Playing whole games, and reviewing them. Start reading at `table.py`.

Every game is played at a `Table`. A chair there has a person or a computer player, and playing alone is a
table with one person.

    table = dealt(Table.of(kind, settings, player), rng)
    table = table.played(seat, move)   # the computer players reply; raises `IllegalMove`
    recent_moments(table, seat)        # the moves to animate
    comment(table, seat)               # the caption to show after them
    tables.put(stored, table)          # stores it, after applying `automatic_changes.py`
    turning_points(game, seat)         # the costliest mistakes, for the review
"""

from trainer.games.automatic_changes import overdue, seconds_left, seconds_until_overdue
from trainer.games.commentary import comment, may_move, next_hint
from trainer.games.dealing import dealt, from_position, guided_game, past_games
from trainer.games.forecast import continuation, holdings
from trainer.games.guide import commonest_deviation, decisions, guide_line, plain_move
from trainer.games.match import Match, Player, StoredRules, from_here
from trainer.games.narration import moments, recent_moments
from trainer.games.preferences import PACES, Preferences
from trainer.games.record import Record, read_record, write_record
from trainer.games.review import (
    TurningPoint,
    bout_number,
    bout_starts,
    details,
    headline,
    trimmed_to_tells,
    turning_points,
)
from trainer.games.standings import Standing, standings
from trainer.games.storage import DAYS_KEPT, Tables
from trainer.games.table import CLOCKS, PHRASES, Table, TableSettings
from trainer.games.tracker import track
from trainer.games.tutor import objection, why_not

__all__ = [
    "CLOCKS",
    "DAYS_KEPT",
    "PACES",
    "PHRASES",
    "Match",
    "Player",
    "Preferences",
    "Record",
    "Standing",
    "StoredRules",
    "Table",
    "TableSettings",
    "Tables",
    "TurningPoint",
    "bout_number",
    "bout_starts",
    "comment",
    "commonest_deviation",
    "continuation",
    "dealt",
    "decisions",
    "details",
    "from_here",
    "from_position",
    "guide_line",
    "guided_game",
    "headline",
    "holdings",
    "may_move",
    "moments",
    "next_hint",
    "objection",
    "overdue",
    "past_games",
    "plain_move",
    "read_record",
    "recent_moments",
    "seconds_left",
    "seconds_until_overdue",
    "standings",
    "track",
    "trimmed_to_tells",
    "turning_points",
    "why_not",
    "write_record",
]  # fmt: skip

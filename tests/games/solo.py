"""One person's view of a table with the computer, with the notes that their tab would keep."""

from dataclasses import dataclass, replace

from trainer import games
from trainer.engine import IllegalMove, Move
from trainer.games import Player, Table, TableSettings

ME = Player("me")


@dataclass(frozen=True)
class Solo:
    table: Table
    tried: Move | None = None
    hint_step: int = 0

    def __getattr__(self, name):
        return getattr(self.table.match, name)

    @property
    def seat(self):
        return self.table.seat_of(ME.person)

    @property
    def on_turn(self):
        return games.may_move(self.table, self.seat)

    @property
    def comment(self):
        return games.comment(self.table, self.seat, self.tried, self.hint_step)

    @property
    def news(self):
        return games.recent_moments(self.table, self.seat)

    def played(self, move):
        try:
            return Solo(self.table.played(self.seat, move))
        except IllegalMove:
            return replace(self, tried=move)

    def hinted(self):
        return Solo(self.table, None, games.next_hint(self.hint_step))

    def after(self, change, **options):
        """`change` names a method of `Table` that takes a seat."""
        return Solo(getattr(self.table, change)(self.seat, **options))

    def with_match(self, **changes):
        return Solo(replace(self.table, match=replace(self.table.match, **changes)))


def first_game(rng, **settings):
    return Solo(games.dealt(Table.of("solo", TableSettings(**settings), ME), rng))


def guided_game(rng):
    return Solo(games.guided_game(ME, rng))


def from_position(game, level, rng):
    return Solo(games.from_position(ME, game, level, rng))

"""A person's tables with the computer. Each link has its own slot, so opening it disturbs no other game."""

from dataclasses import dataclass
from hashlib import sha256

from trainer.engine import PRESETS, Game, Message, TrainerError, read_link
from trainer.games import (
    Match,
    Player,
    Table,
    Tables,
    TableSettings,
    dealt,
    from_position,
    guided_game,
    storage,
)
from trainer.screens.game.open_tables import open_tables
from trainer.screens.game.preferences import preferences
from trainer.screens.page import BadLink
from trainer.screens.routes import link
from trainer.screens.visit import Visit
from trainer.store.repository import Stored


def own_settings(visit: Visit) -> TableSettings:
    """For the next game. Its rules are the last preset dealt, or else the person's house rules."""
    prefs, rules = preferences(visit), PRESETS.get(str(visit.load("play-preset"))) or visit.house_rules()
    elimination = prefs.elimination and not rules.teams
    return TableSettings(
        rules=rules, seats=rules.seating(prefs.seats), level=prefs.level, elimination=elimination
    )


@dataclass(frozen=True)
class Slot:
    visit: Visit
    guided: bool = False
    p: str | None = None

    @staticmethod
    def of(visit: Visit) -> "Slot":
        given = visit.params.get("p")
        return Slot(visit, given is None and visit.params.get("guided") == "1", given)

    @property
    def own(self) -> bool:
        return not self.guided and self.p is None

    @property
    def tables(self) -> Tables:
        return self.visit.site.solo_tables

    @property
    def table_link(self) -> str:
        """A bare `play` lists the person's tables with friends first, if they have any."""
        return self.link(view="table" if self.own and open_tables(self.visit) else None)

    def link(self, **params: object) -> str:
        return link("play", guided=1 if self.guided else None, p=self.p, **params)

    def load(self) -> Stored[Table] | None:
        return self.tables.solo(self.visit.person, self._name)

    def begin(self) -> Stored[Table]:
        return self.tables.add_solo(self.visit.person, self._name, self.fresh())

    def fresh(self, last: Match | None = None) -> Table:
        player, settings = Player(self.visit.person, self.visit.device.name), own_settings(self.visit)
        if self.p is not None:
            return from_position(player, _game_from_link(self.p), settings.level, storage.RNG)
        if self.guided:
            return guided_game(player, storage.RNG, last)
        return dealt(Table.of("solo", settings, player), storage.RNG)

    def next_game(self, table: Table) -> Table:
        if self.own:
            return dealt(table.with_settings(own_settings(self.visit)), storage.RNG)
        return self.fresh(table.match)

    @property
    def _name(self) -> str:
        if self.p is not None:
            return f"from-{sha256(self.p.encode()).hexdigest()[:16]}"
        return "guided" if self.guided else "own"


def _game_from_link(position_link: str) -> Game:
    try:
        game = read_link(position_link)
    except TrainerError as error:
        raise BadLink(error.message) from error
    if game.position.over:
        raise BadLink(Message("play-link-over"))
    if game.seen_by is None:
        return game
    view = game.view(game.seen_by)
    return Game.of(view.guess(storage.RNG), shown=view.seen)

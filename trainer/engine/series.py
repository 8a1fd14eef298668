"""Game after game at one table: who deals next and, in an elimination series, who leaves."""

from dataclasses import dataclass, replace
from random import Random

from trainer.engine.deal import Deal, deal
from trainer.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class Series:
    """Players keep their numbers throughout: seat `n` of the next game belongs to `players[n]`."""

    players: tuple[int, ...]
    dealer: int = 0
    elimination: bool = False
    duraks: tuple[int | None, ...] = ()  # by game; None is a draw

    @property
    def winner(self) -> int | None:
        return self.players[0] if len(self.players) == 1 else None

    def deal(self, rules: Rules, rng: Random) -> Deal:
        return deal(rules, len(self.players), rng, self.players.index(self.dealer))

    def after(self, durak_seat: int | None) -> "Series":
        """The series once a game has ended, given its `Position.durak`."""
        if durak_seat is None:
            return replace(self, duraks=(*self.duraks, None))
        durak = self.players[durak_seat]
        if not self.elimination:
            return replace(self, dealer=durak, duraks=(*self.duraks, durak))
        left = self.players[(durak_seat + 1) % len(self.players)]
        staying = tuple(player for player in self.players if player != durak)
        return replace(self, players=staying, dealer=left, duraks=(*self.duraks, durak))

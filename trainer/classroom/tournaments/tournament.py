"""A tournament as one immutable value: who is in it, its rounds and their results."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil, log2
from random import Random
from typing import Literal

from trainer.classroom.tournaments import pairing
from trainer.classroom.tournaments.standings import Pairing, Place, round_robin_standings, swiss_standings
from trainer.engine import Message
from trainer.games import Player, StoredRules

System = Literal["casual", "swiss", "round_robin"]
Entrant = tuple[Player, ...]  # one pupil, or a pair


@dataclass(frozen=True, kw_only=True)
class Tournament:
    system: System
    rules: StoredRules  # in teams, the entrants are pairs
    opened: int  # seconds since 1970
    room: str = ""
    group: str = ""
    real_cards: bool = False
    hints: bool = False
    clock: int = 0  # seconds for a move
    entrants: tuple[Entrant, ...] = ()
    absent: tuple[Player, ...] = ()
    rounds: tuple[tuple[Pairing, ...], ...] = ()
    paused: bool = False
    ended: bool = False

    @property
    def title(self) -> Message:
        return Message("tournament-title", system=self.system, round=0 if self.ended else len(self.rounds))

    @property
    def is_competitive(self) -> bool:
        return self.system != "casual"

    @property
    def current(self) -> tuple[Pairing, ...]:
        return self.rounds[-1] if self.rounds else ()

    @property
    def undecided(self) -> int:
        """Games of this round that count and have no result."""
        return self.is_competitive * sum(len(each.sides) == 2 and each.score is None for each in self.current)

    @property
    def present(self) -> list[int]:
        return [n for n in sorted({*self._firsts}) if any(map(self.is_here, self.entrants[n]))]

    @property
    def is_complete(self) -> bool:
        if self.system == "swiss" and len(self.rounds) > ceil(log2(max(len(self.present), 2))):
            return True
        return self.is_competitive and bool(self.rounds) and not pairing.round_robin(self.present, self._met)

    def is_here(self, player: Player) -> bool:
        return bool(player.person) and all(each.person != player.person for each in self.absent)

    def entrant_of(self, person: str) -> int | None:
        return next(
            (n for n, each in enumerate(self.entrants) if any(p.person == person for p in each)), None
        )

    def pairing_of(self, person: str) -> Pairing | None:
        return next(iter(self.pairings_of(person)), None)

    def pairings_of(self, person: str) -> list[Pairing]:
        """In this round. Somebody who has been merged may have two."""
        own = {n for n, each in enumerate(self.entrants) if any(p.person == person for p in each)}
        return [each for each in self.current if own.intersection(each.sides)]

    def standings(self) -> list[Place]:
        """If the tournament ended before its last round had any result, that round's bye does not count."""
        entrants, rounds = sorted({*self._firsts}), self._played
        if self.ended and all(each.score is None for each in self.current):
            rounds = rounds[:-1]
        if self.system != "round_robin":
            return swiss_standings(entrants, rounds)
        return round_robin_standings(entrants, rounds, self._gone, self.is_complete)

    def admitting(self, pupils: Iterable[Player], rng: Random) -> "Tournament":
        """Add the new pupils with no points.

        Teams are drawn at random, and incomplete ones are filled first.
        """
        new = [each for each in pupils if self.is_here(each) and self.entrant_of(each.person) is None]
        rng.shuffle(new)
        entrants, size = list(self.entrants), 1 + self.rules.teams
        for pupil in new:
            short = next((n for n, each in enumerate(entrants) if len(each) < size), len(entrants))
            entrants[short : short + 1] = [(*entrants[short], pupil) if short < len(entrants) else (pupil,)]
        return replace(self, entrants=tuple(entrants))

    def next_sides(self, rng: Random) -> pairing.Matchups:
        present, played = self.present, [each for round in self._played for each in round]
        if self.system == "casual":
            return pairing.in_order(rng.sample(present, len(present)), threes=not self.rules.teams)
        late = set(present).difference(*(each.sides for each in played)) if played else set()
        if self.system == "round_robin":
            return pairing.round_robin(sorted({*self._firsts}), self._met, self._gone, late)
        # The bye should not go to a latecomer, or to anybody who has had a point without playing.
        rested = {
            each.sides[-1 if each.score == 0 else 0]
            for each in played
            if len(each.sides) == 1 or each.forfeit
        }
        ranked = [place.entrant for place in self.standings() if place.entrant in present]
        return pairing.swiss(ranked, self._met, rested | late if set(ranked) - rested - late else rested)

    def with_score(self, round: int, place: int, score: float | None, forfeit: bool = False) -> "Tournament":
        rounds = [list(each) for each in self.rounds]
        rounds[round][place] = replace(rounds[round][place], score=score, forfeit=forfeit)
        return replace(self, rounds=tuple(map(tuple, rounds)))

    @property
    def _firsts(self) -> list[int]:
        """For each entrant, the index of the first entrant with the same persons.

        Merging makes duplicates.
        """
        who = [
            frozenset(player.person or number for player in each) for number, each in enumerate(self.entrants)
        ]
        return [who.index(each) for each in who]

    @property
    def _gone(self) -> set[int]:
        return {*self._firsts}.difference(self.present)

    @property
    def _played(self) -> list[list[Pairing]]:
        """The rounds, without any game that somebody played against themselves."""
        firsts = self._firsts
        merged = (
            [replace(each, sides=tuple(firsts[n] for n in each.sides)) for each in round]
            for round in self.rounds
        )
        return [[each for each in round if len({*each.sides}) == len(each.sides)] for round in merged]

    @property
    def _met(self) -> set[frozenset[int]]:
        return {frozenset(each.sides) for round in self._played for each in round}

"""Running a tournament: seating each round at its tables, and taking the results from them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest

from trainer.classroom.tournaments.standings import Pairing
from trainer.classroom.tournaments.tournament import Tournament
from trainer.engine import Message, TrainerError
from trainer.games import Player, Table, Tables, TableSettings, dealt, storage
from trainer.store.repository import Repository, Stored

MAX_ROUNDS = 60


class Director:
    """For one request. Any change may raise `Conflict`."""

    def __init__(
        self, tournaments: Repository[Tournament], tables: Tables, stored: Stored[Tournament]
    ) -> None:
        self._tournaments, self._tables, self._stored, self.id = tournaments, tables, stored, stored.id

    @property
    def tournament(self) -> Tournament:
        return self._stored.value

    @cached_property
    def current_tables(self) -> dict[str, Stored[Table]]:
        """This round's tables. Earlier ones are not loaded, because loading a table replays its game."""
        found = (self._tables.get(each.table) for each in self.tournament.current)
        return {stored.id: stored for stored in found if stored}

    def table(self, id: str) -> Stored[Table] | None:
        stored = self._tables.get(id)
        return stored if stored and stored.row.owner == self.id else None

    def all_tables(self) -> list[Table]:
        """The latest first."""
        return [stored.value for stored in self._tables.owned_by(self.id)]

    def update_results(self, clocks_run: bool = False) -> None:
        """Bring this round's unfinished tables up to date, even unwatched ones, and record their results."""
        for place, pairing in enumerate(self.tournament.current):
            if pairing.score is None and (stored := self.current_tables.get(pairing.table)):
                if not self.tournament.ended:
                    stored = self._tables.put_up_to_date(stored, self.tournament.paused or not clocks_run)
                self.current_tables[stored.id] = stored
                self.report(place, stored.value)

    def report(self, place: int, table: Table) -> None:
        """Stores the result of this round's table, if it has one. One that the teacher has entered stays."""
        match = table.match
        if (
            table.kind == "tournament"
            and match
            and match.over
            and self.tournament.current[place].score is None
        ):
            self._put(self.tournament.with_score(-1, place, match.score(0), match.forfeited))

    def enter(self, round: int, place: int, score: float) -> None:
        self._put(self.tournament.with_score(round, place, score))

    def pause(self, paused: bool) -> None:
        self._put(replace(self.tournament, paused=paused))
        if not paused:
            self.restart_clocks()

    def restart_clocks(self) -> None:
        for stored in self.current_tables.values():
            self.current_tables[stored.id] = self._tables.put(stored, replace(stored.value, since=None))

    def end(self) -> None:
        self._put(replace(self.tournament, ended=True))

    def next_round(self, pupils: Sequence[Player]) -> None:
        """`pupils` are all who could play now. Anybody else has left."""
        tournament, here = self.tournament, {each.person for each in pupils}
        if tournament.undecided:
            raise TrainerError(Message("tournament-undecided", count=tournament.undecided))
        gone = [
            p
            for entrant in tournament.entrants
            for p in entrant
            if tournament.is_here(p) and p.person not in here
        ]
        tournament = replace(tournament, absent=(*tournament.absent, *gone)).admitting(pupils, storage.RNG)
        if len(tournament.present) < 1 + tournament.is_competitive:
            raise TrainerError(Message("tournament-too-few"))
        if not (sides := tournament.next_sides(storage.RNG)) or len(tournament.rounds) == MAX_ROUNDS:
            raise TrainerError(Message("tournament-no-more"))
        self.current_tables = {}
        self._put(
            replace(
                tournament, rounds=(*tournament.rounds, (*self._seated(tournament, sides),)), paused=False
            )
        )

    def seat_latecomers(self, pupils: Sequence[Player]) -> None:
        """Seat late pupils at new tables. Only for casual games, where nobody has to wait for a round."""
        before = self.tournament
        new = [each for each in pupils if before.is_here(each) and not before.pairing_of(each.person)]
        entered = replace(before, entrants=(), rounds=()).admitting(new, storage.RNG)
        seated = {each.person for each in new}
        stored = [tuple(p if p.person not in seated else Player() for p in each) for each in before.entrants]
        tournament = replace(before, entrants=(*stored, *entered.entrants))
        sides = [tuple(len(stored) + n for n in each) for each in entered.next_sides(storage.RNG)]
        self._put(
            replace(
                tournament,
                rounds=(*tournament.rounds[:-1], (*tournament.current, *self._seated(tournament, sides))),
            )
        )

    def mark(self, pupil: Player, absent: bool) -> None:
        """Mark a pupil as absent or present. Later rounds leave out absent pupils.

        A side with nobody left forfeits a scored game, unless one of them returns in the same round. In any
        other game the computer plays for the absent pupil.
        """
        others = [each for each in self.tournament.absent if each.person != pupil.person]
        self._put(replace(self.tournament, absent=(*others, *([pupil] if absent else []))))
        own = self.tournament.pairings_of(pupil.person)
        for place, pairing in enumerate(self.tournament.current):
            if pairing not in own:
                continue
            if pairing.forfeit:  # it is decided afresh below
                self._put(self.tournament.with_score(-1, place, None))
            if stored := self.current_tables.get(pairing.table):
                stored = self.current_tables[stored.id] = self._tables.put(
                    stored, _marked(stored.value, pupil, absent)
                )
                self.report(place, stored.value)
            elif self.tournament.current[place].score is None and len(pairing.sides) == 2:
                here = [
                    any(map(self.tournament.is_here, self.tournament.entrants[side]))
                    for side in pairing.sides
                ]
                if not all(here):
                    score = pairing.score if pairing.forfeit and not any(here) else float(here[0])
                    self._put(self.tournament.with_score(-1, place, score, forfeit=True))

    def _seated(self, tournament: Tournament, groups: Iterable[tuple[int, ...]]) -> Iterator[Pairing]:
        """Create a table for each pairing, unless the games are played with real cards."""
        for sides in groups:
            if tournament.real_cards:
                yield Pairing(sides)
                continue
            players = _players(tournament, sides)
            settings = TableSettings(
                rules=tournament.rules, seats=len(players), hints=tournament.hints, clock=tournament.clock
            )
            counts = tournament.is_competitive and len(sides) == 2
            table = dealt(Table.of("tournament" if counts else "class", settings, *players), storage.RNG)
            stored = self._tables.add(self.id, replace(table, since=self._tables.clock()))
            self.current_tables[stored.id] = stored
            yield Pairing(sides, stored.id)

    def _put(self, tournament: Tournament) -> None:
        self._stored = self._tournaments.put(self._stored, tournament)


def _players(tournament: Tournament, sides: tuple[int, ...]) -> list[Player]:
    """In seat order, with the sides alternating. The computer plays a bye and completes a short team."""
    entrants = [tournament.entrants[each] for each in sides]
    if len(entrants) == 1:
        entrants.append(())
    rows = list(zip_longest(*entrants, fillvalue=Player()))
    if tournament.rules.teams and len(rows) == 1:
        rows.append((Player(), Player()))
    return [replace(p, away=not tournament.is_here(p)) if p.person else p for row in rows for p in row]


def _marked(table: Table, pupil: Player, absent: bool) -> Table:
    if (chair := table.chair_of(pupil.person)) is None:
        return table
    table, match = table.with_away(chair, absent), table.match
    if match and match.forfeited and not absent:
        return table.with_match(replace(match, resigned=None, forfeited=False))
    return table

"""A teacher: their rooms, groups, tournaments and lessons."""

import json
import secrets
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, tzinfo
from typing import NamedTuple

from sqlalchemy import Connection

from trainer.classroom.groups.roster import Roster
from trainer.classroom.repositories import Repositories
from trainer.classroom.rooms.deadlines import deadline
from trainer.classroom.rooms.room import Room
from trainer.classroom.rooms.snapshot import RoomState
from trainer.classroom.tournaments import Director, Tournament
from trainer.engine import Message, TrainerError
from trainer.games import Player
from trainer.language import Text
from trainer.people import Device
from trainer.people.codes import random_digits
from trainer.people.names import read_name
from trainer.store import file_keys, members, records, room_lists, rooms, teachers
from trainer.store.members import Group
from trainer.store.repository import Stored
from trainer.store.rooms import RoomRow
from trainer.store.sql import advisory_lock
from trainer.teaching.own_lessons import OwnLessons
from trainer.teaching.slides import Presentation, write_presentation

LIFETIMES = {"hours": 12, "days": 30}  # of a live room, and of homework
MAX_OPEN, MAX_GROUPS, MAX_TOURNAMENTS = 100, 30, 200  # of one teacher


class RoomSummary(NamedTuple):
    row: RoomRow
    title: Text
    open: bool
    pupils: int


class WorkCounts(NamedTuple):
    groups: int
    rooms: int
    tournaments: int
    lessons: int


@dataclass(frozen=True)
class Teacher:
    _repos: Repositories
    _device: Device
    id: str

    @property
    def library(self) -> OwnLessons:
        return OwnLessons(self._repos.store, self.id)

    @property
    def has_key(self) -> bool:
        return self._repos.store.read(teachers.has_key, self.id)

    @property
    def counts(self) -> WorkCounts:
        repos, read = self._repos, self._repos.store.read
        groups, tournaments = repos.groups.count(self.id), repos.tournaments.count(self.id)
        return WorkCounts(
            groups, read(room_lists.count, self.id), tournaments, len(read(teachers.read_lessons, self.id))
        )

    def hand_over(self, heir: str) -> None:
        """Give all of this teacher's work to another teacher. Call it inside a transaction."""
        repos = self._repos
        repos.store.write(rooms.hand_over, self.id, heir)
        repos.store.write(records.hand_over, (repos.tournaments.kind, repos.groups.kind), self.id, heir)
        repos.store.write(file_keys.hand_over, self.id, heir)
        self.library.hand_over(OwnLessons(repos.store, heir))

    def room_summaries(
        self, most: int | None = None, is_open: bool | None = None, these: Collection[str] | None = None
    ) -> list[RoomSummary]:
        """Newest first."""
        found = self._repos.store.read(room_lists.latest, self.id, self._repos.clock(), most, is_open, these)
        return [
            RoomSummary(row, Text(**json.loads(row.title)), still_open, count)
            for row, still_open, count in found
        ]

    def open_room(
        self,
        presentation: Presentation,
        homework: bool = False,
        group: str = "",
        only: str = "",
        zone: tzinfo = UTC,
    ) -> Room:
        """The room gets a copy of the slides, which no later edit changes. It may be for `only` one pupil.

        Homework is due at the end of a day in the teacher's `zone`.
        """
        if self._repos.rooms.is_asking(self._device.names, presentation.slides, self.id):
            raise TrainerError(Message("class-answers-withheld"))
        now, roster = int(self._repos.clock()), self.roster(group) if group else None
        ends = deadline(now, LIFETIMES["days"], zone) if homework else now + 3600 * LIFETIMES["hours"]
        room_id, title = secrets.token_hex(8), json.dumps((presentation.title or Text()).as_dict())
        slides = json.dumps(write_presentation(presentation))

        def add(connection: Connection) -> None:
            advisory_lock(connection, "room codes")
            if sum(now < row.ends for row in rooms.rooms_of(connection, self.id)) >= MAX_OPEN:
                raise TrainerError(Message("class-too-many-rooms", limit=MAX_OPEN))
            # Homework stays open longer, so its code is longer too.
            code = free_code(connection, random_digits(8 if homework else 6), now)
            row = RoomRow(room_id, code, self.id, homework, title, now, ends)
            rooms.add_room(connection, row, slides, RoomState(group=group, private=bool(only)).write())
            if roster:
                roster.note(room_id, presentation)

        self._repos.store.write(add)
        room = self.room(room_id)
        if only:
            room.enrol(only)
        return room

    def room(self, room_id: str) -> Room:
        """Another teacher's room gives the same error as one that does not exist."""
        own = self._repos.store.read(room_lists.owned, self.id, [room_id])
        room = self._repos.rooms.get(room_id) if own else None
        if room is None:
            raise TrainerError(Message("class-not-yours"))
        return room

    def delete(self, room_id: str) -> None:
        """Delete the room with its nicknames, answers and report."""
        room = self.room(room_id)

        def erase(connection: Connection) -> None:
            room.end()
            for tournament in self.tournaments_within(room):
                self.delete_tournament(tournament.id)
            rooms.erase_room(connection, room_id)
            for person in room.cache.snapshot.by_person if room.state.group else ():
                self._repos.people.forget_name(person)  # erasing the group later would not find this person
            self._forget(room.cache.snapshot.by_person)

        self._repos.store.write(erase)

    def groups(self) -> list[Stored[Group]]:
        return sorted(self._repos.groups.owned_by(self.id), key=lambda each: each.value.name)

    def roster(self, group_id: str) -> Roster:
        stored = self._repos.groups.get(group_id)
        if stored is None or stored.row.owner != self.id:
            raise TrainerError(Message("group-not-yours"))
        return Roster(self._repos, stored)

    def open_group(self, title: str, names: list[str]) -> str:
        if not names:
            raise TrainerError(Message("group-no-names"))

        def add(connection: Connection) -> str:
            stored = self._repos.groups.add_within(MAX_GROUPS, self.id, Group(read_name(title)))
            Roster(self._repos, stored).add(names)
            return stored.id

        return self._repos.store.write(add)

    def delete_group(self, group_id: str) -> None:
        """Delete the group with its pupils, rooms and tournaments."""
        roster = self.roster(group_id)
        # Parsing a year's slides and tournaments takes seconds, so it is done before the write lock is taken.
        _cached = roster.rooms, roster.tournaments

        def erase(connection: Connection) -> None:
            roster.erase(None, sparing=self._device.person)
            for director in roster.tournaments:
                self.delete_tournament(director.id)
            for room in roster.rooms:
                self.delete(room.row.id)
            self._repos.groups.erase(group_id)

        self._repos.store.write(erase)

    def tournaments(self, mentioning: str = "", most: int | None = None) -> list[Stored[Tournament]]:
        """Most recently changed first. `mentioning` is the id of their room or their group."""
        return self._repos.tournaments.owned_by(self.id, mentioning, most)

    def tournaments_within(self, room: Room) -> list[Stored[Tournament]]:
        """The tournaments that are deleted with the room. A group's tournaments are kept."""
        return [each for each in self.tournaments(room.row.id) if not each.value.group]

    def director(self, tournament_id: str) -> Director:
        stored = self._repos.tournaments.get(tournament_id)
        if stored is None or stored.row.owner != self.id:
            raise TrainerError(Message("tournament-not-yours"))
        return self._repos.director(stored)

    def candidates(self, tournament: Tournament) -> list[Player]:
        """Who could play: those in its room or, with no room, in its group."""
        if room := self._repos.rooms.get(tournament.room):
            listed = self._repos.store.read(members.of_group, tournament.group)
            left = {each.person for each in listed if not each.card}
            return [Player(each.person, each.nickname) for each in room.pupils if each.person not in left]
        group = self._repos.groups.get(tournament.group)
        return (
            [Player(each.person, each.name) for each in Roster(self._repos, group).members] if group else []
        )

    def open_tournament(self, tournament: Tournament) -> str:
        """In a room the first round begins at once. A group's teacher first marks who is away."""

        def add(connection: Connection) -> str:
            director = self._repos.director(
                self._repos.tournaments.add_within(MAX_TOURNAMENTS, self.id, tournament)
            )
            if tournament.room:
                director.next_round(self.candidates(tournament))
                self.room(tournament.room).set_playing(director.id)
            return director.id

        return self._repos.store.write(add)

    def delete_tournament(self, tournament_id: str) -> None:
        entrants = self.director(tournament_id).tournament.entrants

        def erase(connection: Connection) -> None:
            self._repos.tournaments.erase(tournament_id)
            self._forget({player.person for entrant in entrants for player in entrant} - {""})

        self._repos.store.write(erase)

    def _forget(self, these: Iterable[str]) -> None:
        """Erase any of these persons who is now unreferenced.

        Call it in the transaction that unseats them.
        """
        for person in sorted(these):
            self._repos.people.erase_if_abandoned(person)
        self._repos.store.scrub_after_commit()


def free_code(connection: Connection, code: str, now: int) -> str:
    """This code or, if an open room has it, an unused one of the same length."""
    while rooms.with_code(connection, code, now):
        code = random_digits(len(code))
    return code

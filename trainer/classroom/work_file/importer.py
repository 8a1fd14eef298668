"""The steps of importing a work file. They only add what is missing, so they are idempotent."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from sqlalchemy import Connection

from trainer.classroom.groups.roster import MAX_MEMBERS
from trainer.classroom.rooms import MAX_PUPILS, Pupil, Room
from trainer.classroom.rooms.snapshot import RoomState
from trainer.classroom.school import School
from trainer.classroom.teacher import MAX_GROUPS, MAX_TOURNAMENTS, Teacher, free_code
from trainer.classroom.tournaments import Tournament
from trainer.classroom.work_file import format
from trainer.engine import Message, TrainerError
from trainer.language import Text
from trainer.people.names import numbered
from trainer.store import file_keys, members, persons, records, rooms, teachers
from trainer.store.members import Group
from trainer.store.records import RecordRow, SeatRow
from trainer.store.repository import Repository, Stored
from trainer.store.rooms import AnswerRow, RoomChanges, RoomRow
from trainer.store.sql import advisory_lock
from trainer.teaching.slides import Presentation, read_presentation

T = TypeVar("T")
ImportStep = Callable[[Connection], object]

_TABLES = 8  # in a step


def owner_of(school: School, connection: Connection, browser: str, work: format.WorkFile) -> Teacher:
    """The teacher to import for. If the work exists under a keyless teacher, the browser signs in as them."""
    me, keys = school.teacher(browser), school.keys(browser)
    holders = (
        members.with_card(connection, each.card or "") for group in work.groups for each in group.members
    )
    ids = [
        *(each.id for each in (*work.groups, *work.contests)),
        *(each.group_id for each in holders if each),
    ]
    owners = {row.owner for id in ids if (row := records.read(connection, id))}
    owners |= {found[0].teacher for each in work.rooms if (found := rooms.read_room(connection, each.id))}
    for owner in owners - {me.id}:
        if work.proof != format.proof_of(owner) or keys.has_key or teachers.has_key(connection, owner):
            raise TrainerError(Message("work-anothers"))
        me.hand_over(owner)
        keys.sign_in(owner)
    return school.teacher(browser)


class WorkImporter:
    """A reference to anything outside the file is dropped, because it could be another teacher's."""

    def __init__(self, school: School, teacher: Teacher, work: format.WorkFile) -> None:
        self._school, self._teacher, self._work = school, teacher, work
        self._persons: dict[int, str] = {}  # by their place in the file
        self._ids = {each.id for each in (*work.groups, *work.contests)} | {each.id for each in work.rooms}

    @property
    def members(self) -> dict[int, str]:
        """The members' person ids by their index in the file. Valid once the steps are done."""
        return {
            each.person: self._persons[each.person] for group in self._work.groups for each in group.members
        }

    def begin(self, connection: Connection) -> None:
        """Adds the lessons, and refuses a file that would exceed the teacher's limits."""
        work, held = self._work, self._teacher.counts
        for kind, count, saved, limit in (
            ("group", held.groups, work.groups, MAX_GROUPS),
            ("contest", held.tournaments, work.contests, MAX_TOURNAMENTS),
        ):
            ids = {each.id for each in saved}
            if count + len(ids - records.read_revisions(connection, ids).keys()) > limit:
                raise TrainerError(Message("store-too-many", kind=kind, limit=limit))
        for tournament in work.contests:
            found = records.read_revisions(connection, [each.id for each in tournament.tables]).keys()
            kind = self._school.class_tables.kind
            if found and found - {each.id for each in records.read_owned(connection, kind, tournament.id)}:
                raise TrainerError(Message("work-anothers"))
        for text in work.lessons:
            self._teacher.library.import_lesson(text)

    def steps(self) -> Iterator[ImportStep]:
        """The steps after `begin`. Each is one transaction, and must be run before the next is generated."""
        for person in self._work.persons:
            if len(self._school.store.read(file_keys.persons_with, self._teacher.id, person.keys)) > 1:
                yield lambda _: self._merge_as_saved(person)  # noqa: B023
        for group in self._work.groups:
            yield partial(self.add_group, saved=group)
        for room in self._work.rooms:
            yield partial(self._add_room, saved=room)
        for group in self._work.groups:
            yield self._index_step(group.id)
        for tournament in self._work.contests:
            yield from self._tournament_steps(tournament)

    def add_group(self, connection: Connection, saved: format.SavedGroup) -> None:
        for each in saved.members:
            self._merge_as_saved(self._work.persons[each.person])
        self._add_group(saved)

    @property
    def _connection(self) -> Connection:
        assert self._school.store.transaction
        return self._school.store.transaction.connection

    def _merge_as_saved(self, saved: format.Person) -> None:
        """Merge the persons here who are one person in the file, where they have been merged already."""
        connection, found = self._connection, self._with_keys(saved)
        listed = {each: member for each in found if (member := members.of_person(connection, each))}
        if all(member.group_id in self._ids for member in listed.values()):
            found.sort(key=lambda each: (each not in listed, persons.name_of(connection, each) != saved.name))
            for other in found[1:]:
                self._school.people.merge(other, found[0])

    def _add_group(self, saved: format.SavedGroup) -> None:
        repository, group = self._school.groups, self._value(self._school.groups, saved)
        stored = repository.get(saved.id) or repository.add(self._teacher.id, Group(group.name), saved.id)
        here, admitted = stored.value, stored.value.admitted
        for each in sorted(saved.members, key=lambda each: each.number):
            admitted = max(admitted, self._add_member(saved.id, each, max(each.number, admitted)) + 1)
        if len(members.of_group(self._connection, saved.id)) > MAX_MEMBERS:
            raise TrainerError(Message("group-full", limit=MAX_MEMBERS))
        earlier = dict.fromkeys(
            (*here.rooms[: here.earlier], *filter(self._own, group.rooms[: group.earlier]))
        )
        held = tuple(earlier | dict.fromkeys((*here.rooms, *filter(self._own, group.rooms))))
        latest = max(here, group, key=lambda each: each.titled)
        repository.put(
            stored, replace(latest, admitted=max(admitted, group.admitted), rooms=held, earlier=len(earlier))
        )

    def _add_member(self, group_id: str, saved: format.SavedMember, free: int) -> int:
        """Returns their number, which is `free` if they are new. The more recent name and card win."""
        connection, person, people = self._connection, self._person(saved.person), self._school.people
        own = members.of_person(connection, person)
        holder = members.with_card(connection, saved.card or "")
        if own and own.group_id == group_id and own.changed >= saved.changed:
            return own.number
        if any(each and each.group_id != group_id for each in (own, holder)):
            raise TrainerError(Message("work-anothers"))
        if holder and holder.person != person:
            raise ValueError
        others = [each.name for each in members.of_group(connection, group_id) if each.person != person]
        people.rename(person, numbered(self._work.persons[saved.person].name, others))
        if own and own.card != saved.card:
            people.sign_out(person)
        number = own.number if own else free
        members.write(connection, members.Member(person, group_id, number, saved.card, saved.changed))
        return number

    def _add_room(self, connection: Connection, saved: format.SavedRoom) -> None:
        advisory_lock(connection, "room codes")
        presentation = read_presentation(json.loads(saved.slides))
        state = RoomState.read(saved.state, presentation)
        if rooms.read_revision(self._connection, saved.id) is None:
            state = replace(state, group=self._own(state.group), tournament=self._own(state.tournament))
            code = free_code(self._connection, saved.code, int(self._school.clock()))
            title = json.dumps((presentation.title or Text()).as_dict())
            row = RoomRow(saved.id, code, self._teacher.id, saved.homework, title, saved.opened, saved.ends)
            rooms.add_room(self._connection, row, saved.slides, state.write())
        # Not the cached room, which would keep these changes if the transaction were rolled back.
        stored = rooms.read_room(self._connection, saved.id)
        assert stored
        room = Room(self._school.store, self._school.clock, lambda topic: None, *stored)
        room.cache.change(lambda revision: self._missing_changes(room, saved, state, revision))

    def _index_step(self, group_id: str) -> ImportStep:
        presentation = cache(self._presentation)
        for room_id in self._teacher.roster(group_id).room_ids:  # parsed now, with no lock held
            presentation(room_id)
        return lambda _: self._teacher.roster(group_id).reindex(presentation)

    def _presentation(self, room_id: str) -> Presentation:
        stored = self._school.store.read(rooms.read_room, room_id)
        assert stored
        return read_presentation(json.loads(stored[1]))

    def _missing_changes(
        self, room: Room, saved: format.SavedRoom, state: RoomState, revision: int
    ) -> RoomChanges:
        seats, slides = dict(room.cache.snapshot.by_person), room.presentation.slides
        given = {
            (one.pupil, one.slide): one
            for each in room.cache.snapshot.answers.values()
            for one in each.values()
        }
        for each in saved.pupils:
            person = self._person(each.person)
            number = max((one.number for one in seats.values()), default=-1) + 1
            new = Pupil(number, person, "", each.alias, each.removed, extended_until=each.extended_until)
            seat = seats.get(person, new)
            if each.result and not seat.result:
                seat = seat._replace(result=each.result, late_at=each.late_at)
            seats[person] = seat._replace(place=min(max(seat.place, each.place), len(slides)))
            for one in (one for one in each.answers if slides[one[0]].question):
                given.setdefault((seat.number, one[0]), AnswerRow(seat.number, *one))
        if len(seats) > 2 * MAX_PUPILS:
            raise ValueError
        collected = replace(room.state, collected=room.state.collected | state.collected)
        return RoomChanges(
            revision, state=collected.write(), pupils=[*seats.values()], answers=[*given.values()]
        )

    def _tournament_steps(self, saved: format.SavedTournament) -> Iterator[ImportStep]:
        """If it exists already, the copy changed later wins.

        Its tables are added first, so it appears complete.
        """
        tournaments, class_tables = self._school.tournaments, self._school.class_tables
        if old := tournaments.get(saved.id):
            parts = [old.row, *self._school.store.read(records.read_owned, class_tables.kind, old.id)]
            if max(each.changed for each in parts) >= max(each.changed for each in (saved, *saved.tables)):
                return

        def add_tables(connection: Connection, some: list[format.SavedRecord]) -> None:
            for table in some:
                if records.read(connection, table.id):
                    raise TrainerError(Message("work-anothers"))
                class_tables.add(saved.id, self._value(class_tables, table), table.id, table.changed)

        def add(connection: Connection) -> None:
            tournament: Tournament = self._value(tournaments, saved)
            tables = {"", *(each.id for each in saved.tables)}
            if any(each.table not in tables for played in tournament.rounds for each in played):
                raise ValueError
            tournament.standings()  # fails on entrants who are not there
            own = replace(tournament, room=self._own(tournament.room), group=self._own(tournament.group))
            tournaments.add(self._teacher.id, own, saved.id, saved.changed)

        yield lambda _: tournaments.erase(saved.id)  # with any tables of an interrupted import
        for start in range(0, len(saved.tables), _TABLES):
            yield partial(add_tables, some=saved.tables[start : start + _TABLES])
        yield add

    def _value(self, repository: Repository[T], saved: format.SavedRecord) -> T:
        seats = tuple(SeatRow(slot, self._person(place), name) for slot, place, name in saved.seats)
        stored: Stored[T] = repository.parse(
            RecordRow(saved.id, repository.kind, "", saved.version, 0, 0, saved.value, seats)
        )
        return stored.value

    def _person(self, place: int) -> str:
        if place not in self._persons:
            saved = self._work.persons[place]
            self._persons[place] = next(iter(self._with_keys(saved)), "") or persons.add(
                self._connection, saved.name
            )
            file_keys.add(self._connection, self._teacher.id, saved.keys, self._persons[place])
        return self._persons[place]

    def _with_keys(self, saved: format.Person) -> list[str]:
        return sorted(file_keys.persons_with(self._connection, self._teacher.id, saved.keys))

    def _own(self, id: str) -> str:
        return id if id in self._ids else ""

"""A teacher: their rooms, groups, contests and lessons, and their recovery key."""

import hashlib
import json
import secrets
from dataclasses import asdict, dataclass
from textwrap import wrap
from typing import TYPE_CHECKING, NamedTuple

from sqlalchemy import Connection

from trainer.classroom.contests import Contest, Director
from trainer.classroom.groups.group import Group
from trainer.classroom.groups.register import Register
from trainer.classroom.library import Library
from trainer.classroom.live.codes import digits_in, random_digits
from trainer.classroom.live.device import Device
from trainer.classroom.live.nicknames import read_name
from trainer.classroom.live.room import Room
from trainer.classroom.live.snapshot import State
from trainer.classroom.slides import Presentation, write_presentation
from trainer.engine import Message, TrainerError
from trainer.language import Text
from trainer.store import rooms, teachers
from trainer.store.rooms import RoomRow
from trainer.store.shelves import Kept
from trainer.store.sql import hold
from trainer.tables import Player

if TYPE_CHECKING:
    from trainer.classroom.live.school import School

LIFETIMES = {"hours": 12, "days": 30}  # of a live room, and of homework
MAX_OPEN, MAX_GROUPS, MAX_CONTESTS = 100, 30, 200  # of one teacher
_KEY_DIGITS = 24


class Listing(NamedTuple):
    row: RoomRow
    title: Text
    open: bool
    pupils: int


class Holdings(NamedTuple):
    rooms: int
    lessons: int


@dataclass(frozen=True)
class Teacher:
    _school: "School"
    _device: Device
    _id: str

    @property
    def library(self) -> Library:
        return Library(self._school.store, self._id)

    @property
    def has_key(self) -> bool:
        return self._school.store.read(teachers.has_key, self._id)

    @property
    def holdings(self) -> Holdings:
        read = self._school.store.read
        held = len(read(rooms.rooms_of, self._id)) + len(self.groups())
        return Holdings(held, len(read(teachers.read_lessons, self._id)))

    def new_key(self) -> str:
        """The first key. Only its hash is stored, so this is the one time that it can be shown."""

        def make(connection: Connection) -> str:
            hold(connection, self._id)
            if self.has_key:
                raise TrainerError(Message("class-key-exists"))
            return write_new_key(connection, self._id)

        return self._school.store.write(make)

    def sign_out(self) -> None:
        if not self.has_key:
            raise TrainerError(Message("class-sign-out-needs-key"))
        self._device.sign_out()

    def listings(self) -> list[Listing]:
        store, now = self._school.store, self._school.clock()
        counts = store.read(rooms.headcounts, self._id)
        return [
            Listing(row, Text(**json.loads(row.title)), now < row.ends, counts.get(row.id, 0))
            for row in store.read(rooms.rooms_of, self._id)
        ]

    def open_room(
        self, presentation: Presentation, homework: bool = False, group: str = "", only: str = ""
    ) -> Room:
        """The room gets a copy of the slides, which no later edit or update changes."""
        if self._school.withholds(self._device.browser, presentation.slides):
            raise TrainerError(Message("class-answers-withheld"))
        now, register = int(self._school.clock()), self.register(group) if group else None
        ends = now + 3600 * (24 * LIFETIMES["days"] if homework else LIFETIMES["hours"])
        room_id, title = secrets.token_hex(8), json.dumps(asdict(presentation.title or Text()))
        slides = json.dumps(write_presentation(presentation))

        def add(connection: Connection) -> None:
            hold(connection, "room codes")
            if sum(now < row.ends for row in rooms.rooms_of(connection, self._id)) >= MAX_OPEN:
                raise TrainerError(Message("class-too-many-rooms", limit=MAX_OPEN))
            # Homework stays open longer, so its code is longer too.
            while rooms.with_code(connection, code := random_digits(8 if homework else 6), now):
                pass
            row = RoomRow(room_id, code, self._id, homework, title, now, ends)
            rooms.add_room(connection, row, slides, State(group=group, only=only).write())
            if register:
                register.note(room_id)

        self._school.store.write(add)
        return self.room(room_id)

    def room(self, room_id: str) -> Room:
        """Another teacher's room is refused in the same words as one that does not exist."""
        own = any(row.id == room_id for row in self._school.store.read(rooms.rooms_of, self._id))
        room = self._school.rooms.get(room_id) if own else None
        if room is None:
            raise TrainerError(Message("class-not-yours"))
        return room

    def delete(self, room_id: str) -> None:
        """The room with its nicknames, answers and report."""
        self.room(room_id).end()
        for contest in self.contests():
            if contest.value.room == room_id and not contest.value.group:
                self.delete_contest(contest.id)
        self._school.store.write(rooms.erase_room, room_id)

    def groups(self) -> list[Kept[Group]]:
        return sorted(self._school.groups.owned_by(self._id), key=lambda each: each.value.name)

    def register(self, group_id: str) -> Register:
        kept = self._school.groups.get(group_id)
        if kept is None or kept.row.owner != self._id:
            raise TrainerError(Message("group-not-yours"))
        return Register(self._school, kept)

    def open_group(self, title: str, names: list[str]) -> str:
        if not names:
            raise TrainerError(Message("group-no-names"))

        def add(connection: Connection) -> str:
            kept = self._school.groups.add_within(MAX_GROUPS, self._id, Group(read_name(title)))
            Register(self._school, kept).add(names)
            return kept.id

        return self._school.store.write(add)

    def delete_group(self, group_id: str) -> None:
        """With its pupils, rooms and contests."""
        register = self.register(group_id)
        for director in register.contests:
            self.delete_contest(director.id)
        for room in register.rooms:
            self.delete(room.row.id)
        for member in register.group.everyone:
            register.erase(member)
        self._school.groups.erase(group_id)

    def contests(self) -> list[Kept[Contest]]:
        return self._school.contests.owned_by(self._id)

    def director(self, contest_id: str) -> Director:
        kept = self._school.contests.get(contest_id)
        if kept is None or kept.row.owner != self._id:
            raise TrainerError(Message("contest-not-yours"))
        return self._school.director(kept)

    def candidates(self, contest: Contest) -> list[Player]:
        """Who could play: those in its room or, with no room, in its group."""
        if room := self._school.rooms.get(contest.room):
            return [Player(pupil.learner, pupil.nickname) for pupil in room.pupils]
        group = self._school.groups.get(contest.group)
        return [Player(each.learner, each.name) for each in group.value.members] if group else []

    def open_contest(self, contest: Contest) -> str:
        """In a room the first round begins at once. A group's teacher first marks who is away."""

        def add(connection: Connection) -> str:
            director = self._school.director(
                self._school.contests.add_within(MAX_CONTESTS, self._id, contest)
            )
            if contest.room:
                director.next_round(self.candidates(contest))
                self.room(contest.room).set_playing(director.id)
            return director.id

        return self._school.store.write(add)

    def delete_contest(self, contest_id: str) -> None:
        self._school.contests.erase(self.director(contest_id).id)

    def delete_all(self) -> None:
        for group in self.groups():
            self.delete_group(group.id)
        for contest in self.contests():
            self.delete_contest(contest.id)
        for listing in self.listings():
            self.delete(listing.row.id)
        self._school.store.write(teachers.erase_lessons, self._id)


def write_new_key(connection: Connection, teacher: str) -> str:
    key = "-".join(wrap(random_digits(_KEY_DIGITS), 4))
    teachers.write_key(connection, teacher, digest(key))
    return key


def digest(key: str) -> str:
    return hashlib.sha256(digits_in(key).encode()).hexdigest()

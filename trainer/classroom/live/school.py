"""Who may do what. Every way to a room, a report or a teacher's lessons is here."""

import hashlib
import json
import re
import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass
from textwrap import wrap
from typing import NamedTuple
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from trainer.classroom.library import Library
from trainer.classroom.live.guesses import Guesses
from trainer.classroom.live.room import Room, State
from trainer.classroom.live.seat import Seat
from trainer.classroom.slides import Presentation, write_presentation
from trainer.engine import Message, TrainerError
from trainer.language import Text
from trainer.store import Store, rooms, teachers
from trainer.store.rooms import RoomRow

LIFETIMES = {"hours": 12, "days": 30}  # of a live room, and of homework
MAX_OPEN = 30  # rooms of one teacher
_KEY_DIGITS = 24


class Listing(NamedTuple):
    row: RoomRow
    title: Text
    open: bool
    pupils: int


class School:
    """One for a server. It holds each room in memory once, for as long as any screen shows it."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store, self.clock = store, clock
        self._lock = threading.Lock()
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._codes, self._keys = Guesses(clock), Guesses(clock)

    def teacher(self, learner: str) -> "Teacher":
        return Teacher(self, self.store.read(teachers.teacher_of, learner))

    def seat(self, room_id: str, learner: str) -> Seat:
        """A room's id is too long to guess, so whoever has its link may ask to join."""
        room = self._room(room_id)
        if room is None:
            raise TrainerError(Message("class-no-room"))
        return Seat(room, learner)

    def find(self, typed: str, learner: str, address: str) -> str:
        """The id of the open room with this code."""
        code = _digits(typed)
        found = self._codes.attempt(
            learner, address, lambda: self.store.read(rooms.with_code, code, self.clock())
        )
        if found is None:
            raise TrainerError(Message("class-no-code"))
        return found

    def recover(self, key: str, learner: str, address: str) -> None:
        """This browser becomes the key's teacher. What it held comes along, unless that has a key too."""
        heir = self._keys.attempt(learner, address, lambda: self.store.read(teachers.with_key, _digest(key)))
        if heir is None:
            raise TrainerError(Message("class-no-key"))

        def change(connection: Connection) -> None:
            former = teachers.teacher_of(connection, learner)
            if not teachers.has_key(connection, former):
                rooms.hand_over(connection, former, heir)
                Library(self.store, former).hand_over(Library(self.store, heir))
            teachers.link_browser(connection, learner, heir)

        self.store.write(change)

    def _room(self, room_id: str) -> Room | None:
        if not re.fullmatch("[0-9a-f]{1,32}", room_id):
            return None
        with self._lock:
            room = self._rooms.get(room_id)
            if room is None and (stored := self.store.read(rooms.read_room, room_id)):
                room = self._rooms[room_id] = Room(self.store, self.clock, *stored)
            return room


@dataclass(frozen=True)
class Teacher:
    _school: School
    _id: str

    @property
    def library(self) -> Library:
        return Library(self._school.store, self._id)

    @property
    def has_key(self) -> bool:
        return self._school.store.read(teachers.has_key, self._id)

    def new_key(self) -> str:
        """It replaces the old one. Only its hash is stored, so this is the one time that it can be shown."""
        key = "-".join(wrap(_random_digits(_KEY_DIGITS), 4))
        self._school.store.write(teachers.write_key, self._id, _digest(key))
        return key

    def listings(self) -> list[Listing]:
        store, now = self._school.store, self._school.clock()
        counts = store.read(rooms.headcounts, self._id)
        return [
            Listing(row, Text(**json.loads(row.title)), now < row.ends, counts.get(row.id, 0))
            for row in store.read(rooms.rooms_of, self._id)
        ]

    def open_room(self, presentation: Presentation, homework: bool = False) -> Room:
        """The room gets a copy of the slides, which no later edit or update changes."""
        now = int(self._school.clock())
        ends = now + 3600 * (24 * LIFETIMES["days"] if homework else LIFETIMES["hours"])
        room_id, title = secrets.token_hex(8), json.dumps(asdict(presentation.title or Text()))
        slides = json.dumps(write_presentation(presentation))

        def add(connection: Connection) -> None:
            if sum(now < row.ends for row in rooms.rooms_of(connection, self._id)) >= MAX_OPEN:
                raise TrainerError(Message("class-too-many-rooms", limit=MAX_OPEN))
            # Digits need no change of keyboard. Homework stays open longer, so its code is longer too.
            while rooms.with_code(connection, code := _random_digits(8 if homework else 6), now):
                pass
            row = RoomRow(room_id, code, self._id, homework, title, now, ends)
            rooms.add_room(connection, row, slides, State().write())

        self._school.store.write(add)
        return self.room(room_id)

    def room(self, room_id: str) -> Room:
        """Another teacher's room is refused in the same words as one that does not exist."""
        own = any(row.id == room_id for row in self._school.store.read(rooms.rooms_of, self._id))
        room = self._school._room(room_id) if own else None
        if room is None:
            raise TrainerError(Message("class-not-yours"))
        return room

    def delete(self, room_id: str) -> None:
        """The room with its nicknames, answers and report."""
        self.room(room_id).end()
        self._school.store.write(rooms.erase_room, room_id)
        self._school._rooms.pop(room_id, None)


def _random_digits(count: int) -> str:
    return str(secrets.randbelow(10**count)).zfill(count)


def _digits(typed: str) -> str:
    return re.sub("[^0-9]", "", typed[:200])


def _digest(key: str) -> str:
    return hashlib.sha256(_digits(key).encode()).hexdigest()

"""Who may do what. Every way to a room, a report or a teacher's lessons is here."""

import hashlib
import json
import re
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from textwrap import wrap
from typing import NamedTuple
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from trainer.classroom.library import Library
from trainer.classroom.live.device import Device, new_learner
from trainer.classroom.live.nicknames import read_nickname
from trainer.classroom.live.rate_limit import RateLimit
from trainer.classroom.live.room import Room, State
from trainer.classroom.live.seat import Seat
from trainer.classroom.slides import Presentation, Slide, write_presentation
from trainer.engine import Message, TrainerError
from trainer.language import Text
from trainer.progress import Learner, backup
from trainer.store import Store, rooms, teachers
from trainer.store.rooms import RoomRow

LIFETIMES = {"hours": 12, "days": 30}  # of a live room, and of homework
MAX_OPEN = 30  # rooms of one teacher
_KEY_DIGITS = 24
_KEPT_ROOMS = 200


class Listing(NamedTuple):
    row: RoomRow
    title: Text
    open: bool
    pupils: int


class Holdings(NamedTuple):
    rooms: int
    lessons: int


class School:
    """One for a server. It holds each room in memory once, and keeps those that were lately used."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        announce: Callable[[str], None] = lambda topic: None,
    ) -> None:
        self.store, self.clock, self._announce = store, clock, announce
        self._recent: OrderedDict[str, Room] = OrderedDict()
        self._lock = threading.Lock()
        self._rooms: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._codes, self._keys = RateLimit(clock), RateLimit(clock)

    def teacher(self, learner: str) -> "Teacher":
        """Whoever is signed in at this learner's browser."""
        device = Device.of(self.store, learner)
        return Teacher(self, device, device.teacher)

    def nickname(self, learner: str) -> str:
        """The last that they gave, or an empty one."""
        return Device.of(self.store, learner).nicknames.get(learner, "")

    def introduce(self, learner: str, typed: str, room_id: str | None, someone_else: bool = False) -> str:
        """The person at this learner's browser gives a nickname, and joins the room if there is one.

        Returns who they are from now on. A nickname that was used in this browser brings its owner back.
        """
        device, nickname = Device.of(self.store, learner), read_nickname(typed)
        newcomer = someone_else and self.nickname(learner)
        person = device.learner_called(nickname, room_id) or (new_learner() if newcomer else learner)
        if room_id is not None:
            self.seat(room_id, person).join(nickname)
        device.hand_to(person, nickname)
        return person

    def withholds(self, learner: str, slides: Iterable[Slide]) -> bool:
        """Whether another teacher's open room asks anyone at this browser one of these questions."""
        device, now = Device.of(self.store, learner), self.clock()
        asked = {
            question
            for place in device.memberships
            if now < place.ends and not place.removed and place.teacher != device.teacher
            if (room := self._room(place.room))
            for question in _questions(room.presentation.slides)
        }
        return bool(asked) and not asked.isdisjoint(_questions(slides))

    def erasure_warning(self, learner: str) -> tuple[Message, ...]:
        """What `erase` would take, and what it would leave."""
        device, teacher = Device.of(self.store, learner), self.teacher(learner)
        lost = Holdings(0, 0) if teacher.has_key else teacher.holdings
        applies = {
            "sure": True,
            "pupil": any(place.learner == learner for place in device.memberships),
            "others": any(name for other, name in device.nicknames.items() if other != learner),
            "signed-in": teacher.has_key,
            "rooms": lost.rooms,
            "lessons": lost.lessons,
            "keyless": any(lost),
        }
        return tuple(Message(f"backup-erase-{part}", **lost._asdict()) for part in applies if applies[part])

    def erase(self, learner: str) -> str:
        """All that the browser's next user, who is returned, could find. A teacher with a key signs out."""
        teacher = self.teacher(learner)
        if teacher.has_key:
            teacher.sign_out()
        else:
            teacher.delete_all()
        backup.erase(Learner(self.store, learner))
        return Device.of(self.store, learner).forget(learner)

    def seat(self, room_id: str, learner: str) -> Seat:
        """A room's id is too long to guess, so whoever has its link may ask to join."""
        room = self._room(room_id)
        if room is None:
            raise TrainerError(Message("class-no-room"))
        return Seat(room, learner)

    def find(self, typed: str, learner: str, address: str) -> str:
        """The id of the open room with this code."""
        code, browser = _digits(typed), Device.of(self.store, learner).browser
        found = self._codes.attempt(
            browser, address, lambda: self.store.read(rooms.with_code, code, self.clock())
        )
        if found is None:
            raise TrainerError(Message("class-no-code"))
        return found

    def recover(self, key: str, learner: str, address: str, bring: bool = False) -> None:
        """Sign in. What was made here with no key waits for a sign-out, unless the teacher `bring`s it."""
        device, heir = Device.of(self.store, learner), self._owner(key, learner, address)

        def change(connection: Connection) -> None:
            former = device.teacher
            if bring and not teachers.has_key(connection, former):
                rooms.hand_over(connection, former, heir)
                Library(self.store, former).hand_over(Library(self.store, heir))
            device.sign_in(heir)

        self.store.write(change)

    def replace_key(self, key: str, learner: str, address: str) -> str:
        """It takes the present key, since a colleague may be signed in. Other browsers are signed out."""
        device = Device.of(self.store, learner)
        if (teacher := self._owner(key, learner, address)) != device.teacher:
            raise TrainerError(Message("class-key-another"))

        def change(connection: Connection) -> str:
            for browser in teachers.browsers_of(connection, teacher):
                if browser != device.browser:
                    Device(self.store, browser).sign_out()
            return _write_new_key(connection, teacher)

        return self.store.write(change)

    def _owner(self, key: str, learner: str, address: str) -> str:
        browser = Device.of(self.store, learner).browser
        owner = self._keys.attempt(browser, address, lambda: self.store.read(teachers.with_key, _digest(key)))
        if owner is None:
            raise TrainerError(Message("class-no-key"))
        return owner

    def _room(self, room_id: str) -> Room | None:
        if not re.fullmatch("[0-9a-f]{1,32}", room_id):
            return None
        with self._lock:
            room = self._rooms.get(room_id)
            if room is None and (stored := self.store.read(rooms.read_room, room_id)):
                room = self._rooms[room_id] = Room(self.store, self.clock, self._announce, *stored)
            if room:
                self._recent[room_id] = self._recent.pop(room_id, room)
                if len(self._recent) > _KEPT_ROOMS:
                    self._recent.popitem(last=False)
            return room


@dataclass(frozen=True)
class Teacher:
    _school: School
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
        return Holdings(len(read(rooms.rooms_of, self._id)), len(read(teachers.read_lessons, self._id)))

    def new_key(self) -> str:
        """The first key. Only its hash is stored, so this is the one time that it can be shown."""
        if self.has_key:
            raise TrainerError(Message("class-key-exists"))
        return self._school.store.write(_write_new_key, self._id)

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

    def open_room(self, presentation: Presentation, homework: bool = False) -> Room:
        """The room gets a copy of the slides, which no later edit or update changes."""
        if self._school.withholds(self._device.browser, presentation.slides):
            raise TrainerError(Message("class-answers-withheld"))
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

    def delete_all(self) -> None:
        for listing in self.listings():
            self.delete(listing.row.id)
        self._school.store.write(teachers.erase_lessons, self._id)


def _questions(slides: Iterable[Slide]) -> Iterable[object]:
    """What each asks, whatever its id and the words around it."""
    exercises = (slide.question for slide in slides if slide.question)
    return ((each.ask, each.position, each.about, each.options) for each in exercises)


def _write_new_key(connection: Connection, teacher: str) -> str:
    key = "-".join(wrap(_random_digits(_KEY_DIGITS), 4))
    teachers.write_key(connection, teacher, _digest(key))
    return key


def _random_digits(count: int) -> str:
    return str(secrets.randbelow(10**count)).zfill(count)


def _digits(typed: str) -> str:
    return re.sub("[^0-9]", "", typed[:200])


def _digest(key: str) -> str:
    return hashlib.sha256(_digits(key).encode()).hexdigest()

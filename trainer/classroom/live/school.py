"""Who may do what. Every way to a room, a report or a teacher's lessons is here."""

import json
import time
from collections.abc import Callable, Iterable
from hashlib import sha256

from sqlalchemy import Connection

from trainer.classroom.contests import Contest, Director
from trainer.classroom.groups.group import Card, Group
from trainer.classroom.library import Library
from trainer.classroom.live.codes import digits_in
from trainer.classroom.live.device import Device, new_learner
from trainer.classroom.live.held_rooms import HeldRooms
from trainer.classroom.live.nicknames import read_nickname
from trainer.classroom.live.rate_limit import RateLimit
from trainer.classroom.live.seat import Seat
from trainer.classroom.live.snapshot import State
from trainer.classroom.live.teacher import Holdings, Teacher, digest, write_new_key
from trainer.classroom.slides import Presentation, Slide, write_presentation
from trainer.engine import Message, TrainerError
from trainer.progress import Learner, backup
from trainer.store import Store, learners, records, rooms, teachers
from trainer.store.rooms import RoomRow
from trainer.store.shelves import Kept, Shelf, Watcher
from trainer.store.sql import hold
from trainer.tables.hall import CLASS, FRIENDS, Hall

_FOR_GOOD = 20 * 365 * 24 * 3600  # seconds


class School:
    """One for a server."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        announce: Callable[[str], None] = lambda topic: None,
    ) -> None:
        self.store, self.clock, self.rooms = store, clock, HeldRooms(store, clock, announce)
        self._codes, self._keys = RateLimit(store, clock, "room"), RateLimit(store, clock, "key")
        self.watcher = Watcher(store, announce)
        kept = store, clock, self.watcher
        self.tables, self.class_tables = Hall(*kept, FRIENDS), Hall(*kept, CLASS)
        self.contests, self.groups = Shelf(*kept, "contest", Contest), Shelf(*kept, "group", Group)
        self.cards = Shelf(*kept, "card", Card)

    def director(self, contest: Kept[Contest]) -> Director:
        return Director(self.contests, self.class_tables, contest)

    def teacher(self, browser: str) -> Teacher:
        """Whoever is signed in there."""
        device = Device(self.store, browser)
        return Teacher(self, device, device.teacher)

    def nickname(self, browser: str) -> str:
        return Device(self.store, browser).nickname

    def introduce(self, browser: str, typed: str, room_id: str | None, someone_else: bool = False) -> str:
        """The person at this browser gives a nickname, and joins the room if there is one.

        Returns who they are from now on. A nickname that was used in this browser brings its owner back.
        """
        device, nickname = Device(self.store, browser), read_nickname(typed)
        newcomer = someone_else and device.nickname
        person = device.learner_called(nickname, room_id) or (new_learner() if newcomer else device.learner)
        if room_id is not None:
            self.seat(room_id, person).join(nickname)
        device.hand_to(person, nickname)
        return person

    def own_room(self, browser: str, tag: str, presentation: Presentation) -> str:
        """The id of this browser's room for a set that came by link. It has no teacher, code or end."""
        slides = json.dumps(write_presentation(presentation))
        room_id, now = sha256(f"{browser}{tag}".encode()).hexdigest()[:16], int(self.clock())

        def add(connection: Connection) -> None:
            hold(connection, browser)
            if rooms.read_revision(connection, room_id) is None:
                row = RoomRow(room_id, f"#{tag}", "", True, "{}", now, now + _FOR_GOOD)
                rooms.add_room(connection, row, slides, State().write())

        self.store.write_apart(add)
        return room_id

    def withholds(self, browser: str, slides: Iterable[Slide]) -> bool:
        """Whether another teacher's open room asks anyone at this browser one of these questions."""
        device, now = Device(self.store, browser), self.clock()
        asked = {
            question
            for place in device.memberships
            if now < place.ends and not place.removed and place.teacher not in ("", device.teacher)
            if (room := self.rooms.get(place.room, fresh=False))
            for question in _questions(room.presentation.slides)
        }
        return bool(asked) and not asked.isdisjoint(_questions(slides))

    def erasure_warning(self, browser: str) -> tuple[Message, ...]:
        """What `erase` would take, and what it would leave."""
        device, teacher = Device(self.store, browser), self.teacher(browser)
        learner, lost = device.learner, Holdings(0, 0) if teacher.has_key else teacher.holdings
        applies = {
            "sure": True,
            "elsewhere": self.store.read(learners.nicknames_of, learner).keys() - {browser},
            "pupil": any(place.learner == learner and place.teacher for place in device.memberships),
            "others": any(name for other, name in device.nicknames.items() if other != learner),
            "signed-in": teacher.has_key,
            "rooms": lost.rooms,
            "lessons": lost.lessons,
            "keyless": any(lost),
        }
        return tuple(Message(f"backup-erase-{part}", **lost._asdict()) for part in applies if applies[part])

    def erase(self, browser: str) -> str:
        """All that the browser's next user, who is returned, could find. A teacher with a key signs out."""
        device, teacher = Device(self.store, browser), self.teacher(browser)
        if teacher.has_key:
            teacher.sign_out()
        else:
            teacher.delete_all()
        for place in device.memberships:
            if not place.teacher and (room := self.rooms.get(place.room)):
                room.forget(device.learner)
        for table in self.tables.owned_by(device.learner):
            self.tables.erase(table.id)
        backup.erase(Learner(self.store, device.learner))
        return device.forget()

    def seat(self, room_id: str, learner: str, fresh: bool = True) -> Seat:
        """A room's id is too long to guess, so whoever has its link may ask to join, however often."""
        room = self.rooms.get(room_id, fresh)
        if room is None:
            raise TrainerError(Message("class-no-room"))
        if room.state.group and not room.pupil_in(learner) and (group := self.groups.get(room.state.group)):
            member = group.value.member_of(learner)
            if member and member.card and room.open_to(learner) and room.state.only in ("", *member.learners):
                room.enrol(learner, member.name)
        return Seat(room, learner)

    def find(self, typed: str, browser: str, address: str) -> str:
        """The id of the open room with this code."""
        code = digits_in(typed)
        found = self._codes.attempt(
            browser, address, lambda: self.store.read(rooms.with_code, code, self.clock())
        )
        if found is None:
            raise TrainerError(Message("class-no-code"))
        return found

    def recover(self, key: str, browser: str, address: str, bring: bool = False) -> None:
        """Sign in. What was made here with no key waits for a sign-out, unless the teacher `bring`s it."""
        device, heir = Device(self.store, browser), self._owner(key, browser, address)

        def change(connection: Connection) -> None:
            former = device.teacher
            if bring and not teachers.has_key(connection, former):
                rooms.hand_over(connection, former, heir)
                records.hand_over(connection, (self.contests.kind, self.groups.kind), former, heir)
                Library(self.store, former).hand_over(Library(self.store, heir))
            device.sign_in(heir)

        self.store.write(change)

    def replace_key(self, key: str, browser: str, address: str) -> str:
        """It takes the present key, since a colleague may be signed in. Other browsers are signed out."""
        device = Device(self.store, browser)
        if (teacher := self._owner(key, browser, address)) != device.teacher:
            raise TrainerError(Message("class-key-another"))

        def change(connection: Connection) -> str:
            for other in teachers.browsers_of(connection, teacher):
                if other != browser:
                    Device(self.store, other).sign_out()
            return write_new_key(connection, teacher)

        return self.store.write(change)

    def _owner(self, key: str, browser: str, address: str) -> str:
        owner = self._keys.attempt(browser, address, lambda: self.store.read(teachers.with_key, digest(key)))
        if owner is None:
            raise TrainerError(Message("class-no-key"))
        return owner


def _questions(slides: Iterable[Slide]) -> Iterable[object]:
    """What each asks, whatever its id and the words around it."""
    exercises = (slide.question for slide in slides if slide.question)
    return ((each.ask, each.position, each.about, each.options) for each in exercises)

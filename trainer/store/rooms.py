"""Rooms and homework, with their pupils and answers. A room's rows stay as its report until deleted."""

from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Index,
    Integer,
    String,
    Table,
    Text,
    bindparam,
    func,
    select,
)

from trainer.store.schema import metadata


class RoomRow(NamedTuple):
    id: str
    code: str
    teacher: str
    homework: bool
    title: str  # JSON
    opened: int  # seconds since 1970, as is `ends`
    ends: int


class Pupil(NamedTuple):
    number: int  # in order of arrival
    learner: str
    nickname: str
    removed: bool = False
    awaited_until: int = 0  # until then, another browser may take this nickname over
    place: int = 0  # how many steps of a homework are behind


class Membership(NamedTuple):
    """A learner's place in a room."""

    learner: str
    nickname: str
    removed: bool
    room: str
    teacher: str
    ends: int


class Given(NamedTuple):
    """An answer with the verdict that it got, so that a report never changes."""

    pupil: int
    slide: int
    answer: str
    tone: str
    slip: str


rooms = Table(
    "rooms",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("code", String(16), nullable=False),
    Column("teacher", String(64), nullable=False),
    Column("homework", Boolean, nullable=False),
    Column("title", Text, nullable=False),
    Column("opened", BigInteger, nullable=False),
    Column("ends", BigInteger, nullable=False),
    Index("rooms_by_code", "code"),
    Index("rooms_by_teacher", "teacher"),
)
# Apart from `rooms`, and from each other, because the slides are large and the state changes on every click.
room_slides = Table(
    "room_slides",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
room_states = Table(
    "room_states",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
pupils = Table(
    "pupils",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("learner", String(64), nullable=False),
    Column("nickname", String(100), nullable=False),
    Column("removed", Boolean, nullable=False),
    Column("awaited_until", BigInteger, nullable=False),
    Column("place", Integer, nullable=False),
    Index("pupils_by_learner", "learner"),
)
answers = Table(
    "answers",
    metadata,
    Column("room", String(32), primary_key=True),
    Column("pupil", Integer, primary_key=True, autoincrement=False),
    Column("slide", Integer, primary_key=True, autoincrement=False),
    Column("answer", Text, nullable=False),
    Column("tone", String(16), nullable=False),
    Column("slip", String(40), nullable=False),
)

# Built once: these run on every answer.
_ADD_ANSWER = answers.insert()
_DROP_ANSWER = answers.delete().where(
    *(answers.c[key] == bindparam(key) for key in ("room", "pupil", "slide"))
)


def add_room(connection: Connection, room: RoomRow, slides: str, state: str) -> None:
    connection.execute(rooms.insert(), room._asdict())
    connection.execute(room_slides.insert(), {"room": room.id, "value": slides})
    connection.execute(room_states.insert(), {"room": room.id, "value": state})


def read_room(connection: Connection, room: str) -> tuple[RoomRow, str, str] | None:
    """With its slides and its state."""
    row = connection.execute(select(rooms).where(rooms.c.id == room)).first()
    if row is None:
        return None
    slides, state = (
        connection.scalars(select(table.c.value).where(table.c.room == room)).one()
        for table in (room_slides, room_states)
    )
    return RoomRow(*row), slides, state


def rooms_of(connection: Connection, teacher: str) -> list[RoomRow]:
    """Newest first."""
    query = select(rooms).where(rooms.c.teacher == teacher).order_by(rooms.c.opened.desc())
    return [RoomRow(*row) for row in connection.execute(query)]


def headcounts(connection: Connection, teacher: str) -> dict[str, int]:
    own = select(rooms.c.id).where(rooms.c.teacher == teacher)
    query = select(pupils.c.room, func.count().label("heads")).where(
        pupils.c.room.in_(own), ~pupils.c.removed
    )
    return {row.room: row.heads for row in connection.execute(query.group_by(pupils.c.room))}


def with_code(connection: Connection, code: str, now: float) -> str | None:
    """The id of the open room that has this code."""
    room: str | None = connection.scalar(
        select(rooms.c.id).where(rooms.c.code == code, rooms.c.ends > int(now))
    )
    return room


def write_state(connection: Connection, room: str, state: str) -> None:
    connection.execute(room_states.update().where(room_states.c.room == room), {"value": state})


def write_end(connection: Connection, room: str, ends: int) -> None:
    connection.execute(rooms.update().where(rooms.c.id == room), {"ends": ends})


def hand_over(connection: Connection, teacher: str, heir: str) -> None:
    connection.execute(rooms.update().where(rooms.c.teacher == teacher), {"teacher": heir})


def erase_room(connection: Connection, room: str) -> None:
    for table in (answers, pupils, room_states, room_slides):
        connection.execute(table.delete().where(table.c.room == room))
    connection.execute(rooms.delete().where(rooms.c.id == room))


def read_pupils(connection: Connection, room: str) -> list[Pupil]:
    query = select(*pupils.c[Pupil._fields]).where(pupils.c.room == room).order_by(pupils.c.number)
    return [Pupil(*row) for row in connection.execute(query)]


def memberships(connection: Connection, learners: list[str]) -> list[Membership]:
    """Newest room first."""
    query = (
        select(*pupils.c["learner", "nickname", "removed"], *rooms.c["id", "teacher", "ends"])
        .where(pupils.c.learner.in_(learners), pupils.c.room == rooms.c.id)
        .order_by(rooms.c.opened.desc())
    )
    return [Membership(*row) for row in connection.execute(query)]


def write_pupil(connection: Connection, room: str, pupil: Pupil) -> None:
    connection.execute(pupils.delete().where(pupils.c.room == room, pupils.c.number == pupil.number))
    connection.execute(pupils.insert(), {"room": room, **pupil._asdict()})


def read_answers(connection: Connection, room: str) -> list[Given]:
    query = select(*answers.c[Given._fields]).where(answers.c.room == room)
    return [Given(*row) for row in connection.execute(query)]


def write_answer(connection: Connection, room: str, given: Given) -> None:
    connection.execute(_DROP_ANSWER, {"room": room, "pupil": given.pupil, "slide": given.slide})
    connection.execute(_ADD_ANSWER, {"room": room, **given._asdict()})

"""What a learner has done. Rows are only ever added, so two tabs or two devices cannot undo each other."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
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
from sqlalchemy.schema import SchemaItem

from trainer.store.schema import metadata
from trainer.store.sql import hold, upsert


class Try(NamedTuple):
    key: str
    at: int  # microseconds since 1970
    exercise: str
    skill: str
    difficulty: int
    outcome: str
    slip: str


class SavedGame(NamedTuple):
    key: str
    at: int  # microseconds since 1970
    record: str


def _table(name: str, *columns: SchemaItem) -> Table:
    return Table(name, metadata, Column("learner", String(64), primary_key=True), *columns)


tries = _table(
    "tries",
    Column("key", String(32), primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("exercise", String(200), nullable=False),
    Column("skill", String(40), nullable=False),
    Column("difficulty", Integer, nullable=False),
    Column("outcome", String(16), nullable=False),
    Column("slip", String(40), nullable=False),
    Index("tries_by_exercise", "learner", "exercise"),
)
profiles = _table("profiles", Column("value", Text, nullable=False))
finished = _table("finished", Column("exercise", String(200), primary_key=True))
bests = _table(
    "bests", Column("name", String(40), primary_key=True), Column("score", Integer, nullable=False)
)
games = _table(
    "games",
    Column("key", String(200), primary_key=True),
    Column("at", BigInteger, nullable=False),
    Column("record", Text, nullable=False),
    Index("games_by_time", "learner", "at"),
)

# Built once: these run on every tap.
_WHOSE, _WHICH = bindparam("whose", type_=String), bindparam("which", type_=String)
_TRIED = select(tries.c.exercise).where(tries.c.learner == _WHOSE, tries.c.exercise == _WHICH).limit(1)
_PROFILE = select(profiles.c.value).where(profiles.c.learner == _WHOSE)
_ADD_TRY, _SET_PROFILE = upsert(tries, only_if="FALSE"), upsert(profiles)
_FINISHED = select(finished.c.exercise).where(finished.c.learner == _WHOSE)
_IS_FINISHED = _FINISHED.where(finished.c.exercise == _WHICH)


def read_tries(connection: Connection, learner: str) -> list[Try]:
    """Oldest first."""
    query = select(*tries.c[Try._fields]).where(tries.c.learner == learner)
    return sorted((Try(*row) for row in connection.execute(query)), key=lambda one: (one.at, one.key))


def read_tries_of(connection: Connection, learner: str, exercises: Collection[str]) -> list[Try]:
    """Oldest first."""
    query = select(*tries.c[Try._fields]).where(tries.c.learner == learner, tries.c.exercise.in_(exercises))
    return [Try(*row) for row in connection.execute(query.order_by(tries.c.at, tries.c.key))]


def has_tried(connection: Connection, learner: str, exercise: str) -> bool:
    return connection.scalar(_TRIED, {"whose": learner, "which": exercise}) is not None


def add_tries(connection: Connection, learner: str, new: Iterable[Try]) -> None:
    """Those whose keys are there already are left out."""
    connection.execute(_ADD_TRY, [{"learner": learner, **one._asdict()} for one in new])


def count_tries(connection: Connection, learner: str) -> int:
    return connection.scalar(select(func.count()).where(tries.c.learner == learner)) or 0


def read_profile(connection: Connection, learner: str) -> str | None:
    value: str | None = connection.scalar(_PROFILE, {"whose": learner})
    return value


def write_profile(connection: Connection, learner: str, value: str) -> None:
    connection.execute(_SET_PROFILE, {"learner": learner, "value": value})


def erase_profile(connection: Connection, learner: str) -> None:
    connection.execute(profiles.delete().where(profiles.c.learner == learner))


def read_finished(connection: Connection, learner: str) -> frozenset[str]:
    return frozenset(connection.scalars(_FINISHED, {"whose": learner}).all())


def add_finished(connection: Connection, learner: str, exercise: str) -> None:
    hold(connection, learner)
    if connection.scalar(_IS_FINISHED, {"whose": learner, "which": exercise}) is None:
        _insert(connection, finished, learner, exercise=exercise)


def read_bests(connection: Connection, learner: str) -> dict[str, int]:
    return {
        row.name: row.score for row in connection.execute(select(bests).where(bests.c.learner == learner))
    }


def raise_best(connection: Connection, learner: str, name: str, score: int) -> None:
    hold(connection, learner)
    best = read_bests(connection, learner).get(name)
    if best is None:
        _insert(connection, bests, learner, name=name, score=score)
    elif score > best:
        connection.execute(
            bests.update().where(bests.c.learner == learner, bests.c.name == name), {"score": score}
        )


def read_games(connection: Connection, learner: str, limit: int | None = None) -> list[SavedGame]:
    """Newest first."""
    query = select(*games.c[SavedGame._fields]).where(games.c.learner == learner)
    return [SavedGame(*row) for row in connection.execute(query.order_by(games.c.at.desc()).limit(limit))]


def read_game(connection: Connection, learner: str, key: str) -> SavedGame | None:
    query = select(*games.c[SavedGame._fields]).where(games.c.learner == learner, games.c.key == key)
    row = connection.execute(query).first()
    return None if row is None else SavedGame(*row)


def add_game(connection: Connection, learner: str, game: SavedGame) -> bool:
    """False if a game with this key is there already."""
    hold(connection, learner)
    if read_game(connection, learner, game.key):
        return False
    _insert(connection, games, learner, **game._asdict())
    return True


def erase_all(connection: Connection, learner: str) -> None:
    hold(connection, learner)
    for table in (tries, profiles, finished, bests, games):
        connection.execute(table.delete().where(table.c.learner == learner))


def _insert(connection: Connection, table: Table, learner: str, **row: object) -> None:
    connection.execute(table.insert(), {"learner": learner, **row})

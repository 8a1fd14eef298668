"""Values that several people change and watch. Each is one row of JSON, with a revision."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, Connection, Index, Integer, String, Table, Text, bindparam, select

from trainer.store.schema import metadata


class Row(NamedTuple):
    id: str
    kind: str
    owner: str  # a learner, a teacher or another record
    version: int  # of the value's format
    revision: int
    changed: int  # seconds since 1970
    value: str


records = Table(
    "records",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("kind", String(16), nullable=False),
    Column("owner", String(64), nullable=False),
    Column("version", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("changed", BigInteger, nullable=False),
    Column("value", Text, nullable=False),
    Index("records_by_owner", "owner"),
)
_columns = records.c

# Built once: these run on every move.
_ONE = select(records).where(_columns.id == bindparam("which"))
_REPLACE = records.update().where(_columns.id == bindparam("which"), _columns.revision == bindparam("known"))
_REVISIONS = select(_columns.id, _columns.revision).where(_columns.id.in_(bindparam("these", expanding=True)))


def read(connection: Connection, id: str) -> Row | None:
    row = connection.execute(_ONE, {"which": id}).first()
    return None if row is None else Row(*row)


def read_owned(connection: Connection, kind: str, owner: str) -> list[Row]:
    """The latest to change first."""
    query = select(records).where(_columns.kind == kind, _columns.owner == owner)
    return [Row(*row) for row in connection.execute(query.order_by(_columns.changed.desc(), _columns.id))]


def read_revisions(connection: Connection, these: Collection[str]) -> dict[str, int]:
    return {row.id: row.revision for row in connection.execute(_REVISIONS, {"these": list(these)})}


def add(connection: Connection, row: Row) -> None:
    connection.execute(records.insert(), row._asdict())


def replace(connection: Connection, row: Row) -> bool:
    """False unless the stored row is of the revision just before this one."""
    fields = {name: getattr(row, name) for name in ("version", "revision", "changed", "value")}
    return bool(connection.execute(_REPLACE, fields | {"which": row.id, "known": row.revision - 1}).rowcount)


def erase(connection: Connection, id: str) -> None:
    """With the records that it owns."""
    connection.execute(records.delete().where((_columns.id == id) | (_columns.owner == id)))


def erase_unchanged(connection: Connection, kind: str, since: int) -> None:
    connection.execute(records.delete().where(_columns.kind == kind, _columns.changed < since))


def hand_over(connection: Connection, kinds: Collection[str], owner: str, heir: str) -> None:
    owned = records.update().where(_columns.kind.in_(kinds), _columns.owner == owner)
    connection.execute(owned, {"owner": heir})

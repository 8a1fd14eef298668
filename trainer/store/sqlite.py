"""Opening SQLite: a file to write, a file only to look at, or memory."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, StaticPool, create_engine

from trainer.engine import Message, TrainerError
from trainer.store.schema import revision_of

_TROUBLES = {
    sqlite3.SQLITE_CORRUPT: "store-damaged",
    sqlite3.SQLITE_NOTADB: "store-damaged",
    sqlite3.SQLITE_FULL: "store-unwritable",
    sqlite3.SQLITE_IOERR: "store-unwritable",
    sqlite3.SQLITE_READONLY: "store-unwritable",
    sqlite3.SQLITE_CANTOPEN: "store-unwritable",
    sqlite3.SQLITE_PERM: "store-unwritable",
    sqlite3.SQLITE_BUSY: "store-locked",
}


def open_file(file: Path) -> Engine:
    """The file is opened for writing only once a look has shown it to be sound and ours."""
    if file.exists():
        _examine(file)
    file.parent.mkdir(parents=True, exist_ok=True)
    connection = _connect(file.as_uri())
    connection.execute("PRAGMA journal_mode = WAL")
    # With WAL this outlives a killed process without waiting for the disk on every tap.
    connection.execute("PRAGMA synchronous = NORMAL")
    return _engine(connection)


def open_memory(copy_of: Path | None = None) -> Engine:
    connection = _connect(":memory:")
    if copy_of is not None:
        with closing(_look_at(copy_of)) as source:
            source.backup(connection)
    return _engine(connection)


def trouble_id(error: sqlite3.Error) -> str | None:
    """The message for a fault of the file or the disk; None for a fault in a query."""
    if str(error).startswith("no such table"):
        return "store-damaged"
    return _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF)


def _examine(file: Path) -> None:
    with closing(_look_at(file)) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise TrainerError(Message("store-damaged", place=str(file)))
        with _engine(connection).connect() as wrapped:
            revision_of(wrapped, str(file))


def _look_at(file: Path) -> sqlite3.Connection:
    # `immutable` leaves no side files and works on a read-only disk, but would miss writes still in the log.
    has_log = file.with_name(f"{file.name}-wal").exists()
    return _connect(f"{file.as_uri()}?{'mode=ro' if has_log else 'immutable=1'}")


def _connect(address: str) -> sqlite3.Connection:
    connection = sqlite3.connect(address, uri=True, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _engine(connection: sqlite3.Connection) -> Engine:
    return create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)

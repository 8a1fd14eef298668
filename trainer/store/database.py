"""The open database, which carries on in memory when it cannot be used."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine
from sqlalchemy.exc import DBAPIError

from trainer.engine import Message, TrainerError
from trainer.store import postgres, schema, sqlite

P = ParamSpec("P")
T = TypeVar("T")

FILE_NAME = "durak-trainer.sqlite3"
RECONNECT_SECONDS = 30

_FAULTS = (DBAPIError, sqlite3.Error, OSError)
_log = logging.getLogger(__name__)
_companion: ContextVar[Callable[[Connection], object] | None] = ContextVar("companion", default=None)


class Store:
    """A SQLite file in a folder, or a PostgreSQL address, opened and migrated at once.

    Queries run one at a time, each in a transaction; one that starts inside another joins it.
    While `trouble` is set, it says why nothing is being saved, and queries run on a database in memory.
    """

    def __init__(self, place: Path | str) -> None:
        self._place: Path | URL = (
            place.resolve() / FILE_NAME if isinstance(place, Path) else postgres.read_url(place)
        )
        self._name = str(self._place) if isinstance(self._place, Path) else "PostgreSQL"
        self._lock = threading.RLock()
        self._connection: Connection | None = None
        self._tried_at = time.monotonic()
        self.trouble: Message | None = None
        try:
            self._engine = self._open()
        except (TrainerError, *_FAULTS) as error:
            self._engine = self._stand_in(error)

    def read(self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """Return `query(connection, *args, **kwargs)`."""
        return self._run(lambda connection: query(connection, *args, **kwargs), writing=False)

    def write(
        self, query: Callable[Concatenate[Connection, P], T], /, *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `read`, for a query that changes something: all of it happens or none. It may be run twice."""
        companion = _companion.get()

        def together(connection: Connection) -> T:
            if companion:
                companion(connection)
            return query(connection, *args, **kwargs)

        _companion.set(None)
        return self._run(together, writing=True)

    @contextmanager
    def first_write_also(
        self, query: Callable[Concatenate[Connection, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> Iterator[None]:
        """If this block writes anything, the query is part of its first transaction."""
        _companion.set(lambda connection: query(connection, *args, **kwargs))
        try:
            yield
        finally:
            _companion.set(None)

    def close(self) -> None:
        with self._lock:
            self._engine.dispose()

    def _run(self, query: Callable[[Connection], T], writing: bool) -> T:
        with self._lock:
            if self._connection is not None:
                return query(self._connection)
            if self.trouble:
                self._reconnect()
            try:
                return self._transact(self._engine, query, writing)
            except DBAPIError as error:
                if self.trouble:
                    raise
                broken, self._engine = self._engine, self._stand_in(error)
                broken.dispose()
                return self._transact(self._engine, query, writing)

    def _transact(self, engine: Engine, query: Callable[[Connection], T], writing: bool) -> T:
        with engine.begin() as connection:
            if writing and engine.dialect.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            self._connection = connection
            try:
                return query(connection)
            finally:
                self._connection = None

    def _open(self) -> Engine:
        place = self._place
        return self._migrated(
            sqlite.open_file(place) if isinstance(place, Path) else postgres.open_server(place)
        )

    def _migrated(self, engine: Engine) -> Engine:
        try:
            self._transact(engine, lambda connection: schema.update(connection, self._name), writing=True)
        except BaseException:
            engine.dispose()
            raise
        return engine

    def _stand_in(self, error: Exception) -> Engine:
        """A database in memory, holding what was saved so far if that can still be read."""
        trouble = self._explain(error)
        if trouble is None:
            raise error
        _log.warning("Progress is not being saved in %s (%s).", self._name, trouble.id)
        self.trouble, self._tried_at = trouble, time.monotonic()
        if isinstance(self._place, Path) and trouble.id in ("store-unwritable", "store-locked"):
            with suppress(TrainerError, *_FAULTS):
                return self._migrated(sqlite.open_memory(copy_of=self._place))
        return self._migrated(sqlite.open_memory())

    def _explain(self, error: Exception) -> Message | None:
        if isinstance(error, TrainerError):
            return error.message
        cause = error.orig if isinstance(error, DBAPIError) else error
        if isinstance(cause, sqlite3.Error):
            trouble = sqlite.trouble_id(cause)
        elif isinstance(error, DBAPIError):
            trouble = postgres.trouble_id(error)
        else:
            trouble = "store-unwritable"
        return None if trouble is None else Message(trouble, place=self._name)

    def _reconnect(self) -> None:
        """A database server that went away usually comes back by itself, which a damaged file does not."""
        if isinstance(self._place, Path) or time.monotonic() < self._tried_at + RECONNECT_SECONDS:
            return
        with suppress(TrainerError, *_FAULTS):
            stand_in, self._engine, self.trouble = self._engine, self._open(), None
            stand_in.dispose()
        self._tried_at = time.monotonic()

"""Records as the values that they hold, and the news of their changes."""

import re
import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import Connection

from trainer.engine import Message, TrainerError
from trainer.store import records
from trainer.store.database import Store
from trainer.store.errors import Conflict
from trainer.store.records import Row
from trainer.store.sql import hold

T = TypeVar("T")

_PREFIX = "record/"
_PARSED = 500  # values of a kind, since every phone at a table reads the same one


def topic_of(id: str) -> str:
    return _PREFIX + id


@dataclass(frozen=True)
class Kept(Generic[T]):
    row: Row
    value: T

    @property
    def id(self) -> str:
        return self.row.id


class Watcher:
    """Announces each change once, whichever process made it."""

    def __init__(self, store: Store, announce: Callable[[str], None]) -> None:
        self._store, self._announce = store, announce
        self._announced: dict[str, int | None] = {}

    def changed(self, id: str, revision: int | None) -> None:
        """Within the transaction that changes it."""
        transaction = self._store.transaction
        assert transaction
        transaction.newsworthy = True
        transaction.on_commit.append(lambda: self._tell(id, revision))

    def keep_up(self, topics: Iterable[str]) -> None:
        ids = [topic.removeprefix(_PREFIX) for topic in topics if topic.startswith(_PREFIX)]
        revisions = self._store.read(records.read_revisions, ids) if ids else {}
        self._announced = {id: self._announced.get(id, -1) for id in ids}
        for id in ids:
            if self._announced[id] != revisions.get(id):
                self._tell(id, revisions.get(id))

    def _tell(self, id: str, revision: int | None) -> None:
        self._announced[id] = revision
        self._announce(topic_of(id))


class Shelf(Generic[T]):
    """The records of one kind. Their values are frozen dataclasses."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        watcher: Watcher,
        kind: str,
        of: type[T],
        version: int = 1,
    ) -> None:
        self._store, self._clock, self._watcher = store, clock, watcher
        self.kind, self._version, self._format = kind, version, TypeAdapter(of)
        self._parsed: OrderedDict[str, T] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, id: str) -> Kept[T] | None:
        row = self._store.read(records.read, id) if re.fullmatch("[0-9a-f]{1,32}", id) else None
        return self._kept(row) if row and row.kind == self.kind else None

    def owned_by(self, owner: str) -> list[Kept[T]]:
        return [self._kept(row) for row in self._store.read(records.read_owned, self.kind, owner)]

    def add(self, owner: str, value: T, id: str | None = None) -> Kept[T]:
        """By default the id is too long to guess."""
        row = Row(
            id or secrets.token_hex(8),
            self.kind,
            owner,
            self._version,
            0,
            int(self._clock()),
            self._text(value),
        )
        self._store.write(records.add, row)
        return Kept(row, value)

    def put(self, old: Kept[T], value: T) -> Kept[T]:
        """Raises `Conflict` if somebody has changed it since it was read."""
        if value == old.value:
            return old
        revision, now = old.row.revision + 1, int(self._clock())
        row = old.row._replace(version=self._version, revision=revision, changed=now, value=self._text(value))

        def write(connection: Connection) -> None:
            if not records.replace(connection, row):
                raise Conflict
            self._watcher.changed(row.id, revision)

        self._store.write(write)
        return Kept(row, value)

    def erase(self, id: str) -> None:
        def write(connection: Connection) -> None:
            records.erase(connection, id)
            self._watcher.changed(id, None)

        self._store.write(write)

    def add_within(self, limit: int, owner: str, value: T) -> Kept[T]:
        """Refused if the owner has so many already."""

        def write(connection: Connection) -> Kept[T]:
            hold(connection, owner)
            if len(records.read_owned(connection, self.kind, owner)) >= limit:
                raise TrainerError(Message("store-too-many", kind=self.kind, limit=limit))
            return self.add(owner, value)

        return self._store.write(write)

    def _kept(self, row: Row) -> Kept[T]:
        if row.version > self._version:
            raise TrainerError(Message("content-newer", format=str(row.version)))
        if (value := self._parsed.get(row.value)) is None:
            self._remember(row.value, value := self._format.validate_json(row.value))
        return Kept(row, value)

    def _text(self, value: T) -> str:
        self._remember(text := self._format.dump_json(value).decode(), value)
        return text

    def _remember(self, text: str, value: T) -> None:
        with self._lock:
            self._parsed[text] = value
            if len(self._parsed) > _PARSED:
                self._parsed.popitem(last=False)

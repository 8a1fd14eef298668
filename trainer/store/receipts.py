"""The last tap of each tab that changed anything, so that one sent again counts once, wherever it arrives."""

import time

from sqlalchemy import BigInteger, Column, Connection, String, Table

from trainer.store.schema import metadata
from trainer.store.sql import upsert

_KEPT_SECONDS = 30 * 24 * 3600  # a phone may sleep that long with a tap on its way

receipts = Table(
    "receipts",
    metadata,
    Column("tab", String(104), primary_key=True),
    Column("number", BigInteger, nullable=False),
    Column("at", BigInteger, nullable=False),
)
_CLAIM = upsert(receipts, only_if="receipts.number < excluded.number")


class AlreadyCounted(Exception):
    pass


def claim(connection: Connection, tab: str, number: int) -> None:
    if not connection.execute(_CLAIM, {"tab": tab, "number": number, "at": int(time.time())}).rowcount:
        raise AlreadyCounted


def erase_old(connection: Connection) -> None:
    connection.execute(receipts.delete().where(receipts.c.at < int(time.time()) - _KEPT_SECONDS))

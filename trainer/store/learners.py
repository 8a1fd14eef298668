"""Who is who. There are no accounts: a browser is the hash of a token that only it keeps.

Its first learner has the browser's id. Those who share it later get ids of their own, and a learner may use
several browsers.
"""

import hashlib
import json
import re
import secrets

from sqlalchemy import BigInteger, Boolean, Column, Connection, Index, String, Table, bindparam, func, select

from trainer.store.documents import documents
from trainer.store.schema import metadata
from trainer.store.sql import hold, upsert

_TOKEN = re.compile(r"[0-9a-f]{64}")

browser_learners = Table(
    "browser_learners",
    metadata,
    Column("browser", String(64), primary_key=True),
    Column("learner", String(64), primary_key=True),
    Column("nickname", String(100), nullable=False),  # the last that they gave, if any
    Column("present", Boolean, nullable=False),
    Index("browsers_by_learner", "learner"),
)
device_codes = Table(
    "device_codes",
    metadata,
    Column("learner", String(64), primary_key=True),
    Column("code", String(16), nullable=False),
    Column("ends", BigInteger, nullable=False),  # seconds since 1970
)
_columns, _codes = browser_learners.c, device_codes.c

# Built once: they run on every tap.
_PRESENT = select(_columns.learner).where(_columns.browser == bindparam("browser"), _columns.present)
_who = select(func.coalesce(_PRESENT.scalar_subquery(), bindparam("browser")).label("learner")).subquery()
_PRESENT_WITH = select(_who.c.learner, documents.c.value).outerjoin(
    documents, (documents.c.learner == _who.c.learner) & (documents.c.name == bindparam("name"))
)


def learner_id(token: object) -> str | None:
    """The 64-character id of this token's browser and its first learner; None if it is not a token."""
    if not isinstance(token, str) or not _TOKEN.fullmatch(token):
        return None
    return hashlib.sha256(token.encode()).hexdigest()


def present(connection: Connection, browser: str) -> str:
    """The learner who is using this browser now."""
    return connection.scalar(_PRESENT, {"browser": browser}) or browser


def present_with(connection: Connection, browser: str, name: str) -> tuple[str, object]:
    """As `present`, with the value of their document of this name, in one query."""
    row = connection.execute(_PRESENT_WITH, {"browser": browser, "name": name}).one()
    return row.learner, row.value and json.loads(row.value)


def nicknames(connection: Connection, browser: str) -> dict[str, str]:
    """By learner, for everyone who uses this browser."""
    rows = connection.execute(select(browser_learners).where(_columns.browser == browser))
    return {row.learner: row.nickname for row in rows} or {browser: ""}


def nicknames_of(connection: Connection, learner: str) -> dict[str, str]:
    """By browser, for each that this learner uses."""
    rows = connection.execute(select(browser_learners).where(_columns.learner == learner))
    return {row.browser: row.nickname for row in rows}


def make_present(connection: Connection, browser: str, learner: str, nickname: str) -> None:
    hold(connection, browser)
    connection.execute(browser_learners.update().where(_columns.browser == browser), {"present": False})
    row = {"browser": browser, "learner": learner, "nickname": nickname, "present": True}
    connection.execute(upsert(browser_learners), row)


def erase(connection: Connection, browser: str, learner: str) -> None:
    connection.execute(
        browser_learners.delete().where(_columns.browser == browser, _columns.learner == learner)
    )
    erase_code(connection, learner)


def rename(connection: Connection, learner: str, nickname: str) -> None:
    connection.execute(browser_learners.update().where(_columns.learner == learner), {"nickname": nickname})


def pass_browsers(connection: Connection, learner: str, heir: str = "", nickname: str = "") -> None:
    """The learner leaves every browser. Where they were present, the heir is, or else somebody new."""
    for browser in sorted(nicknames_of(connection, learner)):
        if present(connection, browser) == learner:
            make_present(connection, browser, heir or secrets.token_hex(32), nickname)
        erase(connection, browser, learner)


def code_of(connection: Connection, learner: str, now: int) -> str | None:
    code: str | None = connection.scalar(
        select(_codes.code).where(_codes.learner == learner, _codes.ends > now)
    )
    return code


def write_code(connection: Connection, learner: str, code: str, ends: int) -> None:
    connection.execute(upsert(device_codes), {"learner": learner, "code": code, "ends": ends})


def with_code(connection: Connection, code: str, now: int) -> str | None:
    learner: str | None = connection.scalar(
        select(_codes.learner).where(_codes.code == code, _codes.ends > now)
    )
    return learner


def erase_code(connection: Connection, learner: str) -> None:
    connection.execute(device_codes.delete().where(_codes.learner == learner))


def erase_old_codes(connection: Connection, now: int) -> None:
    connection.execute(device_codes.delete().where(_codes.ends <= now))

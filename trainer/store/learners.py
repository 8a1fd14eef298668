"""Who is who. There are no accounts: a browser is the hash of a token that only it keeps.

Its first learner has the browser's id. Those who share it later get ids of their own.
"""

import hashlib
import re

from sqlalchemy import Boolean, Column, Connection, Index, String, Table, bindparam, select

from trainer.store.schema import metadata

_TOKEN = re.compile(r"[0-9a-f]{64}")

browser_learners = Table(
    "browser_learners",
    metadata,
    Column("learner", String(64), primary_key=True),
    Column("browser", String(64), nullable=False),
    Column("nickname", String(100), nullable=False),  # the last that they gave, if any
    Column("present", Boolean, nullable=False),
    Index("learners_by_browser", "browser"),
)
_columns = browser_learners.c

# Built once: it runs on every tap.
_PRESENT = select(_columns.learner).where(_columns.browser == bindparam("browser"), _columns.present)


def learner_id(token: object) -> str | None:
    """The 64-character id of this token's browser and its first learner; None if it is not a token."""
    if not isinstance(token, str) or not _TOKEN.fullmatch(token):
        return None
    return hashlib.sha256(token.encode()).hexdigest()


def present(connection: Connection, browser: str) -> str:
    """The learner who is using this browser now."""
    return connection.scalar(_PRESENT, {"browser": browser}) or browser


def browser_of(connection: Connection, learner: str) -> str:
    return connection.scalar(select(_columns.browser).where(_columns.learner == learner)) or learner


def nicknames(connection: Connection, browser: str) -> dict[str, str]:
    """By learner, for everyone who uses this browser."""
    rows = connection.execute(select(browser_learners).where(_columns.browser == browser))
    return {row.learner: row.nickname for row in rows} or {browser: ""}


def make_present(connection: Connection, browser: str, learner: str, nickname: str) -> None:
    erase(connection, learner)
    connection.execute(browser_learners.update().where(_columns.browser == browser), {"present": False})
    row = {"learner": learner, "browser": browser, "nickname": nickname, "present": True}
    connection.execute(browser_learners.insert(), row)


def erase(connection: Connection, learner: str) -> None:
    connection.execute(browser_learners.delete().where(_columns.learner == learner))

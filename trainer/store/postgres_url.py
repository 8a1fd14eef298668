"""A PostgreSQL address as hosting services write it. An error never repeats it: it may hold a password."""

import re
from importlib.util import find_spec

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from trainer.engine import Message, TrainerError

_PARTS = re.compile(r"([^/]*//)([^/?#]*)(.*)", re.DOTALL)  # the scheme, the user with the host, and the rest
_OPTION_VALUES = re.compile(r"=[^&]*")


def read_url(text: str) -> URL:
    if parts := _PARTS.fullmatch(text := text.strip()):
        scheme, authority, rest = parts.groups()
        path, _, options = rest.partition("?")
        # An "@" further on, unless in an option's value, was meant to end a password that holds / ? or #.
        if "@" in path + (_OPTION_VALUES.sub("", options) if path else options):
            raise TrainerError(Message("store-unescaped"))
        text = scheme + authority.replace("@", "%40", max(authority.count("@") - 1, 0)) + rest
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise TrainerError(Message("store-bad-url")) from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise TrainerError(Message("store-bad-url"))
    if find_spec("psycopg") is None:
        raise TrainerError(Message("store-no-driver"))
    if url.query.get("schema") == "public":  # Prisma's way of naming the usual one
        url = url.difference_update_query(["schema"])
    if unknown := url.query.keys() - _options():
        raise TrainerError(Message("store-bad-option", option=min(unknown)[:40]))
    return url.set(drivername="postgresql+psycopg")


def _options() -> set[str]:
    from psycopg.pq import Conninfo

    return {option.keyword.decode() for option in Conninfo.get_defaults()}

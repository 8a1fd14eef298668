"""Opening PostgreSQL, for hosts with no lasting disk."""

from importlib.util import find_spec

from sqlalchemy import URL, Engine, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, InterfaceError, OperationalError

from trainer.engine import Message, TrainerError

_READ_ONLY, _NOT_PERMITTED = "25006", "42501"


def read_url(text: str) -> URL:
    """The address as hosting services write it. An error never repeats it: it may hold a password."""
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise TrainerError(Message("store-bad-url")) from None
    if url.get_backend_name() not in ("postgres", "postgresql"):
        raise TrainerError(Message("store-bad-url"))
    if find_spec("psycopg") is None:
        raise TrainerError(Message("store-no-driver"))
    return url.set(drivername="postgresql+psycopg")


def open_server(url: URL) -> Engine:
    return create_engine(url, pool_pre_ping=True, connect_args={"connect_timeout": 3})


def trouble_id(error: DBAPIError) -> str | None:
    """The message for a fault of the server; None for a fault in a query."""
    refused = getattr(error.orig, "sqlstate", None) in (_READ_ONLY, _NOT_PERMITTED)
    return "store-unreachable" if refused or isinstance(error, OperationalError | InterfaceError) else None

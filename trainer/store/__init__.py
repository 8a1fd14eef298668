"""The database: plain records in and out, the same on SQLite and PostgreSQL.

Each area has a module here with its tables (on `metadata`) and its queries, and a numbered file in
`migrations/versions`. A query is a function of a connection, run by `Store.read` or `Store.write`.
"""

from trainer.store.database import Store
from trainer.store.schema import metadata

__all__ = ["Store", "metadata"]

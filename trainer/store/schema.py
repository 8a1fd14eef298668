"""Which version of the tables a database holds, and bringing it up to date."""

from pathlib import Path

from sqlalchemy import Connection, MetaData, inspect, text

from trainer.engine import Message, TrainerError

metadata = MetaData()

# A name of our own, so that another program's Alembic database is not taken for ours.
VERSION_TABLE = "durak_trainer_version"
MIGRATIONS = Path(__file__).parent / "migrations"


def revisions() -> list[str]:
    """Read from the files' names (`0001_documents.py`), which spares a start the import of Alembic."""
    return sorted(file.name.partition("_")[0] for file in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def is_current(connection: Connection, place: str) -> bool:
    """False for an empty or older database. One that we must not touch raises a `TrainerError`."""
    tables = inspect(connection).get_table_names()
    if not tables:
        return False
    if VERSION_TABLE not in tables:
        raise TrainerError(Message("store-foreign", place=place))
    revision = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if revision is None:
        raise TrainerError(Message("store-damaged", place=place))
    known = revisions()
    if revision not in known:
        raise TrainerError(Message("store-newer", place=place))
    return bool(revision == known[-1])


def migrate(connection: Connection, revision: str = "head") -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)

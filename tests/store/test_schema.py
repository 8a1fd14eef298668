import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

import trainer.store
from trainer.store import Store, documents, metadata, postgres, schema, sqlite
from trainer.store.database import FILE_NAME


def differences(connection):
    for module in pkgutil.iter_modules(trainer.store.__path__):
        import_module(f"trainer.store.{module.name}")
    context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
    return compare_metadata(context, metadata)


def test_the_migrations_build_exactly_the_tables_that_the_code_defines(store):
    assert store.read(differences) == []


def test_the_last_file_name_is_the_head_revision(store):
    head = store.read(lambda c: c.scalar(text(f"SELECT version_num FROM {schema.VERSION_TABLE}")))
    assert head == schema.revisions()[-1]


@pytest.mark.parametrize("revision", schema.revisions())
def test_a_database_of_any_earlier_version_is_upgraded_with_its_data(store_place, revision):
    if isinstance(store_place, str):
        engine = postgres.open_server(postgres.read_url(store_place))
    else:
        engine = sqlite.open_file(store_place / FILE_NAME)
    with engine.begin() as connection:
        schema.migrate(connection, revision)
        documents.write(connection, "a", "game", 1)
    engine.dispose()

    store = Store(store_place)
    assert store.trouble is None
    assert store.read(differences) == []
    assert store.read(documents.read, "a", "game").value == 1
    store.close()


def test_a_current_database_opens_without_alembic(tmp_path):
    Store(tmp_path).close()
    code = (
        "import pathlib, sys; from trainer.store import Store;"
        "print(Store(pathlib.Path(sys.argv[1])).trouble, 'alembic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split() == [
        "None",
        "False",
    ]

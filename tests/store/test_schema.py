import subprocess
import sys

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from trainer.store import Store, documents, postgres, schema, sqlite
from trainer.store.database import FILE_NAME


def differences(connection):
    context = MigrationContext.configure(connection, opts={"version_table": schema.VERSION_TABLE})
    return compare_metadata(context, schema.all_tables())


def test_a_new_database_is_one_that_alembic_can_carry_on_from(store):
    store.write(schema.migrate)
    assert store.read(differences) == []
    assert store.read(schema.revision_of, "") == schema.revisions()[-1]


@pytest.mark.parametrize("revision", schema.revisions())
def test_migrations_from_any_version_keep_the_data_and_build_the_defined_tables(store_place, revision):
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
    assert store.read(schema.revision_of, "") == schema.revisions()[-1]
    assert store.read(documents.read, "a", "game").value == 1
    store.close()


def test_a_new_or_current_database_opens_without_alembic(tmp_path):
    code = (
        "import pathlib, sys; from trainer.store import Store; Store(pathlib.Path(sys.argv[1])).close();"
        "print(Store(pathlib.Path(sys.argv[1])).trouble, 'alembic' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True).split() == [
        "None",
        "False",
    ]

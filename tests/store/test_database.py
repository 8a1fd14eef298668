"""A database that cannot be used is explained and left alone, and the app carries on in memory."""

import socket
import sqlite3
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from trainer.engine import TrainerError
from trainer.language import say
from trainer.store import Store, database, documents, schema
from trainer.store.database import FILE_NAME


def execute(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


def ours(file):
    store = Store(file.parent)
    for number in range(40):
        store.write(documents.write, "a", str(number), "x" * 900)
    store.close()


def not_a_database(file):
    file.write_text("Dear diary, " * 100)


def cut_short(file):
    ours(file)
    file.write_bytes(file.read_bytes()[:-9000])


def scribbled_on(file):
    ours(file)
    file.write_bytes(file.read_bytes()[:-8192] + b"\xff" * 8192)


def foreign(file):
    execute(file, "CREATE TABLE alembic_version (version_num)", "INSERT INTO alembic_version VALUES ('0001')")


def newer(file):
    ours(file)
    execute(file, f"UPDATE {schema.VERSION_TABLE} SET version_num = '9999'")


def works(store):
    store.write(documents.write, "b", "game", 7)
    return store.read(documents.read, "b", "game").value == 7


@pytest.mark.parametrize(
    ("spoil", "trouble"),
    [
        (not_a_database, "store-damaged"),
        (cut_short, "store-damaged"),
        (scribbled_on, "store-damaged"),
        (foreign, "store-foreign"),
        (newer, "store-newer"),
    ],
)
def test_an_unusable_file_is_left_byte_for_byte(tmp_path, spoil, trouble):
    file = tmp_path / FILE_NAME
    spoil(file)
    before = file.read_bytes()
    store = Store(tmp_path)
    assert store.trouble.id == trouble
    assert all(str(file) in say(store.trouble, lang) for lang in ("en", "ru"))
    assert works(store)
    store.close()
    assert {each.name: each.read_bytes() for each in tmp_path.iterdir()} == {FILE_NAME: before}


@pytest.mark.parametrize("name", ["Мои данные", "50% #1"])
def test_any_folder_name_will_do(tmp_path, name):
    assert works(Store(tmp_path / name))
    assert Store(tmp_path / name).read(documents.read, "b", "game").value == 7
    assert (tmp_path / name / FILE_NAME).exists()


def test_a_folder_that_cannot_be_made(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "data")
    assert store.trouble.id == "store-unwritable"
    assert works(store)


@pytest.mark.parametrize("pragma", ["max_page_count = 1", "query_only = ON"], ids=["full", "read-only"])
def test_when_the_disk_stops_taking_writes_earlier_progress_is_still_there(tmp_path, pragma):
    store = Store(tmp_path)
    store.write(documents.write, "a", "old", 1)
    store.read(lambda connection: connection.exec_driver_sql(f"PRAGMA {pragma}").close())
    store.write(documents.write, "a", "new", "x" * 100_000)
    assert store.trouble.id == "store-unwritable"
    assert set(store.read(documents.read_all, "a")) == {"old", "new"}
    assert set(Store(tmp_path).read(documents.read_all, "a")) == {"old"}


def test_a_fault_in_a_query_is_not_blamed_on_the_database(store):
    with pytest.raises(DBAPIError):
        store.read(lambda connection: connection.execute(text("SELECT nonsense FROM documents")))
    assert store.trouble is None
    assert works(store)


def test_a_foreign_postgres_database_gets_no_tables(postgres_url):
    with psycopg.connect(postgres_url, autocommit=True) as other:
        other.execute("CREATE TABLE invoices (id int)")
        store = Store(postgres_url)
        tables = other.execute("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        assert tables.fetchall() == [("invoices",)]
    assert store.trouble.id == "store-foreign"
    assert works(store)


def test_an_absent_postgres_server_is_reported_without_the_password():
    with socket.socket() as nobody_listening:
        nobody_listening.bind(("127.0.0.1", 0))
        store = Store(f"postgres://me:hunter2@127.0.0.1:{nobody_listening.getsockname()[1]}/durak")
    assert store.trouble.id == "store-unreachable"
    assert "hunter2" not in say(store.trouble)
    assert works(store)


def test_saving_resumes_when_postgres_does(postgres_url, monkeypatch):
    store = Store(postgres_url)
    store.write(documents.write, "a", "old", 1)
    store.write(lambda connection: connection.execute(text("SET default_transaction_read_only = on")))
    assert works(store)
    assert store.trouble.id == "store-unreachable"
    monkeypatch.setattr(database, "RECONNECT_SECONDS", 0)
    assert store.read(documents.read, "a", "old").value == 1
    assert store.trouble is None
    store.close()


@pytest.mark.parametrize(
    "url", ["durak.db", "mysql://me:hunter2@127.0.0.1/x", "postgresql://127.0.0.1:port/x"]
)
def test_only_a_postgres_address_is_taken(url):
    with pytest.raises(TrainerError, match="takes a PostgreSQL address"):
        Store(url)

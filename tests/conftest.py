"""An empty database of each kind, for any test that asks for a `store`."""

import gc
import os
import secrets
import signal
import subprocess
import sys

import pytest

from tests.programs import Cluster
from tests.screens.school import LESSON

# Under `nohup` the tests' servers would ignore a closed terminal too. A handler is not inherited.
if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_IGN:
    signal.signal(signal.SIGHUP, lambda *_: None)


def pytest_collection_finish():
    """By default, an eighth of the run goes on scanning the imported modules and the tests for garbage."""
    gc.freeze()
    gc.set_threshold(20_000, 20, 20)


@pytest.fixture
def postgres_url():
    """A schema of the test's own on the server that TEST_POSTGRES_URL names."""
    url = os.environ.get("TEST_POSTGRES_URL")
    if not url:
        reason = "set TEST_POSTGRES_URL to run the store's tests on PostgreSQL too"
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    import psycopg

    schema = f"test_{secrets.token_hex(6)}"
    with psycopg.connect(url, autocommit=True) as admin:
        admin.execute(f"CREATE SCHEMA {schema}")
        yield f"{url}{'&' if '?' in url else '?'}options=-csearch_path%3D{schema}"
        admin.execute(f"DROP SCHEMA {schema} CASCADE")


@pytest.fixture(scope="session")
def cluster():
    """A PostgreSQL server that a test may restart, and in which it may make users and databases."""
    with Cluster() as started:
        yield started


@pytest.fixture(params=["sqlite", "postgresql"])
def store_place(request, tmp_path):
    """What `Store` takes. Opening it a second time stands for a restart."""
    return tmp_path / "data" if request.param == "sqlite" else request.getfixturevalue("postgres_url")


@pytest.fixture
def store(store_place):
    from trainer.store import Store

    opened = Store(store_place)
    assert opened.check() is None
    yield opened
    opened.close()


@pytest.fixture(scope="session")
def pocket_files(tmp_path_factory):
    """The pocket app, built as a user would, with one lesson of a teacher's own."""
    folder = tmp_path_factory.mktemp("pocket")
    (folder / "ours.yaml").write_text(LESSON, "utf-8")
    command = [sys.executable, "-c", "from trainer.cli import main; main()", "pocket", folder / "app"]
    subprocess.run([*command, "--content", folder], check=True)
    return folder / "app"


@pytest.fixture(scope="session")
def translated_copy(tmp_path_factory):
    """A copy of the project with two more languages."""
    from tests.language.pseudo import copy_with_languages

    return copy_with_languages(tmp_path_factory.mktemp("translated"))

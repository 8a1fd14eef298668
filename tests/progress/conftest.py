import pytest

from tests.progress.attempts import Clock
from trainer.progress import Learner
from trainer.store import Store


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def learner(tmp_path, clock):
    """On SQLite only. Tests of storage itself ask for `store`, and so run on PostgreSQL too."""
    store = Store(tmp_path)
    yield Learner(store, "a" * 64, clock)
    store.close()

"""What release 0.1.0 wrote, kept as it was written.

A sample is never edited. A release that changes a format adds a folder of its own beside this one.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

SAMPLES = Path(__file__).parent / "0.1.0"
LEARNER_TOKEN, TEACHER_TOKEN = "1" * 64, "2" * 64


def restore_database(data_dir):
    with closing(sqlite3.connect(data_dir / "durak-trainer.sqlite3")) as database:
        database.executescript((SAMPLES / "database.sql").read_text("utf-8"))
    return data_dir

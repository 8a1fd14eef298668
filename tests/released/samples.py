"""What each release wrote, kept as it was written.

A sample is never edited. Each release adds a folder of its own.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

SAMPLES = Path(__file__).parent / "0.1.0"
LEARNER_TOKEN, TEACHER_TOKEN = "1" * 64, "2" * 64


def restore_database(data_dir, samples=SAMPLES):
    with closing(sqlite3.connect(data_dir / "durak-trainer.sqlite3")) as database:
        database.executescript((samples / "database.sql").read_text("utf-8"))
    return data_dir

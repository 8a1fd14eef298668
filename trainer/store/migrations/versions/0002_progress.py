"""A learner's tries, their sum, finished exercises, best scores and finished games."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _create(
        "tries",
        sa.Column("key", sa.String(32), primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("exercise", sa.String(200), nullable=False),
        sa.Column("skill", sa.String(40), nullable=False),
        sa.Column("difficulty", sa.Integer, nullable=False),
        sa.Column("outcome", sa.String(16), nullable=False),
        sa.Column("slip", sa.String(40), nullable=False),
    )
    op.create_index("tries_by_exercise", "tries", ["learner", "exercise"])
    _create("profiles", sa.Column("value", sa.Text, nullable=False))
    _create("finished", sa.Column("exercise", sa.String(200), primary_key=True))
    _create(
        "bests",
        sa.Column("name", sa.String(40), primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
    )
    _create(
        "games",
        sa.Column("key", sa.String(200), primary_key=True),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
    )
    op.create_index("games_by_time", "games", ["learner", "at"])


def _create(name: str, *columns: sa.schema.SchemaItem) -> None:
    op.create_table(name, sa.Column("learner", sa.String(64), primary_key=True), *columns)

"""Several learners in one browser, and finding the rooms that they are in."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "browser_learners",
        sa.Column("browser", sa.String(64), primary_key=True),
        sa.Column("learner", sa.String(64), primary_key=True),
        sa.Column("nickname", sa.String(100), nullable=False),
        sa.Column("present", sa.Boolean, nullable=False),
    )
    op.create_index("browsers_by_learner", "browser_learners", ["learner"])
    op.create_index("pupils_by_learner", "pupils", ["learner"])
    op.execute(
        "INSERT INTO browser_learners (learner, browser, nickname, present)"
        " SELECT learner, learner, MIN(nickname), TRUE FROM pupils GROUP BY learner"
    )

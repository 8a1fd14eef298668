"""Teachers with their keys and lessons; rooms with their pupils and answers."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    person, room = sa.String(64), sa.String(32)
    _create("teacher_keys", {"teacher": person}, digest=sa.String(64))
    _create("teacher_browsers", {"learner": person}, teacher=person)
    _create("own_lessons", {"teacher": person, "id": sa.String(80)}, text=sa.Text)
    _create(
        "rooms",
        {"id": room},
        code=sa.String(16),
        teacher=person,
        homework=sa.Boolean,
        title=sa.Text,
        opened=sa.BigInteger,
        ends=sa.BigInteger,
    )
    op.create_index("rooms_by_code", "rooms", ["code"])
    op.create_index("rooms_by_teacher", "rooms", ["teacher"])
    _create("room_slides", {"room": room}, value=sa.Text)
    _create("room_states", {"room": room}, value=sa.Text)
    _create(
        "pupils",
        {"room": room, "number": sa.Integer},
        learner=person,
        nickname=sa.String(100),
        removed=sa.Boolean,
        awaited_until=sa.BigInteger,
        place=sa.Integer,
    )
    _create(
        "answers",
        {"room": room, "pupil": sa.Integer, "slide": sa.Integer},
        answer=sa.Text,
        tone=sa.String(16),
        slip=sa.String(40),
    )


def _create(table: str, key: dict[str, Any], **others: Any) -> None:
    op.create_table(
        table,
        *(sa.Column(name, kind, primary_key=True, autoincrement=False) for name, kind in key.items()),
        *(sa.Column(name, kind, nullable=False) for name, kind in others.items()),
    )

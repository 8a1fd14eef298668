"""A teacher's own lesson, and the way into a room with it."""

import re

from tests.screens.user import BASE

LESSON = """\
id: ours
title: Наш урок
steps:
  - id: ours-beat
    position: {trump: H, hands: [6S JS 7D, KC JC QD], deck: AC KD 7H, attacker: 1, table: 9S}
    ask: defend
    then: Secret closing words.
  - id: ours-trumps
    cards: 6H AS 9H
    trump: H
    ask: trumps
"""
RIGHT, TOO_LOW = "beat 9S with JS", "beat 9S with 6S"
# What a phone may not be sent before the first question's reveal.
HIDDEN = re.compile(r"\b(KC|JC|QD|AC|KD)\b|[KJAКВТ]♣|[QKДК]♦|Secret closing")


def with_lesson(teacher):
    return teacher.open("library").upload("lessons", {"ours.yaml": LESSON.encode()})


def open_room(teacher, kind, material="own=ours"):
    """The pupils' link to a new room, which is "live" or "homework"."""
    return (
        teacher.open(f"class?{material}").press(f"open-{kind}").block("Copyable")["text"].removeprefix(BASE)
    )


def enter(pupil, nickname):
    return pupil.submit("nickname", nickname=nickname)

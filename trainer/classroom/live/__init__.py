"""Live rooms and homework. Pages get at a room only through `School`, which decides who may do what."""

from trainer.classroom.live.report import ClassReport, Score, write_csv
from trainer.classroom.live.room import MAX_PUPILS, Room
from trainer.classroom.live.school import LIFETIMES, Listing, School, Teacher
from trainer.classroom.live.seat import Seat
from trainer.store.rooms import Pupil

__all__ = [
    "LIFETIMES", "MAX_PUPILS", "ClassReport", "Listing", "Pupil", "Room", "School", "Score", "Seat",
    "Teacher", "write_csv",
]  # fmt: skip

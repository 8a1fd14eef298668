"""The class plays: everybody at tables for a game or two, or a tournament, on phones or with real cards."""

from trainer.classroom.contests.contest import Contest, Pairing, Place
from trainer.classroom.contests.director import Director

__all__ = ["Contest", "Director", "Pairing", "Place"]

"""A limit on wrong guesses at room codes and recovery keys."""

import threading
from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from trainer.engine import Message, TrainerError

MINUTES = 5
PER_BROWSER = 10
PER_ADDRESS = 40  # a whole school may share one


class _Miss(NamedTuple):
    at: float
    learner: str
    address: str


class RateLimit:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._misses: deque[_Miss] = deque()

    def attempt(self, learner: str, address: str, look_up: Callable[[], str | None]) -> str | None:
        """What `look_up` finds. Past the limit it is not asked, so a right guess tells nothing either."""
        with self._lock:
            now, misses = self._clock(), self._misses
            while misses and misses[0].at <= now - 60 * MINUTES:
                misses.popleft()
            if (
                sum(miss.learner == learner for miss in misses) >= PER_BROWSER
                or sum(miss.address == address for miss in misses) >= PER_ADDRESS
            ):
                raise TrainerError(Message("class-too-many-guesses", minutes=MINUTES))
            found = look_up()
            if found is None:
                misses.append(_Miss(now, learner, address))
            return found

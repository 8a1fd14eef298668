"""Carrying on from another device, by a code that works once and for a few minutes.

It takes the learner alone: not the browser's other learners, nor the classes of a teacher signed in there.
"""

from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection

from trainer.classroom.live.codes import digits_in, random_digits
from trainer.classroom.live.device import Device
from trainer.classroom.live.rate_limit import RateLimit
from trainer.engine import Message, TrainerError
from trainer.progress import Learner, backup
from trainer.store import Store, learners
from trainer.store.sql import hold

CODE_MINUTES = 10
_DIGITS = 8


@dataclass(frozen=True)
class DeviceCodes:
    _store: Store
    _clock: Callable[[], float]

    def current(self, learner: str) -> str | None:
        return self._store.read(learners.code_of, learner, int(self._clock()))

    def make(self, browser: str) -> None:
        """For the learner at this browser, in place of any earlier code."""
        device, now = Device(self._store, browser), int(self._clock())

        def write(connection: Connection) -> None:
            hold(connection, "device codes")
            while learners.with_code(connection, code := random_digits(_DIGITS), now):
                pass
            learners.write_code(connection, device.learner, code, now + 60 * CODE_MINUTES)
            device.hand_to(device.learner, device.nickname)  # puts this browser on record as theirs

        self._store.write(write)

    def use(self, typed: str, browser: str, address: str) -> str:
        """This browser passes to the code's learner, who is returned.

        Whoever was here stays behind under their nickname. One with none is taken for the same person.
        """
        device, store = Device(self._store, browser), self._store

        def owner() -> str | None:
            return store.read(learners.with_code, digits_in(typed), int(self._clock()))

        if (learner := RateLimit(store, self._clock, "device").attempt(browser, address, owner)) is None:
            raise TrainerError(Message("device-no-code", minutes=CODE_MINUTES))
        if learner == device.learner:
            raise TrainerError(Message("device-same"))
        if not device.nickname:
            backup.merge(Learner(store, learner), backup.export(Learner(store, device.learner)))

        def change(connection: Connection) -> None:
            hold(connection, "device codes")
            if owner() != learner:  # another device has just used it
                raise TrainerError(Message("device-no-code", minutes=CODE_MINUTES))
            learners.erase_code(connection, learner)
            device.hand_to(learner, max(learners.nicknames_of(connection, learner).values(), default=""))

        store.write(change)
        return learner

"""One browser, which several people may share: the learners who use it, and the teacher signed in there."""

import hashlib
import secrets
from dataclasses import dataclass

from sqlalchemy import Connection

from trainer.classroom.live.nicknames import look_alike
from trainer.store import Store, documents, learners, rooms, teachers
from trainer.store.rooms import Membership


@dataclass(frozen=True)
class Device:
    _store: Store
    browser: str

    @property
    def learner(self) -> str:
        """Who is using it now."""
        return self._store.read(learners.present, self.browser)

    @property
    def nickname(self) -> str:
        """The last that they gave, or an empty one."""
        return self.nicknames.get(self.learner, "")

    @property
    def nicknames(self) -> dict[str, str]:
        """By learner. One who has never given a nickname has an empty one."""
        return self._store.read(learners.nicknames, self.browser)

    @property
    def memberships(self) -> list[Membership]:
        return self._store.read(rooms.memberships, list(self.nicknames))

    def learner_called(self, nickname: str, room_id: str | None) -> str | None:
        """Whoever has used this nickname here, in this room before any other."""
        places = sorted(self.memberships, key=lambda each: each.room != room_id)
        known = [*((each.learner, each.nickname) for each in places), *self.nicknames.items()]
        return next((learner for learner, name in known if look_alike(name, nickname)), None)

    def hand_to(self, learner: str, nickname: str) -> None:
        """A newcomer starts with nothing but the language and card faces that are on the screen."""

        def change(connection: Connection) -> None:
            settings = documents.read(connection, learners.present(connection, self.browser), "settings")
            if settings and learner not in self.nicknames:
                documents.write(
                    connection, learner, "settings", settings.value, settings.version, documents.ABSENT
                )
            learners.make_present(connection, self.browser, learner, nickname)

        self._store.write(change)

    def forget(self) -> str:
        """A new learner takes their place, so nothing here leads to their seats in rooms any more."""
        successor = new_learner()

        def change(connection: Connection) -> None:
            learners.erase(connection, self.browser, self.learner)
            learners.make_present(connection, self.browser, successor, "")

        self._store.write(change)
        return successor

    @property
    def teacher(self) -> str:
        return self._store.read(teachers.teacher_of, self.browser)

    def sign_in(self, teacher: str) -> None:
        self._store.write(teachers.link_browser, self.browser, teacher)

    def sign_out(self) -> None:
        """Back to the rooms and lessons that were made here with no key, if there are any."""
        keyless = self.browser
        while self._store.read(teachers.has_key, keyless):
            keyless = hashlib.sha256(keyless.encode()).hexdigest()
        self.sign_in(keyless)


def new_learner() -> str:
    return secrets.token_hex(32)

"""A pupil's side of a group: a card says who they are on any device, and leads to what is open for them."""

from typing import TYPE_CHECKING, NamedTuple

from trainer.classroom.groups.group import Member
from trainer.classroom.live.codes import digits_in
from trainer.classroom.live.device import Device
from trainer.classroom.live.rate_limit import RateLimit
from trainer.classroom.live.room import Room
from trainer.engine import Message, TrainerError
from trainer.progress import Learner, backup
from trainer.store import documents

if TYPE_CHECKING:
    from trainer.classroom.live.school import School

_GROUP = "class-group"


class Holder(NamedTuple):
    group: str
    teacher: str
    member: Member


def holder_of(school: "School", typed: str, browser: str, address: str) -> Holder:
    def look_up() -> str | None:
        return code if school.cards.get(code := digits_in(typed)) else None

    code = RateLimit(school.store, school.clock, "card").attempt(browser, address, look_up)
    card = school.cards.get(code or "")
    group = school.groups.get(card.row.owner) if card else None
    if not (card and group and (member := group.value.numbered(card.value.member))):
        raise TrainerError(Message("group-no-card"))
    return Holder(group.id, group.row.owner, member)


def sign_in(school: "School", holder: Holder, browser: str) -> None:
    """Whoever was here stays behind under their nickname. One with none is taken for the same person."""
    device, store, member = Device(school.store, browser), school.store, holder.member
    if device.teacher == holder.teacher:
        raise TrainerError(Message("group-own-card"))
    if not device.nickname:
        backup.merge(Learner(store, member.learner), backup.export(Learner(store, device.learner)))
    device.hand_to(member.learner, member.name)
    store.write(documents.write, member.learner, _GROUP, holder.group)


def group_of(school: "School", learner: str) -> str | None:
    document = school.store.read(documents.read, learner, _GROUP)
    return str(document.value) if document else None


def open_to(school: "School", group_id: str, learner: str) -> list[Room]:
    """The newest first."""
    group = school.groups.get(group_id)
    if not (group and (member := group.value.member_of(learner)) and member.card):
        return []
    rooms = filter(None, map(school.rooms.get, reversed(group.value.rooms)))
    return [room for room in rooms if room.open_to(learner) and room.state.only in ("", *member.learners)]

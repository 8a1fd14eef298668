"""What a teacher may do with a group. A change to a pupil reaches all their rooms and contests."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from trainer.classroom.contests import Director
from trainer.classroom.groups import cards
from trainer.classroom.groups.group import CARD_DIGITS, MAX_MEMBERS, Card, Group, Member
from trainer.classroom.live.codes import random_digits
from trainer.classroom.live.device import new_learner
from trainer.classroom.live.nicknames import look_alike, read_name
from trainer.classroom.live.room import Room
from trainer.engine import Message, TrainerError
from trainer.progress import Learner, backup
from trainer.store import learners
from trainer.store.shelves import Kept

if TYPE_CHECKING:
    from trainer.classroom.live.school import School


class Register:
    """For one request. Any change may raise `Conflict`."""

    def __init__(self, school: "School", kept: Kept[Group]) -> None:
        self._school, self._kept, self.id = school, kept, kept.id

    @property
    def group(self) -> Group:
        return self._kept.value

    @property
    def rooms(self) -> list[Room]:
        return [room for id in self.group.rooms if (room := self._school.rooms.get(id))]

    @property
    def contests(self) -> list[Director]:
        owned = self._school.contests.owned_by(self._kept.row.owner)
        return [self._school.director(each) for each in owned if each.value.group == self.id]

    def add(self, names: list[str]) -> int:
        """Returns how many were new."""
        new = [name for name in names if not any(look_alike(name, each.name) for each in self.group.everyone)]
        if len(self.group.everyone) + len(new) > MAX_MEMBERS:
            raise TrainerError(Message("group-full", limit=MAX_MEMBERS))
        group = self.group
        for number, name in enumerate(new, group.admitted):
            group = group.with_member(Member(number, name, new_learner(), self._card(number)))
        self._put(replace(group, admitted=group.admitted + len(new)))
        return len(new)

    def note(self, room_id: str) -> None:
        self._put(replace(self.group, rooms=(*self.group.rooms, room_id)))

    def retitle(self, typed: str) -> None:
        self._put(replace(self.group, name=read_name(typed)))

    def rename(self, member: Member, typed: str) -> None:
        name = read_name(typed)
        if any(look_alike(name, each.name) for each in self.group.without(member).everyone):
            raise TrainerError(Message("group-name-taken", name=name))
        member = replace(member, also=self._guises(member))
        self._put(self.group.with_member(replace(member, name=name)))
        self._call(member.learners, name)
        self._school.store.write(learners.rename, member.learner, name)

    def merge(self, member: Member, learner: str) -> None:
        """Another pupil, or somebody who came without a card, is this one. Their results come together."""
        other, group = self.group.member_of(learner), self.group
        if other == member:
            return
        taken_in = (other.learner, *self._guises(other)) if other else (learner,)
        if other:
            self._cancel(other)
            group = group.without(other)
        self._put(group.with_member(replace(member, also=(*member.also, *taken_in))))
        self._call(taken_in, member.name)
        if other:
            store = self._school.store
            store.write(learners.pass_browsers, other.learner, member.learner, member.name)
            backup.merge(Learner(store, member.learner), backup.export(Learner(store, other.learner)))

    def new_card(self, member: Member) -> None:
        """The old one stops working, and so does every device that it has signed in."""
        self._cancel(member)
        self._put(self.group.with_member(replace(member, card=self._card(member.number))))
        self._school.store.write(learners.pass_browsers, member.learner)

    def remove(self, member: Member) -> None:
        """Their results stay, and a new card brings them back."""
        self._cancel(member)
        self._put(self.group.with_member(replace(member, card="")))

    def erase(self, member: Member) -> None:
        own = (member.learner, *self._guises(member))
        self._cancel(member)
        self._put(self.group.without(member))
        self._call(own, "")
        self._school.store.write(learners.pass_browsers, member.learner)
        for learner in own:
            if learner == member.learner or cards.group_of(self._school, learner) == self.id:
                backup.erase(Learner(self._school.store, learner))

    def _guises(self, member: Member) -> tuple[str, ...]:
        """Every other learner that has stood for this pupil in the group's rooms."""
        met = (pupil for room in self.rooms for pupil in room.everyone.values())
        found = (
            pupil.learner for pupil in met if self.group.recognise(pupil.learner, pupil.nickname) == member
        )
        return tuple(sorted({*member.also, *found} - {member.learner, ""}))

    def _call(self, own: tuple[str, ...], name: str) -> None:
        for director in self.contests:
            director.rename(own, name)
        for room in self.rooms:
            for learner in own:
                room.rename(learner, name) if name else room.forget(learner)

    def _card(self, number: int) -> str:
        codes: Iterator[str] = iter(lambda: random_digits(CARD_DIGITS), None)
        code = next(each for each in codes if self._school.cards.get(each) is None)
        return self._school.cards.add(self.id, Card(number), code).id

    def _cancel(self, member: Member) -> None:
        if member.card:
            self._school.cards.erase(member.card)

    def _put(self, group: Group) -> None:
        self._kept = self._school.groups.put(self._kept, group)

"""A group and its pupils' cards, as they are stored."""

from dataclasses import dataclass, replace

from trainer.classroom.live.nicknames import look_alike

MAX_MEMBERS = 100
CARD_DIGITS = 12


@dataclass(frozen=True)
class Member:
    number: int  # never used again
    name: str
    learner: str
    card: str  # its code; none once the pupil has left the group
    also: tuple[str, ...] = ()  # other learners who turned out to be this pupil

    @property
    def learners(self) -> tuple[str, ...]:
        return (self.learner, *self.also)


@dataclass(frozen=True)
class Card:
    """Kept under its code, and owned by the group."""

    member: int


@dataclass(frozen=True)
class Group:
    name: str
    everyone: tuple[Member, ...] = ()  # with those who have left
    admitted: int = 0  # how many there have ever been
    rooms: tuple[str, ...] = ()  # oldest first

    @property
    def members(self) -> list[Member]:
        present = (each for each in self.everyone if each.card)
        return sorted(present, key=lambda each: each.name.casefold().replace("ё", "е"))

    def numbered(self, number: int) -> Member | None:
        return next((each for each in self.everyone if each.number == number), None)

    def member_of(self, learner: str) -> Member | None:
        return next((each for each in self.everyone if learner in each.learners), None)

    def recognise(self, learner: str, nickname: str) -> Member | None:
        """By card or, for somebody who came without one, by name."""
        namesakes = (each for each in self.everyone if look_alike(each.name, nickname))
        return self.member_of(learner) or next(namesakes, None)

    def with_member(self, member: Member) -> "Group":
        return replace(self, everyone=(*self.without(member).everyone, member))

    def without(self, member: Member) -> "Group":
        return replace(self, everyone=tuple(each for each in self.everyone if each.number != member.number))

"""Matching a result to a pupil. It has only a nickname, so the teacher decides the ambiguous cases."""

from dataclasses import replace
from typing import NamedTuple

from trainer.classroom.groups.guests import matching_member, namesakes, unnumbered
from trainer.classroom.rooms import MAX_PUPILS, Pupil, Room
from trainer.classroom.school import School
from trainer.people.names import look_alike
from trainer.store import members, persons
from trainer.store.members import Member
from trainer.store.rooms import AnswerRow, RoomChanges


class JudgedResult(NamedTuple):
    nickname: str
    digest: str  # the same only for the same result again
    answers: list[AnswerRow]


class ImportOutcome(NamedTuple):
    added: Pupil | None  # if the result has just come into the report
    fault: str = ""  # a variant of `homework-remark`


def add_result(school: School, room: Room, result: JudgedResult) -> ImportOutcome:
    """Add the result to the room. A second one under a name is stored as a removed pupil's, uncounted."""
    outcome = ImportOutcome(None)

    def decide(revision: int) -> RoomChanges | None:
        nonlocal outcome
        if result.digest in room.state.collected:
            outcome = ImportOutcome(None, _again(room, result))
            return None
        pupil, fault = _seat_for(school, room, result.nickname)
        if pupil is None:
            outcome = ImportOutcome(None, fault)
            return None
        late_at = 0 if room.open_to(pupil.person) else int(school.clock())
        pupil = pupil._replace(result=result.digest, late_at=late_at, place=len(room.presentation.slides))
        outcome, answered = ImportOutcome(None if pupil.removed else pupil, fault), _answers(room, pupil)
        # A pupil with an older app was still asked the withdrawn puzzles. Only a right answer to one counts.
        excused = room.excused(pupil)
        counted = (one for one in result.answers if one.tone == "right" or one.slide not in excused)
        return RoomChanges(
            revision,
            state=replace(room.state, collected=room.state.collected | {result.digest}).write(),
            pupils=[pupil],
            answers=[one._replace(pupil=pupil.number) for one in counted if one.slide not in answered],
        )

    room.cache.change(decide)
    return outcome


def is_held(pupil: Pupil) -> bool:
    """Whether their result is held back, because another came first under the same name."""
    return pupil.removed and bool(pupil.result and pupil.alias)


def _again(room: Room, result: JudgedResult) -> str:
    """What has become of a result that was collected before."""
    seats, answers = room.everyone.values(), {one.slide: one.answer for one in result.answers}
    holders = [each for each in seats if each.result == result.digest] or [
        each  # release 0.2.0 did not note which seat holds which result
        for each in seats
        if not each.result
        and look_alike(unnumbered(each.name), result.nickname)
        and _answers(room, each) == answers
    ]
    if not holders:
        return "gone"
    return "second" if is_held(holders[0]) else "removed" if holders[0].removed else "doubled"


def _seat_for(school: School, room: Room, name: str) -> tuple[Pupil | None, str]:
    listed = school.store.read(members.of_group, room.state.group)
    earlier = [each for each in _fitting_seats(room, listed, name) if _has_tried(room, listed, each)]
    own = room.pupil_called(name)
    if own and not earlier and len(namesakes(name, listed)) < 2:
        return own, "removed" if own.removed else "begun" if _answers(room, own) else ""
    if len(room.everyone) >= MAX_PUPILS:
        return None, "full"
    alias = room.free_nickname(name, [name]) if own or earlier else ""
    new = Pupil(room.next_number, school.store.write(persons.add, name), name, alias, removed=bool(earlier))
    return new, "second" if earlier else "twins" if own else ""


def _fitting_seats(room: Room, listed: list[Member], name: str) -> list[Pupil]:
    """The seats that match the name, including that of a member whose name contains it."""
    member = matching_member(name, listed)
    return [
        each
        for each in room.everyone.values()
        if look_alike(each.nickname, name)
        or look_alike(each.name, name)
        or (member and member.person == each.person)
    ]


def _has_tried(room: Room, listed: list[Member], pupil: Pupil) -> bool:
    """Whether the seat already has a result, so that a new one counts as a second.

    A group member may finish by link what they began online. A guest who began may be a namesake.
    """
    enough = len(room.asked_of(pupil)) if any(each.person == pupil.person for each in listed) else 1
    return bool(pupil.result) or len(_answers(room, pupil)) >= max(enough, 1)


def _answers(room: Room, pupil: Pupil) -> dict[int, str]:
    """By slide, whether or not the pupil has been removed."""
    by_slide = room.cache.snapshot.answers.items()
    return {slide: given[pupil.number].answer for slide, given in by_slide if pupil.number in given}

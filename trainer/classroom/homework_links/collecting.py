"""Importing results from a pasted chat. The engine judges each again before it enters the report."""

import json
from hashlib import sha256
from itertools import islice
from typing import NamedTuple

from trainer.classroom.homework_links.matching import JudgedResult, add_result
from trainer.classroom.homework_links.results import FoundResult, HomeworkResult, find_results
from trainer.classroom.homework_links.sets import tag_of
from trainer.classroom.rooms import Pupil, Room
from trainer.classroom.rooms.move_sequences import counted
from trainer.classroom.school import School
from trainer.engine import Message, TrainerError
from trainer.people.names import look_alike, read_name
from trainer.workers import low_priority

MAX_CHAT = 1_000_000  # characters
_MAX_RESULTS = 1000


class Collected(NamedTuple):
    added: list[Pupil]
    remarks: list[Message]  # in the chat's order


def collect(school: School, room: Room, chat: str) -> Collected:
    found = list(islice(find_results(chat[:MAX_CHAT]), _MAX_RESULTS + 1))
    if len(chat) > MAX_CHAT or len(found) > _MAX_RESULTS:
        raise TrainerError(Message("homework-chat-too-long"))
    tag = tag_of(room.row.id)
    judged = {
        at: _judged(room, each.result) for at, each in enumerate(found) if each.result and _is_for(tag, each)
    }
    outcomes = school.store.write(
        lambda _: {at: add_result(school, room, each) for at, each in judged.items() if each}
    )
    added, remarks = [], []
    for at, each in enumerate(found):
        pupil, fault = outcomes.get(at) or (None, "unfit" if at in judged else _fault(room, tag, each, found))
        if pupil:
            added.append(pupil)
        if fault:
            name = pupil.nickname if pupil else each.nickname
            place = Message("homework-line", line=str(each.line), named=bool(name), nickname=name)
            remarks.append(Message("homework-remark", fault=fault, place=place))
    return Collected(added, remarks)


def _is_for(tag: str, found: FoundResult) -> bool:
    return not found.newer and (found.tag == tag or len(found.tag) != len(tag))


def _fault(room: Room, tag: str, damaged: FoundResult, found: list[FoundResult]) -> str:
    """Why a result was not judged. Empty for a truncated copy of one that the chat also has in full."""
    if not _is_for(tag, damaged):
        return "newer" if damaged.newer else "other-set"
    if not damaged.nickname:
        return "nameless"
    if any(each.result and each.tag == tag and each.body.startswith(damaged.body) for each in found):
        return ""
    senders = (each for each in room.pupils if each.place == len(room.presentation.slides))
    return "cut-beside" if any(look_alike(each.nickname, damaged.nickname) for each in senders) else "cut"


@low_priority()
def _judged(room: Room, result: HomeworkResult) -> JudgedResult | None:
    """None if its answers do not fit the questions."""
    slides = room.presentation.slides
    if len(result.logs) != len(slides):
        return None
    try:
        nickname = read_name(result.nickname)
        answers = [
            given
            for number, (slide, log) in enumerate(zip(slides, result.logs, strict=True))
            if slide.question and (given := counted(slide.question, log, number))
        ]
    except TrainerError:
        return None
    # The pupil's id alone would not do: in the results of release 0.2.0, every pocket app has the same one.
    identity = json.dumps([result.pupil[:16], nickname, [(one.slide, one.answer) for one in answers]])
    return JudgedResult(nickname, sha256(identity.encode()).hexdigest()[:16], answers)

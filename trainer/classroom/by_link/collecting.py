"""A chat's worth of results, judged again by the engine and put into the homework's report."""

from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from trainer.classroom.by_link.results import Result, find_results
from trainer.classroom.by_link.sets import tag_of
from trainer.classroom.live import MAX_NICKNAME, MAX_PUPILS, Pupil, Room
from trainer.classroom.live.nicknames import look_alike, read_nickname
from trainer.classroom.live.seat import counts
from trainer.course import Attempt
from trainer.engine import Message, TrainerError
from trainer.store.rooms import Changes, Given
from trainer.workers import unhurried

MAX_CHAT = 1_000_000  # characters
_MOST_RESULTS = 1000


class Collected(NamedTuple):
    added: list[str]  # nicknames
    remarks: list[Message]


class _Judged(NamedTuple):
    line: int
    pupil: Pupil
    answers: list[Given]


def collect(room: Room, chat: str) -> Collected:
    found = list(islice(find_results(chat[:MAX_CHAT]), _MOST_RESULTS + 1))
    if len(chat) > MAX_CHAT or len(found) > _MOST_RESULTS:
        raise TrainerError(Message("homework-chat-too-long"))
    judged, remarks, tag = [], [], tag_of(room.row.id)
    for each in found:
        fault = (
            "newer" if each.newer else "other-set" if len(each.tag) == len(tag) and each.tag != tag else "cut"
        )
        if fault == "cut" and each.result:
            try:
                judged.append(_judged(room, each.line, each.result))
                continue
            except TrainerError:
                fault = "unfit"
        remarks.append(_remark(fault, each.line, each.nickname))
    added: list[str] = []

    def admitted(revision: int) -> Changes:
        new, answers = list[Pupil](), list[Given]()
        for line, pupil, given in judged:
            everyone = [*room.everyone.values(), *new]
            if any(other.learner == pupil.learner for other in everyone):
                remarks.append(_remark("doubled", line, pupil.nickname))
            elif len(everyone) >= MAX_PUPILS:
                remarks.append(_remark("full", line, pupil.nickname))
            else:
                new.append(pupil._replace(number=len(everyone), nickname=_free(pupil.nickname, everyone)))
                answers += [one._replace(pupil=len(everyone)) for one in given]
                if new[-1].nickname != pupil.nickname:
                    remarks.append(_remark("namesake", line, new[-1].nickname))
        added.extend(pupil.nickname for pupil in new)
        return Changes(revision, pupils=new, answers=answers)

    room.cache.change(admitted)
    return Collected(added, sorted(remarks, key=lambda remark: int(str(remark.args["line"]))))


@unhurried()
def _judged(room: Room, line: int, result: Result) -> _Judged:
    slides, answers = room.presentation.slides, []
    if len(result.logs) != len(slides):
        raise TrainerError(Message("homework-damaged"))
    for number, (slide, log) in enumerate(zip(slides, result.logs, strict=True)):
        tries = _tries(Attempt.start(slide.question), log) if slide.question else iter(())
        if (attempt := next(filter(counts, tries), None)) and (verdict := attempt.verdict):
            answers.append(Given(0, number, attempt.log[-1], verdict.tone, verdict.slip or ""))
    learner = f"by link {result.pupil[:16].encode().hex()}"[:64]
    return _Judged(line, Pupil(0, learner, read_nickname(result.nickname), place=len(slides)), answers)


def _tries(attempt: Attempt, log: list[str]) -> Iterator[Attempt]:
    for answer in log:
        yield (attempt := attempt.answered(answer))


def _free(nickname: str, everyone: list[Pupil]) -> str:
    stem = nickname[: MAX_NICKNAME - 4]
    others = (f"{stem} {number}" for number in count(2))
    while any(look_alike(pupil.nickname, nickname) for pupil in everyone):
        nickname = next(others)
    return nickname


def _remark(fault: str, line: int, nickname: str) -> Message:
    place = Message("homework-line", line=str(line), named=bool(nickname), nickname=nickname)
    return Message("homework-remark", fault=fault, place=place, line=line)

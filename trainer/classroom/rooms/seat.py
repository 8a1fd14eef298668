"""A room as one pupil may know it and act on it."""

from collections.abc import Hashable
from dataclasses import replace
from typing import NamedTuple

from trainer.classroom.rooms.move_sequences import counted, counts
from trainer.classroom.rooms.report import ReportScore
from trainer.classroom.rooms.room import Room
from trainer.course import Attempt, Verdict
from trainer.store.rooms import AnswerRow, Pupil
from trainer.teaching.board import Board
from trainer.teaching.tally import Tally


class PupilView(NamedTuple):
    open: bool
    pupil: Pupil | None
    board: Board | None


class Seat:
    def __init__(self, room: Room, person: str) -> None:
        self._room, self._person = room, person
        self.presentation, self.homework, self.opened = room.presentation, room.homework, room.row.opened
        self.topic, self.seconds_left = room.cache.pupil_topic, room.seconds_left_for(person)
        self.deadline = room.state.due if room.set_tag else room.deadline_for(person)
        self.reset = room.cache.snapshot.reset  # when it changes, a device may have passed to another person
        self.room_id, self.set_tag, self.tournament = room.row.id, room.set_tag, room.state.tournament

    @property
    def shared(self) -> dict[Hashable, object]:
        return self._room.cache.snapshot.shared

    def view(self) -> PupilView:
        room = self._room
        pupil, open_ = room.pupil_in(self._person), room.open_to(self._person)
        following = open_ and room.state.board and pupil and not pupil.removed
        return PupilView(open_, pupil, self.board() if following else None)

    def board(self) -> Board:
        """Until the reveal, what the teacher does to a question (hands, what if) stays on the projector."""
        board = self._room.state.board or Board()
        asked_at = self.presentation.slides[board.slide].asked_at
        if asked_at is not None and not board.revealed:
            return Board(board.slide, min(board.move, asked_at))
        return replace(board, menu="", aside="" if board.aside == "script" else board.aside, left={})

    def may_answer(self, slide: int) -> bool:
        pupil = self._room.pupil_in(self._person)
        return pupil is not None and self._room.takes_answer(pupil, slide)

    def answer(self, slide: int, answer: str) -> bool:
        """True once it is stored. If the exercise takes several moves, a live class gives only the first."""
        if not self.may_answer(slide):
            return False
        verdict = self._room.verdict(slide, answer)
        return self._room.record(self._person, AnswerRow(0, slide, answer, verdict.tone, verdict.slip or ""))

    def given(self, slide: int) -> AnswerRow | None:
        pupil = self._room.pupil_in(self._person)
        return self._room.answer_of(pupil, slide) if pupil else None

    def own_answer(self, slide: int) -> str | None:
        return given.answer if (given := self.given(slide)) else None

    def own_verdict(self, slide: int) -> Verdict | None:
        """The verdict on the pupil's one-move answer in a live class, once it may be shown."""
        answer = self.own_answer(slide)
        return self._room.verdict(slide, answer) if answer is not None and self._told(slide) else None

    def tally(self, slide: int) -> Tally:
        return self._room.tally(slide) if self._told(slide) else {}

    def hand_in(self, slide: int, attempt: Attempt) -> bool:
        """Call after every try at a homework step. True if this was the one that counts."""
        if not (counts(attempt) and self.may_answer(slide)):
            return False
        given = counted(attempt.exercise, attempt.log, slide)
        return given is not None and self._room.record(self._person, given)

    def move_on(self, slide: int) -> None:
        self._room.move_on(self._person, slide)

    def own_score(self) -> ReportScore:
        """The score on the questions revealed so far. Once the room has ended, it equals the report's."""
        asked = self._room.asked_of(self._room.pupil_in(self._person))
        known = [slide for slide in asked if self._told(slide)]
        return ReportScore.of([given for slide in known if (given := self.given(slide))], len(known))

    def _told(self, slide: int) -> bool:
        return self.homework or not self._room.open or slide in self._room.state.told

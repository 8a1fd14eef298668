"""One room or homework: what may happen in it."""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import tzinfo

from trainer.caching import size_of
from trainer.classroom.rooms.cache import RoomCache
from trainer.classroom.rooms.deadlines import deadline
from trainer.classroom.rooms.snapshot import RoomState
from trainer.course import Attempt, Verdict
from trainer.engine import Message, TrainerError
from trainer.people.codes import spaced
from trainer.people.names import look_alike, numbered
from trainer.store import Conflict, Store, members, persons
from trainer.store.rooms import AnswerRow, Pupil, RoomChanges, RoomRow
from trainer.teaching.board import Board
from trainer.teaching.slides import read_presentation
from trainer.teaching.tally import Tally

MAX_PUPILS = 300
AWAITED_MINUTES = 10
_ROW_BYTES, _KEPT_BYTES = 500, 10_000  # in memory: a pupil or an answer, and a verdict or a pupil's table
_MAX_VERDICTS = 1000


class Room:
    """The teacher's interface to a room. A pupil gets a `Seat` instead."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        publish: Callable[[str], None],
        row: RoomRow,
        slides: str,
    ) -> None:
        self._store, self._clock, self._row, self.homework = store, clock, row, row.homework
        self._verdicts: dict[tuple[int, str], Verdict] = {}
        self.presentation = read_presentation(json.loads(slides))
        self.cache = RoomCache(store, row.id, self.presentation, publish)
        self._slides_size = size_of(self.presentation)

    @property
    def size(self) -> int:
        """About how many bytes it takes in memory."""
        now = self.cache.snapshot
        rows = len(now.everyone) + sum(map(len, now.answers.values()))
        return self._slides_size + _ROW_BYTES * rows + _KEPT_BYTES * (len(self._verdicts) + len(now.shared))

    @property
    def row(self) -> RoomRow:
        return self._row._replace(ends=self.cache.snapshot.ends)

    @property
    def set_tag(self) -> str | None:
        """The tag of homework that came by link, and so has no teacher here. None for any other room."""
        return None if self._row.teacher else self._row.code.removeprefix("#")

    @property
    def state(self) -> RoomState:
        return self.cache.snapshot.state

    @property
    def everyone(self) -> Mapping[int, Pupil]:
        """By number, removed or not."""
        return self.cache.snapshot.everyone

    @property
    def open(self) -> bool:
        return self.seconds_left > 0

    @property
    def seconds_left(self) -> float:
        return self.cache.snapshot.ends - self._clock()

    @property
    def extended(self) -> list[Pupil]:
        """The pupils whose deadline has been extended."""
        return [pupil for pupil in self.pupils if pupil.extended_until > self.cache.snapshot.ends]

    @property
    def seconds_left_for_anybody(self) -> float:
        return max(self.seconds_left_for(person) for person in ("", *(each.person for each in self.extended)))

    def deadline_for(self, person: str) -> int:
        pupil = self.pupil_in(person)
        return max(self.cache.snapshot.ends, pupil.extended_until if pupil else 0)

    def seconds_left_for(self, person: str) -> float:
        return self.deadline_for(person) - self._clock()

    def open_to(self, person: str) -> bool:
        return self.seconds_left_for(person) > 0

    @property
    def spaced_code(self) -> str:
        return spaced(self._row.code)

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for pupil in self.everyone.values() if not pupil.removed]

    @property
    def next_number(self) -> int:
        return max(self.everyone, default=-1) + 1

    def pupil_in(self, person: str) -> Pupil | None:
        return self.cache.snapshot.by_person.get(person)

    def pupil_called(self, nickname: str) -> Pupil | None:
        return next((each for each in self.everyone.values() if look_alike(each.nickname, nickname)), None)

    def free_nickname(self, name: str, also_taken: Iterable[str] = ()) -> str:
        """The name, numbered if anybody in the room or in its group already has it."""
        listed = (each.name for each in self._store.read(members.of_group, self.state.group))
        return numbered(name, [*(each.nickname for each in self.everyone.values()), *listed, *also_taken])

    def awaits(self, pupil: Pupil) -> bool:
        return self._clock() < pupil.awaited_until

    def answer_of(self, pupil: Pupil, slide: int) -> AnswerRow | None:
        return None if pupil.removed else self.cache.snapshot.answers.get(slide, {}).get(pupil.number)

    def answers(self, slide: int) -> dict[int, AnswerRow]:
        """By pupil's number."""
        now = self.cache.snapshot
        given = now.answers.get(slide, {})
        return {number: one for number, one in given.items() if not now.everyone[number].removed}

    @property
    def asked(self) -> list[int]:
        """The slides that a score is out of: homework's every question, or those that a class answered."""
        return [
            number
            for number, slide in enumerate(self.presentation.slides)
            if slide.question and (self.homework or self._answered(number))
        ]

    def excused(self, pupil: Pupil | None) -> list[int]:
        """The withdrawn puzzles in a homework that this pupil has not answered. Their score omits these."""
        answers = self.cache.snapshot.answers
        return [
            number
            for number, slide in enumerate(self.presentation.slides)
            if self.homework and slide.withdrawn and not (pupil and pupil.number in answers.get(number, ()))
        ]

    def asked_of(self, pupil: Pupil | None) -> list[int]:
        """The slides that this pupil's score is out of."""
        excused = self.excused(pupil)
        return [slide for slide in self.asked if slide not in excused]

    def tally(self, slide: int) -> Tally:
        return Counter(given.answer for given in self.answers(slide).values())

    def verdict(self, slide: int, answer: str) -> Verdict:
        """Raises `TrainerError` for text that does not answer this question."""
        if known := self._verdicts.get((slide, answer)):
            return known
        exercise = self.presentation.slides[slide].question
        assert exercise
        verdict = exercise.question.judge(Attempt.start(exercise).game, answer)
        if len(self._verdicts) >= _MAX_VERDICTS:
            self._verdicts.clear()
        return self._verdicts.setdefault((slide, answer), verdict)

    def set_board(self, board: Board, seen: RoomState | None = None) -> None:
        """Raises `Conflict` if the board is no longer the one that was `seen`."""

        def steered() -> RoomState:
            state = self.state
            if seen and seen.board != state.board:
                raise Conflict
            shown = board.gives_away(self.presentation.slides[board.slide])
            return replace(state, board=board, told=state.told | {board.slide} if shown else state.told)

        self._change_state(steered)

    def lock(self, locked: bool) -> None:
        self._change_state(lambda: replace(self.state, locked=locked))

    def set_playing(self, tournament: str) -> None:
        """Show this tournament on the pupils' phones or, given "", the board again."""
        self._change_state(lambda: replace(self.state, tournament=tournament))

    def extend(self, days: int, zone: tzinfo, person: str = "") -> None:
        """Extend the deadline by `days`, from today if it has passed.

        For one pupil, it clears the late mark.
        """

        def until() -> int:
            return deadline(max(self._clock(), self.deadline_for(person) - 1), days, zone)

        def extended() -> Pupil | None:
            pupil = self.pupil_in(person)
            return pupil and pupil._replace(extended_until=until(), late_at=0)

        if person:
            self.enrol(person)
            self._change_pupil(extended)
        else:
            self.cache.change(lambda revision: RoomChanges(revision, ends=until()))

    def note_due(self, due: int) -> None:
        """Record a link's deadline. If several links lead to one set, the latest deadline applies."""
        if due > self.state.due:
            self._change_state(lambda: replace(self.state, due=max(due, self.state.due)))

    def remove(self, number: int) -> None:
        self._change_numbered(number, lambda pupil: pupil._replace(removed=True, awaited_until=0))

    def readmit(self, number: int) -> None:
        """Undo a removal. For a while any device may take the seat by its nickname, if it has no card.

        A seat that holds a result by link has no work left to take over.
        """

        def readmitted(pupil: Pupil) -> Pupil:
            until = int(self._clock()) + 60 * AWAITED_MINUTES
            has_card = self._store.read(members.of_person, pupil.person)
            return pupil._replace(removed=False, awaited_until=0 if has_card or pupil.result else until)

        self._change_numbered(number, readmitted)

    def end(self) -> None:
        def ended(revision: int) -> RoomChanges:
            extended = [
                each._replace(extended_until=0) for each in self.everyone.values() if each.extended_until
            ]
            return RoomChanges(revision, min(int(self._clock()), self.row.ends), pupils=extended)

        self.cache.change(ended)

    def enrol(self, person: str) -> None:
        """Seat a member of the room's group, even if the room is locked.

        A guest with their name is numbered.
        """

        def enrolled(revision: int) -> RoomChanges | None:
            if self.pupil_in(person):
                return None
            new = Pupil(self.next_number, person, self._name_of(person))
            namesakes = (each for each in self.everyone.values() if look_alike(each.nickname, new.name))
            renamed = (each._replace(alias=self.free_nickname(each.nickname)) for each in namesakes)
            return RoomChanges(revision, pupils=[*renamed, new])

        self.cache.change(enrolled)

    def admit(self, person: str, nickname: str) -> None:
        def admitted() -> Pupil | None:
            if self.pupil_in(person):
                return None
            name = self._name_of(person)
            new = Pupil(self.next_number, person, name, alias="" if nickname == name else nickname)
            namesake = self.pupil_called(nickname)
            if not self.open:
                raise TrainerError(Message("class-ended", homework=self.homework))
            if namesake and self.awaits(namesake):
                return namesake._replace(person=person, name=name, alias=new.alias, awaited_until=0)
            if namesake:
                raise TrainerError(Message("class-nickname-taken", cards=bool(self.state.group)))
            if self.state.locked or self.state.private:
                raise TrainerError(Message("class-is-locked"))
            if len(self.pupils) >= MAX_PUPILS:
                raise TrainerError(Message("class-full", limit=MAX_PUPILS))
            return new

        self._change_pupil(admitted)

    def takes_answer(self, pupil: Pupil, slide: int) -> bool:
        """Homework accepts only the first answer.

        A live room accepts changes until the answer is revealed.
        """
        if pupil.removed or not self.open_to(pupil.person) or not self.presentation.slides[slide].question:
            return False
        if self.homework:
            return self.answer_of(pupil, slide) is None and slide == pupil.place
        state = self.state
        return state.board is not None and state.board.slide == slide and slide not in state.told

    def record(self, person: str, given: AnswerRow) -> bool:
        """Store the answer under the person's seat. Returns False if it is too late or they have no seat."""

        def recorded(revision: int) -> RoomChanges | None:
            if (pupil := self.pupil_in(person)) is None:
                self._store.write(persons.lock, person)  # if they were just merged, the request is retried
            if pupil is None or not self.takes_answer(pupil, given.slide):
                return None
            return RoomChanges(revision, answers=[given._replace(pupil=pupil.number)])

        return self.cache.change(recorded)

    def move_on(self, person: str, slide: int) -> None:
        """Mark this step of the homework as completed."""

        def moved() -> Pupil | None:
            pupil = self.pupil_in(person)
            is_there = pupil and pupil.place == slide and self.open_to(person)
            return pupil._replace(place=slide + 1) if pupil and is_there else None

        self._change_pupil(moved)

    def _name_of(self, person: str) -> str:
        """The person's name. They are locked, so that it cannot change before their seat is stored."""
        self._store.write(persons.lock, person)
        return self._store.read(persons.name_of, person)

    def _answered(self, slide: int) -> bool:
        now = self.cache.snapshot
        return any(not now.everyone[number].removed for number in now.answers.get(slide, ()))

    def _change_state(self, changed: Callable[[], RoomState]) -> None:
        self.cache.change(lambda revision: RoomChanges(revision, state=changed().write()))

    def _change_numbered(self, number: int, changed: Callable[[Pupil], Pupil]) -> None:
        self._change_pupil(lambda: changed(pupil) if (pupil := self.everyone.get(number)) else None)

    def _change_pupil(self, changed: Callable[[], Pupil | None]) -> None:
        self.cache.change(
            lambda revision: RoomChanges(revision, pupils=[one]) if (one := changed()) else None
        )

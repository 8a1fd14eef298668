"""One room or homework: what may happen in it."""

import json
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from trainer.classroom.board import Board
from trainer.classroom.live.cache import RoomCache
from trainer.classroom.live.codes import spaced
from trainer.classroom.live.nicknames import look_alike, read_nickname
from trainer.classroom.live.snapshot import State
from trainer.classroom.slides import read_presentation
from trainer.classroom.tally import Tally
from trainer.course import Attempt, Verdict
from trainer.engine import Message, TrainerError
from trainer.store import Conflict, Store
from trainer.store.rooms import Changes, Given, Pupil, RoomRow

MAX_PUPILS = 300
AWAITED_MINUTES = 10


class Room:
    """Its teacher holds it; a pupil holds a `Seat`."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        announce: Callable[[str], None],
        row: RoomRow,
        slides: str,
    ) -> None:
        self._clock, self._row, self.homework = clock, row, row.homework
        self._verdicts: dict[tuple[int, str], Verdict] = {}
        self.presentation = read_presentation(json.loads(slides))
        self.cache = RoomCache(store, row.id, self.presentation, announce)

    @property
    def row(self) -> RoomRow:
        return self._row._replace(ends=self.cache.now.ends)

    @property
    def set_tag(self) -> str | None:
        """For homework that came by link, and so has no teacher here."""
        return None if self._row.teacher else self._row.code.removeprefix("#")

    @property
    def state(self) -> State:
        return self.cache.now.state

    @property
    def everyone(self) -> Mapping[int, Pupil]:
        """By number, removed or not."""
        return self.cache.now.everyone

    @property
    def open(self) -> bool:
        return self.seconds_left > 0

    @property
    def seconds_left(self) -> float:
        return self.cache.now.ends - self._clock()

    def seconds_left_for(self, learner: str) -> float:
        return max(self.cache.now.ends, self.state.extended.get(learner, 0)) - self._clock()

    def open_to(self, learner: str) -> bool:
        return self.seconds_left_for(learner) > 0

    @property
    def spaced_code(self) -> str:
        return spaced(self._row.code)

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for pupil in self.everyone.values() if not pupil.removed]

    def pupil_in(self, learner: str) -> Pupil | None:
        return self.cache.now.by_learner.get(learner)

    def awaits(self, pupil: Pupil) -> bool:
        return self._clock() < pupil.awaited_until

    def answer_of(self, pupil: Pupil, slide: int) -> Given | None:
        return None if pupil.removed else self.cache.now.answers.get(slide, {}).get(pupil.number)

    def answers(self, slide: int) -> dict[int, Given]:
        """By pupil's number."""
        now = self.cache.now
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

    def tally(self, slide: int) -> Tally:
        return Counter(given.answer for given in self.answers(slide).values())

    def verdict(self, slide: int, answer: str) -> Verdict:
        """Raises `TrainerError` for text that does not answer this question."""
        if known := self._verdicts.get((slide, answer)):
            return known
        exercise = self.presentation.slides[slide].question
        assert exercise
        verdict = exercise.question.judge(Attempt.start(exercise).game, answer)
        return self._verdicts.setdefault((slide, answer), verdict)

    def steer(self, board: Board, seen: State | None = None) -> None:
        """Raises `Conflict` if the board is no longer the one that was `seen`."""

        def steered() -> State:
            state = self.state
            if seen and seen.board != state.board:
                raise Conflict
            shown = board.gives_away(self.presentation.slides[board.slide])
            return replace(state, board=board, told=state.told | {board.slide} if shown else state.told)

        self._change_state(steered)

    def lock(self, locked: bool) -> None:
        self._change_state(lambda: replace(self.state, locked=locked))

    def set_playing(self, contest: str) -> None:
        """With none, the phones go back to the board."""
        self._change_state(lambda: replace(self.state, contest=contest))

    def extend(self, days: int, learner: str = "") -> int:
        """For everybody, or for one. Returns the new end, which is counted from now if the old has passed."""
        until = int(self._clock() + max(self.seconds_left_for(learner), 0)) + days * 24 * 3600
        if learner:
            self._change_state(lambda: replace(self.state, extended={**self.state.extended, learner: until}))
        else:
            self.cache.change(lambda revision: Changes(revision, ends=until))
        return until

    def rename(self, learner: str, nickname: str) -> None:
        self._change_pupil(
            lambda: pupil._replace(nickname=nickname) if (pupil := self.pupil_in(learner)) else None
        )

    def remove(self, number: int) -> None:
        self._change_pupil(lambda: self.everyone[number]._replace(removed=True, awaited_until=0))

    def readmit(self, number: int) -> None:
        """Undo a removal, and for a while let any browser in under this nickname, with its answers."""
        until = int(self._clock()) + 60 * AWAITED_MINUTES
        self._change_pupil(lambda: self.everyone[number]._replace(removed=False, awaited_until=until))

    def forget(self, learner: str) -> None:
        if pupil := self.pupil_in(learner):
            self.cache.change(partial(self._forgotten, pupil.number))

    def end(self) -> None:
        def ended(revision: int) -> Changes:
            return Changes(
                revision, min(int(self._clock()), self.row.ends), replace(self.state, extended={}).write()
            )

        self.cache.change(ended)

    def enrol(self, learner: str, name: str) -> None:
        """A pupil of the room's group needs no nickname, and neither a lock nor a namesake keeps them out."""

        def enrolled() -> Pupil | None:
            is_new = self.open_to(learner) and not self.pupil_in(learner)
            return Pupil(len(self.everyone), learner, name) if is_new else None

        self._change_pupil(enrolled)

    def admit(self, learner: str, typed: str) -> None:
        nickname = read_nickname(typed)

        def admitted() -> Pupil | None:
            if self.pupil_in(learner):
                return None
            namesake = next((p for p in self.everyone.values() if look_alike(p.nickname, nickname)), None)
            if not self.open:
                raise TrainerError(Message("class-ended", homework=self.homework))
            if namesake and self.awaits(namesake):
                return namesake._replace(learner=learner, awaited_until=0)
            if namesake:
                raise TrainerError(Message("class-nickname-taken"))
            if self.state.locked or self.state.only:
                raise TrainerError(Message("class-is-locked"))
            if len(self.pupils) >= MAX_PUPILS:
                raise TrainerError(Message("class-full", limit=MAX_PUPILS))
            return Pupil(len(self.everyone), learner, nickname)

        self._change_pupil(admitted)

    def takes_answer(self, pupil: Pupil, slide: int) -> bool:
        """Homework takes the first answer. A live room takes changes of mind too, until the key shows."""
        if pupil.removed or not self.open_to(pupil.learner) or not self.presentation.slides[slide].question:
            return False
        if self.homework:
            return self.answer_of(pupil, slide) is None and slide == pupil.place
        state = self.state
        return state.board is not None and state.board.slide == slide and slide not in state.told

    def record(self, learner: str, slide: int, answer: str, verdict: Verdict) -> bool:
        """False if it comes too late, or from nobody in the room."""

        def recorded(revision: int) -> Changes | None:
            pupil = self.pupil_in(learner)
            if pupil is None or not self.takes_answer(pupil, slide):
                return None
            return Changes(
                revision, answers=[Given(pupil.number, slide, answer, verdict.tone, verdict.slip or "")]
            )

        return self.cache.change(recorded)

    def move_on(self, learner: str, slide: int) -> None:
        """This step of the homework is behind."""

        def moved() -> Pupil | None:
            pupil = self.pupil_in(learner)
            is_there = pupil and pupil.place == slide and self.open_to(learner)
            return pupil._replace(place=slide + 1) if pupil and is_there else None

        self._change_pupil(moved)

    def _forgotten(self, number: int, revision: int) -> Changes:
        """Blank rows take the place of theirs, which is how other processes hear of it."""
        blanks = [
            Given(number, slide, "", "", "")
            for slide, given in self.cache.now.answers.items()
            if number in given
        ]
        extended = {
            who: until for who, until in self.state.extended.items() if who != self.everyone[number].learner
        }
        state = replace(self.state, extended=extended).write()
        return Changes(revision, state=state, pupils=[Pupil(number, "", "", removed=True)], answers=blanks)

    def _answered(self, slide: int) -> bool:
        now = self.cache.now
        return any(not now.everyone[number].removed for number in now.answers.get(slide, ()))

    def _change_state(self, changed: Callable[[], State]) -> None:
        self.cache.change(lambda revision: Changes(revision, state=changed().write()))

    def _change_pupil(self, changed: Callable[[], Pupil | None]) -> None:
        self.cache.change(lambda revision: Changes(revision, pupils=[one]) if (one := changed()) else None)

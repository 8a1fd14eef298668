"""One room or homework. It lives in memory, and every change is stored before it shows."""

import json
import threading
from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from trainer.classroom.board import Board, read_board, write_board
from trainer.classroom.live.nicknames import look_alike, read_nickname
from trainer.classroom.slides import Presentation, read_presentation
from trainer.classroom.tally import Tally
from trainer.course import Attempt, Verdict
from trainer.engine import Message, TrainerError
from trainer.store import Store, rooms
from trainer.store.rooms import Given, Pupil, RoomRow

FORMAT = 2  # in 1, the board did not hold the slides that it had left
MAX_PUPILS = 300
AWAITED_MINUTES = 10


@dataclass(frozen=True)
class State:
    board: Board | None = None  # none until the class begins
    locked: bool = False
    told: frozenset[int] = frozenset()  # the slides whose answer has been shown, by whatever means

    def write(self) -> str:
        board = self.board and write_board(self.board)
        return json.dumps(
            {"format": FORMAT, "board": board, "locked": self.locked, "told": sorted(self.told)}
        )

    @staticmethod
    def read(text: str, presentation: Presentation) -> "State":
        data = json.loads(text)
        if data["format"] not in (1, FORMAT):
            raise TrainerError(Message("content-newer", format=str(data["format"])))
        board = read_board(data["board"], presentation) if data["board"] else None
        return State(board, data["locked"], frozenset(data["told"]))


class Room:
    """Its teacher holds it; a pupil holds a `Seat`. Readers take no lock, so they go through copies."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float],
        announce: Callable[[str], None],
        row: RoomRow,
        slides: str,
        state: str,
    ) -> None:
        self._store, self._clock, self._lock = store, clock, threading.RLock()
        self._verdicts: dict[tuple[int, str], Verdict] = {}
        self.row = row
        self.presentation = read_presentation(json.loads(slides))
        self.state = State.read(state, self.presentation)
        self.everyone = {pupil.number: pupil for pupil in store.read(rooms.read_pupils, row.id)}
        self._by_learner = {pupil.learner: pupil for pupil in self.everyone.values()}
        self._answers: dict[int, dict[int, Given]] = {}
        for given in store.read(rooms.read_answers, row.id):
            self._answers.setdefault(given.slide, {})[given.pupil] = given
        self.shared: dict[Hashable, object] = {}  # pupils' tables, until what pupils can see changes
        self.changes = 0  # for the teacher's screen to poll
        # Topics of news: every change is on the teacher's, and on the pupils' only those that they can see.
        self._announce, self.teacher_topic, self.pupil_topic = announce, f"{row.id}/all", f"{row.id}/board"

    @property
    def open(self) -> bool:
        return self._clock() < self.row.ends

    @property
    def seconds_left(self) -> float:
        return self.row.ends - self._clock()

    @property
    def spaced_code(self) -> str:
        half = len(self.row.code) // 2
        return f"{self.row.code[:half]} {self.row.code[half:]}"

    @property
    def pupils(self) -> list[Pupil]:
        return [pupil for pupil in self.everyone.values() if not pupil.removed]

    def pupil_in(self, learner: str) -> Pupil | None:
        return self._by_learner.get(learner)

    def awaits(self, pupil: Pupil) -> bool:
        return self._clock() < pupil.awaited_until

    def answer_of(self, pupil: Pupil, slide: int) -> Given | None:
        return None if pupil.removed else self._answers.get(slide, {}).get(pupil.number)

    def answers(self, slide: int) -> dict[int, Given]:
        """By pupil's number."""
        given = self._answers.get(slide, {}).copy()
        return {number: one for number, one in given.items() if not self.everyone[number].removed}

    @property
    def asked(self) -> list[int]:
        """The slides that a score is out of: homework's every question, or those that a class answered."""
        return [
            number
            for number, slide in enumerate(self.presentation.slides)
            if slide.question and (self.row.homework or self._answered(number))
        ]

    def tally(self, slide: int) -> Tally:
        return Counter(given.answer for given in self.answers(slide).values())

    def verdict(self, slide: int, answer: str) -> Verdict:
        """Raises `TrainerError` for text that does not answer this question."""
        if known := self._verdicts.get((slide, answer)):
            return known
        exercise = self.presentation.slides[slide].question
        assert exercise
        # Not under the lock: the solver may take a second, and the rest of the class must not wait.
        verdict = exercise.question.judge(Attempt.start(exercise).game, answer)
        return self._verdicts.setdefault((slide, answer), verdict)

    def steer(self, board: Board) -> None:
        with self._lock:
            shown = board.gives_away(self.presentation.slides[board.slide])
            told = self.state.told | {board.slide} if shown else self.state.told
            self._write_state(replace(self.state, board=board, told=told))

    def lock(self, locked: bool) -> None:
        with self._lock:
            self._write_state(replace(self.state, locked=locked))

    def remove(self, number: int) -> None:
        with self._lock:
            self._write_pupil(self.everyone[number]._replace(removed=True, awaited_until=0))

    def readmit(self, number: int) -> None:
        """Undo a removal, and for a while let any browser in under this nickname, with its answers."""
        with self._lock:
            until = int(self._clock()) + 60 * AWAITED_MINUTES
            self._write_pupil(self.everyone[number]._replace(removed=False, awaited_until=until))

    def end(self) -> None:
        with self._lock:
            ends = min(int(self._clock()), self.row.ends)
            self._store.write(rooms.write_end, self.row.id, ends)
            self.row = self.row._replace(ends=ends)
            self._changed(for_pupils=True)

    def admit(self, learner: str, typed: str) -> None:
        nickname = read_nickname(typed)
        with self._lock:
            if self.pupil_in(learner):
                return
            namesake = next((p for p in self.everyone.values() if look_alike(p.nickname, nickname)), None)
            if not self.open:
                raise TrainerError(Message("class-ended", homework=self.row.homework))
            if namesake and self.awaits(namesake):
                self._write_pupil(namesake._replace(learner=learner, awaited_until=0))
            elif namesake:
                raise TrainerError(Message("class-nickname-taken"))
            elif self.state.locked:
                raise TrainerError(Message("class-is-locked"))
            elif len(self.pupils) >= MAX_PUPILS:
                raise TrainerError(Message("class-full", limit=MAX_PUPILS))
            else:
                self._write_pupil(Pupil(len(self.everyone), learner, nickname))

    def takes_answer(self, pupil: Pupil, slide: int) -> bool:
        """Homework takes the first answer. A live room takes changes of mind too, until the key shows."""
        if pupil.removed or not self.open or not self.presentation.slides[slide].question:
            return False
        if self.row.homework:
            return pupil.number not in self._answers.get(slide, {}) and slide == pupil.place
        state = self.state
        return state.board is not None and state.board.slide == slide and slide not in state.told

    def record(self, learner: str, slide: int, answer: str, verdict: Verdict) -> bool:
        """False if it comes too late, or from nobody in the room."""
        with self._lock:
            pupil = self.pupil_in(learner)
            if pupil is None or not self.takes_answer(pupil, slide):
                return False
            given = Given(pupil.number, slide, answer, verdict.tone, verdict.slip or "")
            self._store.write(rooms.write_answer, self.row.id, given)
            self._answers.setdefault(slide, {})[pupil.number] = given
            self._changed(for_pupils=False)
            return True

    def move_on(self, learner: str, slide: int) -> None:
        """This step of the homework is behind."""
        with self._lock:
            pupil = self.pupil_in(learner)
            if pupil and pupil.place == slide and self.open:
                self._write_pupil(pupil._replace(place=slide + 1))

    def _answered(self, slide: int) -> bool:
        given = self._answers.get(slide)
        return bool(given) and any(self.answer_of(pupil, slide) for pupil in self.everyone.values())

    def _write_state(self, state: State) -> None:
        self._store.write(rooms.write_state, self.row.id, state.write())
        self.state = state
        self._changed(for_pupils=True)

    def _write_pupil(self, pupil: Pupil) -> None:
        self._store.write(rooms.write_pupil, self.row.id, pupil)
        before = self.everyone.get(pupil.number, pupil)
        self.everyone = {**self.everyone, pupil.number: pupil}
        self._by_learner[pupil.learner] = pupil
        if before.learner != pupil.learner:
            del self._by_learner[before.learner]
        self._changed(for_pupils=(before.removed, before.learner) != (pupil.removed, pupil.learner))

    def _changed(self, for_pupils: bool) -> None:
        self.changes += 1
        self._announce(self.teacher_topic)
        if for_pupils:
            self.shared = {}
            self._announce(self.pupil_topic)

"""A room as it stood at one revision. It never changes, so any thread may read it."""

import json
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from trainer.classroom.board import Board, read_board, write_board
from trainer.classroom.slides import Presentation
from trainer.engine import Message, TrainerError
from trainer.store.rooms import Changes, Given, Pupil

FORMAT = 2  # in 1, the board did not hold the slides that it had left, and the last four fields were absent


@dataclass(frozen=True)
class State:
    board: Board | None = None  # none until the class begins
    locked: bool = False
    told: frozenset[int] = frozenset()  # the slides whose answer has been shown, by whatever means
    group: str = ""
    only: str = ""  # the one learner whom this homework is for
    contest: str = ""  # which the phones are showing, in place of the board
    extended: Mapping[str, int] = field(default_factory=dict)  # by learner, until when it is open to them

    def write(self) -> str:
        board = self.board and write_board(self.board)
        return json.dumps(vars(self) | {"format": FORMAT, "board": board, "told": sorted(self.told)})

    @staticmethod
    def read(text: str, presentation: Presentation) -> "State":
        data = json.loads(text)
        if data["format"] not in (1, FORMAT):
            raise TrainerError(Message("content-newer", format=str(data["format"])))
        board = read_board(data["board"], presentation) if data["board"] else None
        later = {name: data[name] for name in ("group", "only", "contest", "extended") if name in data}
        return State(board, data["locked"], frozenset(data["told"]), **later)


@dataclass(frozen=True)
class Snapshot:
    revision: int = -1
    ends: int = 0
    written_state: str = ""
    state: State = State()
    everyone: Mapping[int, Pupil] = field(default_factory=dict)  # by number, removed or not
    by_learner: Mapping[str, Pupil] = field(default_factory=dict)
    answers: Mapping[int, Mapping[int, Given]] = field(default_factory=dict)  # by slide, then by number
    # Pupils' tables. The next snapshot has the same one unless what pupils can see has changed.
    shared: dict[Hashable, object] = field(default_factory=dict)

    def after(self, changes: Changes, presentation: Presentation) -> "Snapshot":
        ends = self.ends if changes.ends is None else changes.ends
        written = changes.state or self.written_state
        state = self.state if written == self.written_state else State.read(written, presentation)
        everyone, by_learner, answers = self.everyone, self.by_learner, dict(self.answers)
        if changes.pupils:
            everyone = dict(sorted({**everyone, **{each.number: each for each in changes.pupils}}.items()))
            by_learner = {pupil.learner: pupil for pupil in everyone.values()}
        for slide in {given.slide for given in changes.answers}:
            new = {given.pupil: given for given in changes.answers if given.slide == slide}
            answers[slide] = {**answers.get(slide, {}), **new}
        visible = (ends, written) != (self.ends, self.written_state) or any(
            map(self._unseats, changes.pupils)
        )
        shared = {} if visible else self.shared
        return Snapshot(changes.revision, ends, written, state, everyone, by_learner, answers, shared)

    def _unseats(self, pupil: Pupil) -> bool:
        before = self.everyone.get(pupil.number, pupil)
        return (before.removed, before.learner) != (pupil.removed, pupil.learner)

"""A room as it stood at one revision. It never changes, so any thread may read it."""

import json
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field

from trainer.engine import Message, TrainerError
from trainer.store.rooms import AnswerRow, Pupil, RoomChanges
from trainer.teaching.board import Board, read_board, write_board
from trainer.teaching.slides import Presentation

FORMAT = 2  # format 1 lacked `Board.left`, and the fields from `group` on
_TOURNAMENT_KEY = "contest"  # as it is stored


@dataclass(frozen=True)
class RoomState:
    board: Board | None = None  # none until the class begins
    locked: bool = False
    told: frozenset[int] = frozenset()  # the slides whose answer has been shown, by whatever means
    group: str = ""
    private: bool = False  # nobody may join but those whom the teacher has enrolled
    tournament: str = ""  # the id of the one that the phones show in place of the board
    collected: frozenset[str] = frozenset()  # the digests of the results that came by link
    due: int = 0  # in a pupil's copy of homework by link: its deadline, which does not close the room

    def write(self) -> str:
        board, fields = self.board and write_board(self.board), dict(vars(self))
        fields[_TOURNAMENT_KEY] = fields.pop("tournament")
        return json.dumps(
            fields
            | {
                "format": FORMAT,
                "board": board,
                "told": sorted(self.told),
                "collected": sorted(self.collected),
            }
        )

    @staticmethod
    def read(text: str, presentation: Presentation) -> "RoomState":
        data = json.loads(text)
        if data["format"] not in (1, FORMAT):
            raise TrainerError(Message("content-newer", format=str(data["format"])))
        board = read_board(data["board"], presentation) if data["board"] else None
        later = {name: data[name] for name in ("group", "private", "due") if name in data}
        return RoomState(
            board,
            data["locked"],
            frozenset(data["told"]),
            collected=frozenset(data.get("collected", ())),
            tournament=data.get(_TOURNAMENT_KEY, ""),
            **later,
        )


@dataclass(frozen=True)
class Snapshot:
    revision: int = -1
    reset: int = 0
    ends: int = 0
    written_state: str = ""
    state: RoomState = RoomState()
    everyone: Mapping[int, Pupil] = field(default_factory=dict)  # by number, removed or not
    by_person: Mapping[str, Pupil] = field(default_factory=dict)
    answers: Mapping[int, Mapping[int, AnswerRow]] = field(default_factory=dict)  # by slide, then by number
    # A cache of rendered tables for pupils. The next snapshot shares it unless what they see has changed.
    shared: dict[Hashable, object] = field(default_factory=dict)

    def after(self, changes: RoomChanges, presentation: Presentation) -> "Snapshot":
        if changes.reset > self.revision >= 0:
            return Snapshot().after(changes, presentation)
        ends = self.ends if changes.ends is None else changes.ends
        written = changes.state or self.written_state
        state = self.state if written == self.written_state else RoomState.read(written, presentation)
        everyone, by_person, answers = self.everyone, self.by_person, dict(self.answers)
        if changes.pupils:
            everyone = dict(sorted({**everyone, **{each.number: each for each in changes.pupils}}.items()))
            by_person = {pupil.person: pupil for pupil in everyone.values()}
        for slide in {given.slide for given in changes.answers}:
            # Another process may erase a pupil between the reading of the answers and of the pupils.
            new = {one.pupil: one for one in changes.answers if one.slide == slide and one.pupil in everyone}
            answers[slide] = {**answers.get(slide, {}), **new}
        visible = (ends, written) != (self.ends, self.written_state) or any(
            map(self._unseats, changes.pupils)
        )
        shared = {} if visible else self.shared
        return Snapshot(
            changes.revision,
            max(self.reset, changes.reset),
            ends,
            written,
            state,
            everyone,
            by_person,
            answers,
            shared,
        )

    def _unseats(self, pupil: Pupil) -> bool:
        before = self.everyone.get(pupil.number, pupil)
        return before._replace(place=pupil.place, awaited_until=pupil.awaited_until) != pupil

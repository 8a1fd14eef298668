"""A learner's progress as a file: export, import and erase."""

import json
import re
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, ValidationError
from pydantic_core import from_json
from sqlalchemy import Connection

from trainer.course import SKILLS, SLIPS
from trainer.engine import Message, TrainerError
from trainer.files import decode
from trainer.progress.learner import Learner
from trainer.progress.profile import Outcome, Profile, stamp, write_profile
from trainer.progress.run import read_run
from trainer.store import documents, progress
from trainer.store.progress import SavedGame, Try

FORMAT = "durak-trainer-progress"
VERSION = 1
MAX_BYTES = 20_000_000
# No file carries documents named like this: a place in a class, or a game in progress with its hidden cards.
_PRIVATE = ("class", "join", "room", "teacher", "secret")
_PARTS = {"settings": "settings", "house-rules": "rules", "editor": "draft"}


class Imported(NamedTuple):
    """How much of a file was new."""

    tries: int
    finished: int
    games: int
    came: frozenset[str] = frozenset()  # of "settings", "rules", "run", "draft" and "scores"
    kept: frozenset[str] = frozenset()  # those that differ, where this device's own stayed

    @property
    def told(self) -> tuple[Message, ...]:
        counts = Message("backup-imported", tries=self.tries, finished=self.finished, games=self.games)
        new = [counts] * any((self.tries, self.finished, self.games))
        new += [Message("backup-came", part=part) for part in sorted(self.came)]
        kept = [Message("backup-kept", part=part) for part in sorted(self.kept)]
        return (*new, *kept) or (Message("backup-nothing-new"),)


def _among(*names: str) -> AfterValidator:
    def known(name: str) -> str:
        if name not in names:
            raise ValueError(name)
        return name

    return AfterValidator(known)


_PRINTABLE = r"^[^\x00]+$"
_Key = Annotated[str, Field(max_length=32, pattern=_PRINTABLE)]
_Name = Annotated[str, Field(max_length=200, pattern=_PRINTABLE)]
_Time = Annotated[int, Field(ge=1, lt=2**63)]
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Skill = Annotated[str, _among(*SKILLS)]
_Slip = Annotated[str, _among("", *SLIPS)]
_Try = tuple[_Key, _Time, _Name, _Skill, Annotated[int, Field(ge=1, le=5)], Outcome, _Slip]
_Game = tuple[_Name, _Time, Annotated[str, Field(max_length=1_000_000, pattern=_PRINTABLE)]]


class _Document(BaseModel):
    version: _Count
    value: JsonValue


class _Backup(BaseModel):
    model_config = ConfigDict(defer_build=True)

    tries: list[_Try] = Field(fail_fast=True)
    finished: list[_Name] = Field(max_length=20_000, fail_fast=True)
    bests: dict[_Key, _Count] = Field(max_length=100)
    games: list[_Game] = Field(max_length=20_000, fail_fast=True)
    documents: dict[_Name, _Document] = Field(max_length=2_000)


def export(learner: Learner) -> bytes:
    """JSON that does not say whose it is."""

    def gather(connection: Connection) -> dict[str, object]:
        kept = sorted(documents.read_all(connection, learner.id).items())
        return {
            "format": FORMAT,
            "version": VERSION,
            "tries": progress.read_tries(connection, learner.id),
            "finished": sorted(learner.done),
            "bests": learner.bests(),
            "games": learner.games(),
            "documents": {
                name: {"version": one.version, "value": one.value}
                for name, one in kept
                if not name.startswith(_PRIVATE)
            },
        }

    return json.dumps(learner.store.read(gather), separators=(",", ":")).encode()


def merge(learner: Learner, content: bytes) -> Imported:
    """Add what the file has and the learner lacks: all of it or, raising `TrainerError`, none."""
    return learner.store.write(_merge, learner, _read(content))


def erase(learner: Learner) -> None:
    """Everything that an export holds, and what no export does: games in progress, the last class."""

    def wipe(connection: Connection) -> None:
        progress.erase_all(connection, learner.id)
        documents.erase_all(connection, learner.id)

    learner.store.write(wipe)


def _read(content: bytes) -> _Backup:
    try:
        text = decode(content, MAX_BYTES)
    except TrainerError as error:
        if FORMAT.encode() in content:
            raise
        raise TrainerError(Message("backup-file-other", cause=error.message)) from None
    try:
        # Stricter than `json`: it refuses NaN, half an emoji and nesting without end.
        data = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if FORMAT not in text:
            raise TrainerError(Message("backup-file-foreign")) from None
        line, column = re.findall(r"\d+", str(error))[-2:]
        raise TrainerError(Message("backup-file-broken", line=line, column=column)) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise TrainerError(Message("backup-file-foreign"))
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise TrainerError(Message("backup-file-newer"))
    if version != VERSION:
        raise TrainerError(Message("backup-file-damaged", place="version"))
    try:
        return _Backup.model_validate(data)
    except ValidationError as error:
        steps = error.errors(include_input=False)[0]["loc"][:2]
        place = " / ".join(str(step + 1) if isinstance(step, int) else step[:40] for step in steps)
        raise TrainerError(Message("backup-file-damaged", place=place)) from None


def _merge(connection: Connection, learner: Learner, backup: _Backup) -> Imported:
    # A time ahead of this clock would put off every review until then.
    now = stamp(learner.now())
    known = {one.key for one in progress.read_tries(connection, learner.id)}
    offered = map(Try._make, backup.tries)
    tries = {one.key: one._replace(at=min(one.at, now)) for one in offered if one.key not in known}
    if tries:
        progress.add_tries(connection, learner.id, tries.values())
        profile = Profile.of(progress.read_tries(connection, learner.id))
        progress.write_profile(connection, learner.id, write_profile(profile))
    finished = set(backup.finished) - learner.done
    for exercise in finished:
        progress.add_finished(connection, learner.id, exercise)
    bests = learner.bests()
    for name, score in backup.bests.items():
        learner.record_score(name, score)
    games = [SavedGame(key, min(at, now), record) for key, at, record in backup.games]
    new_games = sum(progress.add_game(connection, learner.id, game) for game in games)
    came, kept = _merge_documents(connection, learner.id, backup)
    if any(score > bests.get(name, 0) for name, score in backup.bests.items()):
        came.add("scores")
    return Imported(len(tries), len(finished), new_games, frozenset(came), frozenset(kept))


def _merge_documents(connection: Connection, learner: str, backup: _Backup) -> tuple[set[str], set[str]]:
    own = documents.read_all(connection, learner)
    came: set[str] = set()
    kept: set[str] = set()
    for name, theirs in backup.documents.items():
        if name.startswith(_PRIVATE):
            continue
        mine, value = own.get(name), theirs.value
        # Settings are independent choices: picking a language here must not shut out the rest.
        if mine and name == "settings" and isinstance(value, dict) and isinstance(mine.value, dict):
            value = value | mine.value
        elif mine:
            if mine.value != value:
                kept |= _part(name, value)
            continue
        if not mine or mine.value != value:
            documents.write(connection, learner, name, value, mine.version if mine else theirs.version)
            came |= _part(name, value)
    return came, kept


def _part(name: str, value: object) -> set[str]:
    """What a learner would call this document, unless it is only the trace of something finished."""
    if name.startswith("run-") and (run := read_run(value)) and not run.over:
        return {"run"}
    return {_PARTS[name]} if name in _PARTS else set()

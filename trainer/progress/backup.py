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
from trainer.store import documents, progress
from trainer.store.progress import SavedGame, Try

FORMAT = "durak-trainer-progress"
VERSION = 1
MAX_BYTES = 20_000_000
# Documents named like this hold a place in a class or a teacher's key: no file carries them, and they outlive
# an erasure. A "secret" one, such as a game in progress with its hidden cards, is erased but never carried.
_OF_CLASSES = ("class", "join", "room", "teacher")
_PRIVATE = (*_OF_CLASSES, "secret")


class Imported(NamedTuple):
    """How much of a file was new."""

    tries: int
    finished: int
    games: int
    documents: int
    kept: int  # documents that differ, where this device's own stayed

    @property
    def anything(self) -> bool:
        return any((self.tries, self.finished, self.games, self.documents))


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
    """Everything that an export holds, and the games in progress."""

    def wipe(connection: Connection) -> None:
        progress.erase_all(connection, learner.id)
        for name in documents.read_all(connection, learner.id):
            if not name.startswith(_OF_CLASSES):
                documents.erase(connection, learner.id, name)

    learner.store.write(wipe)


def _read(content: bytes) -> _Backup:
    text = decode(content, MAX_BYTES)
    try:
        # Stricter than `json`: it refuses NaN, half an emoji and nesting without end.
        data = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if FORMAT not in text:
            raise TrainerError(Message("progress-file-foreign")) from None
        line, column = re.findall(r"\d+", str(error))[-2:]
        raise TrainerError(Message("progress-file-broken", line=line, column=column)) from None
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise TrainerError(Message("progress-file-foreign"))
    version = data.get("version")
    if isinstance(version, int) and version > VERSION:
        raise TrainerError(Message("progress-file-newer"))
    if version != VERSION:
        raise TrainerError(Message("progress-file-damaged", place="version"))
    try:
        return _Backup.model_validate(data)
    except ValidationError as error:
        steps = error.errors(include_input=False)[0]["loc"][:2]
        place = " / ".join(str(step + 1) if isinstance(step, int) else step[:40] for step in steps)
        raise TrainerError(Message("progress-file-damaged", place=place)) from None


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
    for name, score in backup.bests.items():
        learner.record_score(name, score)
    games = [SavedGame(key, min(at, now), record) for key, at, record in backup.games]
    new_games = sum(progress.add_game(connection, learner.id, game) for game in games)
    return Imported(len(tries), len(finished), new_games, *_merge_documents(connection, learner.id, backup))


def _merge_documents(connection: Connection, learner: str, backup: _Backup) -> tuple[int, int]:
    own = documents.read_all(connection, learner)
    added = kept = 0
    for name, theirs in backup.documents.items():
        if name.startswith(_PRIVATE):
            continue
        mine, value = own.get(name), theirs.value
        # Settings are independent choices: picking a language here must not shut out the rest.
        if mine and name == "settings" and isinstance(value, dict) and isinstance(mine.value, dict):
            value = value | mine.value
        elif mine:
            kept += mine.value != value
            continue
        if not mine or mine.value != value:
            documents.write(connection, learner, name, value, mine.version if mine else theirs.version)
            added += 1
    return added, kept

"""A learner's progress as a file: export and import."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from typing import Annotated, Any, NamedTuple, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, JsonValue, ValidationError
from pydantic_core import from_json
from sqlalchemy import Connection, Table

from trainer.course import SKILLS, SLIPS
from trainer.engine import Message, TrainerError
from trainer.files import decode
from trainer.progress.days import to_timestamp
from trainer.progress.learner import Learner
from trainer.progress.profile import Outcome
from trainer.progress.run import read_run
from trainer.store import Conflict, documents, progress, transfers
from trainer.store.progress import SavedGame, Try
from trainer.strategy import Level
from trainer.workers import low_priority, offload

T = TypeVar("T")

FORMAT = "durak-trainer-progress"
VERSION = 2
MAX_BYTES = 20_000_000
# The documents to export. Others stay out, such as a place in a class or a game with hidden cards.
_EXPORTED = re.compile(
    "settings|(house|earlier)-rules|start|editor|analyses|boards|mistakes|missed|quizzes"
    "|play-preset|play-choices|library-last|memory|(run|attempt|record)-.+"
)
# These documents are merged key by key, because their entries are independent.
MERGED_DOCUMENTS = ("settings", "mistakes", "missed", "analyses", "quizzes")
# Rows per transaction, so that other writers do not wait long: small rows, and games or documents.
_BATCH, _SHORT_BATCH = 200, 10
_PARTS = {"settings": "settings", "house-rules": "rules", "editor": "draft"}


class Imported(NamedTuple):
    """How much of a file was new."""

    tries: int
    finished: int
    games: int
    came: frozenset[str] = frozenset()  # of "settings", "rules", "run", "draft" and "scores"
    kept: frozenset[str] = frozenset()  # the parts that differ, for which the learner's own value was kept

    @property
    def told(self) -> tuple[Message, ...]:
        counts = Message("backup-imported", tries=self.tries, finished=self.finished, games=self.games)
        new = [counts] if any((self.tries, self.finished, self.games)) else []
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
_Time = Annotated[int, Field(ge=1, lt=2**57)]  # microseconds, up to the year 6536
_Count = Annotated[int, Field(ge=0, lt=2**31)]
_Skill = Annotated[str, _among(*SKILLS)]
_Slip = Annotated[str, _among("", *SLIPS)]
_Difficulty = Annotated[int, Field(ge=1, le=5)]
_Day = Annotated[int, Field(ge=0, le=2_000_000)]  # so that a year later is still a date
_Try = tuple[_Key, _Time, _Name, _Skill, _Difficulty, Outcome, _Slip, _Day | None]
_Record = Annotated[str, Field(max_length=1_000_000, pattern=_PRINTABLE)]
_Game = tuple[
    _Name, _Time, _Record, Annotated[str, _among(*Level)] | None, Annotated[float, Field(ge=0, le=1)] | None
]


class _Document(BaseModel):
    version: _Count
    value: JsonValue


class Backup(BaseModel):
    model_config = ConfigDict(defer_build=True)

    tries: list[_Try] = Field(fail_fast=True)
    finished: list[_Name] = Field(max_length=20_000, fail_fast=True)
    bests: dict[_Key, _Count] = Field(max_length=100)
    games: list[_Game] = Field(max_length=20_000, fail_fast=True)
    documents: dict[_Name, _Document] = Field(max_length=2_000)


def _with_no_day(row: object) -> object:
    return [*row, None] if isinstance(row, list) else row


def _unrated(row: object) -> object:
    return [*row, None, None] if isinstance(row, list) else row


class _Version1(Backup):
    games: list[Annotated[_Game, BeforeValidator(_unrated)]] = Field(max_length=20_000, fail_fast=True)
    tries: list[Annotated[_Try, BeforeValidator(_with_no_day)]] = Field(fail_fast=True)


def export(learner: Learner) -> bytes:
    """The learner's progress as JSON, without their name or id."""

    def gather(connection: Connection) -> dict[str, object]:
        kept = sorted(documents.read_all(connection, learner.id).items())
        return {
            "format": FORMAT,
            "version": VERSION,
            "tries": progress.read_tries(connection, learner.id),
            "finished": sorted(progress.read_finished(connection, learner.id)),
            "bests": progress.read_bests(connection, learner.id),
            "games": progress.read_games(connection, learner.id),
            "documents": {
                name: {"version": one.version, "value": one.value}
                for name, one in kept
                if _EXPORTED.fullmatch(name)
            },
        }

    return json.dumps(learner.store.read(gather), separators=(",", ":")).encode()


def merge(learner: Learner, content: bytes, is_own: bool = True) -> Imported:
    """Import a progress file. A faulty file raises `TrainerError`, and adds nothing."""
    with low_priority():
        backup, order = offload(_read_and_sort, content)
    # The importing user's time zone dates the undated tries only if the file is their own.
    return _add(learner, backup, order, learner.utc_offset if is_own else None)


def _read_and_sort(content: bytes) -> tuple[Backup, list[int]]:
    """The backup, and its tries' indices sorted by key, so that a batch touches few database pages."""
    tries = (backup := read(content)).tries
    return backup, sorted(range(len(tries)), key=lambda number: tries[number][0])


def _add(learner: Learner, backup: Backup, order: list[int], utc_offset: int | None) -> Imported:
    """Store what the file has and the learner lacks. It takes many short transactions, but is atomic."""
    store, now, counts = learner.store, to_timestamp(learner.now()), Counter[Table]()
    own, bests = store.read(documents.read_all, learner.id), learner.bests()
    values, came, kept = _merged_documents(own, backup)
    came |= {"scores" for name, score in backup.bests.items() if score > bests.get(name, 0)}

    def as_try(number: int) -> Try:
        one = Try._make(backup.tries[number])
        day = one.day if utc_offset is None else one.day_in(utc_offset)
        # Times in the future are clamped to now, keeping their order. Their days do not change.
        return one._replace(at=min(one.at, now + number), day=day)

    def new_rows(
        table: Table, rows: Iterable[tuple[Any, ...]], most: int
    ) -> Iterator[transfers.TransferStep]:
        seen: set[str] = set()
        for batch in _batches(rows, most):
            by_key = {row[0]: row for row in batch if row[0] not in seen}
            seen.update(by_key)
            known = store.read(progress.keys_among, learner.id, table, by_key)
            new = [row for key, row in by_key.items() if key not in known]
            counts[table] += len(new)
            yield partial(progress.add_rows, table=table, rows=new)

    def add_documents(connection: Connection, person: str, names: list[str]) -> None:
        for name in names:
            documents.write(connection, person, name, values[name], backup.documents[name].version)

    def change_own(connection: Connection) -> None:
        for name, score in backup.bests.items():
            progress.raise_best(connection, learner.id, name, score)
        for name in values.keys() & own.keys():
            if not documents.write(
                connection, learner.id, name, values[name], own[name].version, own[name].revision
            ):
                raise Conflict

    games = (SavedGame(*each)._replace(at=min(each[1], now)) for each in backup.games)
    steps = chain[transfers.TransferStep](
        new_rows(progress.tries, map(as_try, order), _BATCH),
        new_rows(progress.finished, zip(backup.finished), _BATCH),
        new_rows(progress.games, games, _SHORT_BATCH),
        (partial(add_documents, names=names) for names in _batches(values.keys() - own.keys(), _SHORT_BATCH)),
    )
    transfers.add_to(store, learner.id, steps, change_own)
    learner.profile()  # rebuild it now, so that no later page has to wait for that
    new = counts[progress.tries], counts[progress.finished], counts[progress.games]
    return Imported(*new, frozenset(came), frozenset(kept))


def read(content: bytes) -> Backup:
    try:
        # An export is ASCII, in which one damaged byte would pass for a letter of Windows-1251.
        text = decode(content, MAX_BYTES, unicode_only=True)
    except TrainerError as error:
        if FORMAT.encode() in content:
            raise
        raise TrainerError(Message("backup-file-other", cause=error.message)) from None
    try:
        # Stricter than `json`: it refuses NaN, lone surrogates and unbounded nesting.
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
    if version not in (1, VERSION):
        raise TrainerError(Message("backup-file-damaged", place="version"))
    try:
        backup = (Backup if version == VERSION else _Version1).model_validate(data)
    except ValidationError as error:
        steps = error.errors(include_input=False)[0]["loc"][:2]
        place = " / ".join(str(step + 1) if isinstance(step, int) else step[:40] for step in steps)
        raise TrainerError(Message("backup-file-damaged", place=place)) from None
    for document in backup.documents.values():
        documents.encoded(document.value)  # refuses one that is too large
    return backup


def _batches(rows: Iterable[T], most: int) -> Iterator[list[T]]:
    rest = iter(rows)
    return iter(lambda: list(islice(rest, most)), [])


def _merged_documents(
    own: dict[str, documents.Document], backup: Backup
) -> tuple[dict[str, JsonValue], set[str], set[str]]:
    """The values to store by name, the parts that were imported, and the parts that were kept instead."""
    values, came, kept = dict[str, JsonValue](), set[str](), set[str]()
    for name, theirs in backup.documents.items():
        if not _EXPORTED.fullmatch(name):
            continue
        mine, value = own.get(name), theirs.value
        if mine and name in MERGED_DOCUMENTS and isinstance(value, dict) and isinstance(mine.value, dict):
            value = value | mine.value
        elif mine:
            if mine.value != value:
                kept |= _part(name, value)
            continue
        if not mine or mine.value != value:
            values[name] = value
            came |= _part(name, value)
    return values, came, kept


def _part(name: str, value: object) -> set[str]:
    """The part that this document is reported as after an import. A finished run is not reported."""
    if name.startswith("run-") and (run := read_run(value)) and not run.over:
        return {"run"}
    return {_PARTS[name]} if name in _PARTS else set()

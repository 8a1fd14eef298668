"""From a path or bytes to clean text."""

import codecs
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from trainer.engine import Message, Unreadable

MAX_BYTES = 5_000_000
# UTF-32 first: its little-endian mark begins with UTF-16's.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
]


class FileError(Unreadable):
    """A fault at a line. Its message names the line; `cause` is the same without it."""

    def __init__(self, cause: Message, line: int = 1) -> None:
        super().__init__(Message("file-at-line", line=str(line), cause=cause))
        self.cause = cause
        self.line = line


class Fault(NamedTuple):
    file: str
    line: int
    cause: Message

    @property
    def message(self) -> Message:
        return Message("file-fault", file=self.file, line=str(self.line), cause=self.cause)


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """One byte more than the limit at most, which is enough for `decode` to refuse."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        case = "folder" if path.is_dir() else "missing" if isinstance(error, FileNotFoundError) else "other"
        raise FileError(Message("file-unopened", case=case)) from error


def decode(data: bytes | str, limit: int = MAX_BYTES) -> str:
    """Text with plain newlines and plain spaces, whatever saved it."""
    if len(data) > limit:
        raise FileError(Message("file-too-big", megabytes=limit // 1_000_000))
    text = data if isinstance(data, str) else _decoded(data)
    text = re.sub("\r\r?\n|[\r\x85\u2028\u2029]", "\n", text.rstrip("\x1a\x00"))
    text = re.sub("[\u00a0\u2000-\u200a\u202f]", " ", re.sub("[\ufeff\u200b]", "", text))
    # A Mac may store «й» as a letter and an accent. Pair by pair, since long runs of accents are slow.
    text = re.sub(r"\w[\u0300-\u036f]", lambda pair: unicodedata.normalize("NFC", pair[0]), text)
    text = re.sub(r"(?m)^```\w* *$", "", text)  # the fence around text copied from a chat or a manual
    if control := re.search("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", text):
        raise FileError(Message("file-not-text"), text.count("\n", 0, control.start()) + 1)
    return text


def _decoded(data: bytes) -> str:
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1] or _unmarked(data)
    for encoding in encodings:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise FileError(Message("file-not-text"))


def _unmarked(data: bytes) -> list[str]:
    even, odd = data[0:2000:2].count(0), data[1:2000:2].count(0)
    if abs(even - odd) > min(len(data), 2000) // 40:  # spaces and newlines leave zeros on one side
        return ["utf-16-be" if even > odd else "utf-16-le"]
    # Windows-1251 text is next to never valid UTF-8; mostly valid UTF-8 is a damaged file, not 1251.
    repaired = data.decode("utf-8", "replace")
    damaged = repaired.count("\ufffd")
    return (
        ["utf-8"]
        if sum(letter > "\x7f" for letter in repaired[:20000]) > 4 * damaged
        else ["utf-8", "cp1251"]
    )

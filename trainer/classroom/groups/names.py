"""A list of names as it comes from a spreadsheet or a chat."""

import re
from collections.abc import Iterator

from trainer.classroom.live.nicknames import MAX_NICKNAME, visible
from trainer.engine import Message, TrainerError

MAX_TEXT = 20_000  # characters
_STAMP = re.compile(
    r"^\[?\d{1,4}[./]\d{1,2}[./]?\d{0,4},? \d{1,2}:\d\d[^:]*(:\d\d[^:]*)?: "
)  # a chat's, with the sender
_BULLET = re.compile(r"^\W*(\d+\W+)?")
_HEADINGS = (
    "№ n no пп имя фамилия отчество фио ученик ученики учащийся учащегося список класс "
    "класса дата рождения телефон first last full name names surname pupil pupils student students "
    "class list phone email date of birth"
)
_PATRONYMIC = re.compile(r"(ич|вна|чна)$")


def read_names(text: str) -> list[str]:
    """Numbers, dates, addresses and patronymics are left out. Namesakes are numbered."""
    if len(text) > MAX_TEXT:
        raise TrainerError(Message("unreadable-too-long", limit=MAX_TEXT))
    lines = [_STAMP.sub("", line.strip()) for line in text.splitlines() if line.strip()]
    # A spreadsheet has as many cells in each row. A chat lists its names along the line.
    commas = {line.count(",") for line in lines}
    listed = "\t" not in text and (len(lines) == 1 or (len(commas) > 1 and max(commas) > 1))
    entries = [entry for line in lines for entry in (re.split("[,;]", line) if listed else [line])]
    names: list[str] = []
    for name in filter(None, map(_name, entries)):
        names.append(next(each for each in _numbered(name) if each not in names))
    return names


def _name(entry: str) -> str:
    cells = (_BULLET.sub("", visible(cell)).strip('" .') for cell in re.split(r"[\t,;]| [-–—] ", entry))
    words = [word for cell in cells for word in cell.split() if not re.search(r"[\d@]", word)]
    words = [word for word in words if re.search(r"\w", word)]
    if entry.rstrip().endswith(":") or all(
        re.sub(r"\W", "", word).lower() in _HEADINGS.split() for word in words
    ):
        return ""
    words = [word for place, word in enumerate(words) if not (place == 2 and _PATRONYMIC.search(word))]
    while len(" ".join(words)) > MAX_NICKNAME and len(words) > 1 and len(words[-1]) > 2:
        words[-1] = f"{words[-1][0]}."
    return " ".join(words)[:MAX_NICKNAME].strip()


def _numbered(name: str) -> Iterator[str]:
    yield name
    yield from (f"{name[: MAX_NICKNAME - 4]} {number}" for number in range(2, MAX_TEXT))

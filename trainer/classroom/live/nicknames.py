"""What a pupil or a team may be called."""

import re
import unicodedata
from functools import lru_cache

from trainer.engine import Message, TrainerError

MAX_NICKNAME = 24
_FOOL = re.compile(r"дура[кч]|дуроч|\bдура\b|durak")
# Letters that a Russian and a Latin keyboard draw alike.
_ALIKE = str.maketrans("авекмнорстухё", "abekmhopctyxe")


def visible(typed: str) -> str:
    """On one line, and without invisible characters, which could turn a list of names back to front."""
    spaced = " ".join(unicodedata.normalize("NFC", typed[: 10 * MAX_NICKNAME]).split())
    return " ".join("".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf", "Cs")).split())


def read_name(typed: str) -> str:
    if not 0 < len(name := visible(typed)) <= MAX_NICKNAME:
        raise TrainerError(Message("class-nickname-length", limit=MAX_NICKNAME))
    return name


def read_nickname(typed: str) -> str:
    if _FOOL.search((nickname := read_name(typed)).casefold()):
        raise TrainerError(Message("class-nickname-unkind"))
    return nickname


def look_alike(one: str, other: str) -> bool:
    return _outline(one) == _outline(other)


@lru_cache(maxsize=4096)
def _outline(nickname: str) -> str:
    return nickname.casefold().translate(_ALIKE)

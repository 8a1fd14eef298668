"""What the client sends. Each request stands alone, so it can be answered even just after a restart."""

from dataclasses import dataclass
from typing import Any

from trainer.screens.events import Event, read_event
from trainer.screens.visit import Browser
from trainer.store.learners import learner_id

_FARTHEST_ZONE = 14 * 60  # minutes from Greenwich
_LONGEST_ID = 40


@dataclass(frozen=True)
class Request:
    browser: Browser
    tab: str  # random, and new with every load
    number: int  # counts the tab's requests; one that is sent again keeps its number
    address: str
    memory: dict[str, Any]
    event: Event | None = None
    again: bool = False  # an earlier copy may have arrived


def read_request(sent: object, ip: str = "") -> Request | None:
    """None for anything that the client would never send."""
    match sent:
        case {
            "token": token,
            "lang": lang,
            "utcOffset": int(offset),
            "base": str(base),
            "tab": str(tab),
            "number": int(number),
            "address": str(address),
            "memory": dict(memory),
            **rest,
        } if (id := learner_id(token)) and abs(offset) <= _FARTHEST_ZONE and len(tab) <= _LONGEST_ID:
            browser = Browser(id, "ru" if lang == "ru" else "en", offset, base, ip)
            return Request(
                browser, tab, number, address, memory, read_event(rest.get("event")), "again" in rest
            )
    return None

"""Ten terms of one group in one process: its memory, and each page's cost, after the first and the last.

In each of a term's twelve weeks, 20 pupils with cards have a live class and homework, on new positions and in
new tabs. Requests go to the server's tabs with no socket between, so that its clock can be put on. A page's
cost is CPU time, as a ratio to that of the settings, which show no history. Memory is read from /proc.
"""

import gc
import json
import re
import secrets
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from benchmarks import Measurement
from benchmarks.class_load import lesson
from trainer import caching
from trainer.classroom import pupil_cards
from trainer.classroom.rooms import for_homework
from trainer.classroom.school import School
from trainer.course import read_lesson
from trainer.screens.tab import Tab
from trainer.store.devices import device_id
from trainer.teaching.slides import Presentation
from trainer.web import background, tabs
from trainer.web.hosting import Hosting, set_hosting
from trainer.web.tab_cache import TabCache

TERMS, WEEKS, PUPILS, QUESTIONS = 10, 12, 20, 2
_TERMS_IN_A_YEAR, _WEEK, _VIEWS = 3, 7 * 24 * 3600, 9
_TEACHERS = (
    "teach",
    "class",
    "group",
    "group?id={group}",
    "group?id={group}&pupil=0",
    "class?room={room}&view=report",
)
_PUPILS = ("join", "join?room={room}", "learn", "puzzles", "progress")


class SimulatedUser:
    def __init__(self) -> None:
        self._token = secrets.token_hex(32)
        self.id = device_id(self._token) or ""
        self._request: dict[str, Any] = {}
        self.scene: dict[str, Any] = {}

    def open(self, address: str) -> None:
        """In a new tab."""
        self._request = {"token": self._token, "tab": secrets.token_hex(8), "lang": "ru", "utcOffset": 0}
        self._request |= {"base": "", "address": address, "number": 0, "memory": {}}
        self._send(None)

    def tap(self, **event: object) -> None:
        self._send(event | {"scene": self.scene["id"]})

    def defend(self) -> None:
        self._send(None)
        self.tap(kind="beat", target=self.scene["ask"]["targets"][0], cards=self.scene["ask"]["cards"][:1])

    def _send(self, event: object) -> None:
        self._request["number"] += 1
        answered = tabs.answer(self._request | {"event": event}, "192.0.2.1", None)
        assert answered
        page = json.loads(text := tabs.encode_reply(answered[1]))
        if "retryReason" in page or "dt-broken" in text:
            raise RuntimeError(f"{self._request['address']} did not open")
        self._request["memory"] = page["memory"]
        self.scene = next((block["scene"] for block in page["blocks"] if "scene" in block), {})
        if page["more"]:
            self._send({"kind": "press", "id": "more"})


def run() -> list[Measurement]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        set_hosting(Hosting(data_dir=Path(folder)))
        memory, costs = zip(*_teach(), strict=True)
        tabs.site().store.close()
    growth = memory[-1] / memory[0]
    rows = [
        Measurement(
            "memory after each term", f"{', '.join(map(str, memory))} MB", "≤ 1.1× the first", growth <= 1.1
        )
    ]
    for page, first in costs[0].items():
        ratio = costs[-1][page] / first
        rows.append(Measurement(f"`{page}`, last term to first", f"{ratio:.2f}×", "≤ 2×", ratio <= 2))
    return rows


def _teach() -> list[tuple[int, dict[str, float]]]:
    site, now, terms = tabs.site(), time.time() - TERMS * WEEKS * _WEEK, []
    school = site._school = School(site.store, lambda: now, site.publish)
    tabs.recent = TabCache(lambda: Tab(site), lambda: now)
    teacher, pupils = SimulatedUser(), [SimulatedUser() for _ in range(PUPILS)]
    me = school.teacher(teacher.id)
    group = me.open_group("5 А", [f"Ученик {chr(ord('А') + number)}" for number in range(PUPILS)])
    for pupil, member in zip(pupils, me.roster(group).members, strict=True):
        pupil_cards.sign_in(school, member, pupil.id)
    for term in range(TERMS):
        if term and term % _TERMS_IN_A_YEAR == 0:
            me.roster(group).begin_year(f"{5 + term // _TERMS_IN_A_YEAR} А")
        for week in range(WEEKS):
            now += _WEEK
            caching.expire(time.monotonic() + _WEEK)
            background.clean_up(site, int(now))
            material = read_lesson(yaml.safe_load(lesson(QUESTIONS, seed=term * WEEKS + week))).lesson
            assert material
            room = me.open_room(slides := Presentation.of_lesson(material), group=group).row.id
            _hold_class(teacher, pupils, room)
            homework = me.open_room(for_homework(Presentation(slides.slides[1:], slides.title)), True, group)
            for pupil in pupils:
                pupil.open(f"join?room={homework.row.id}")
                pupil.defend()
        pages = dict.fromkeys(_TEACHERS, teacher) | dict.fromkeys(_PUPILS, pupils[0])
        costs = {page: _cost(browser, page.format(group=group, room=room)) for page, browser in pages.items()}
        terms.append((_megabytes(), costs))
    return terms


def _hold_class(teacher: SimulatedUser, pupils: list[SimulatedUser], room: str) -> None:
    teacher.open(f"class?room={room}&view=board")
    for pupil in pupils:
        pupil.open(f"join?room={room}")
    for _ in range(QUESTIONS):
        teacher.tap(kind="press", id="skip")
        for pupil in pupils:
            pupil.defend()
        teacher.tap(kind="press", id="forward")


def _cost(browser: SimulatedUser, address: str) -> float:
    def seconds(address: str) -> float:
        start = time.process_time()
        browser.open(address)
        return time.process_time() - start

    return median(seconds(address) / seconds("settings") for _ in range(_VIEWS))


def _megabytes() -> int:
    gc.collect()
    return int(re.findall(r"VmRSS:\s*(\d+)", Path("/proc/self/status").read_text())[0]) // 1024

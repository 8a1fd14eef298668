"""Each of a teacher's pages after 36 weeks, against the same page after one.

Every week 28 pupils with cards have a live class, a Swiss tournament of three rounds on phones, and homework
(`_term.py`). The figures are medians of CPU time, on SQLite. Before a first view the database is opened anew
and every cache is emptied. The sentences and the course stay loaded: they cost the same in
any week, and would hide a difference.
"""

import gc
import math
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks import Measurement
from benchmarks._term import PUPIL, TEACHER, Held, teach
from trainer import caching
from trainer.screens.page import MORE
from trainer.screens.request import Request
from trainer.screens.site import Site
from trainer.screens.tab import Tab
from trainer.screens.visit import Browser
from trainer.store import Store

FEW, MANY = 1, 36
ROUNDS, VIEWS = 5, 2  # first views, and the later ones that follow each
PAGES = {
    "Teach": "teach",
    "Class": "class",
    "Groups": "group",
    "a group": "group?id={group}",
    "a pupil": "group?id={group}&pupil=0",
    "the cards": "group?id={group}&view=cards",
    "a lobby": "class?room={live}",
    "a class's report": "class?room={live}&view=report",
    "a homework's report": "class?room={homework}&view=report",
    "a tournament": "tournament?id={tournament}",
    "its findings": "tournament?id={tournament}&view=findings",
    "its certificates": "tournament?id={tournament}&view=certificates",
    "a pupil's /join": "join",
}
# These show or count the whole term, when the teacher asks for that.
WHOLE = {
    "Class, with every report": "class?all=1",
    "a group, with every meeting": "group?id={group}&all=1",
    "a pupil, with every meeting": "group?id={group}&pupil=0&all=1",
    "the warning before a group is deleted": "group?id={group}&view=erase",
}


def run() -> list[Measurement]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        terms = {(place := Path(folder) / str(weeks)): _taught(place, weeks) for weeks in (FEW, MANY)}
        return [row for name in PAGES | WHOLE for row in _compared(name, terms)]


def show(site: Site, address: str, held: Held) -> None:
    """With its slow part, if it has one."""
    browser, tab = Browser(PUPIL if address == "join" else TEACHER), Tab(site)
    address = address.format(**vars(held))
    reply = tab.answer(Request(browser, "tab", 1, address, {}))
    if reply["more"]:
        reply = tab.answer(Request(browser, "tab", 2, address, {}, MORE))
    if reply.get("retryReason") or reply["movedTo"]:
        raise RuntimeError(f"{address} did not open")


def _taught(place: Path, weeks: int) -> Held:
    store = Store(place)
    held = teach(store, weeks)
    store.close()
    return held


def _compared(name: str, terms: dict[Path, Held]) -> Iterator[Measurement]:
    times: dict[Path, list[list[float]]] = {place: [] for place in terms}
    for _ in range(1 + ROUNDS):
        for place, held in terms.items():
            times[place].append(_views(place, (PAGES | WHOLE)[name], held))
    for when, which in (("first view", slice(1)), ("again", slice(1, None))):
        # A warm-up round loads the sentences and the course.
        few, many = (median(one for views in each[1:] for one in views[which]) for each in times.values())
        measured = f"{few * 1000:.1f} ms, then {many * 1000:.1f} ms: {many / few:.2f}×"
        yield Measurement(
            f"{name}, {when}", measured, *(("≤ 2×", many <= 2 * few) if name in PAGES else ("", True))
        )


def _views(place: Path, address: str, held: Held) -> list[float]:
    site, times = Site(Store(place)), []
    site.school.store.check()  # as a server does when it starts
    caching.expire(math.inf)
    gc.collect()
    for _ in range(1 + VIEWS):
        start = process_time()
        show(site, address, held)
        times.append(process_time() - start)
    site.store.close()
    return times

"""How long the analysis board takes to show a position that it has not seen.

Each is one of seat 0's decisions in a seeded game, opened from a link as that seat saw it.
"""

import secrets
from dataclasses import replace
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory
from time import process_time

from benchmarks import Measurement
from benchmarks._games import deals, finished, level
from trainer.engine import Game, Rules, write_link
from trainer.screens.request import read_request
from trainer.screens.routes import link
from trainer.screens.site import Site
from trainer.screens.tab import Tab
from trainer.store import Store
from trainer.strategy import Level, choices

TABLES = {
    "podkidnoy, 2 seats": (Rules(), 2, 8),  # with the seats and the games
    "perevodnoy, 4 seats": (Rules.of("perevodnoy"), 4, 4),
    "pack of 24, 2 seats": (Rules(pack=24), 2, 4),
}


def run() -> list[Measurement]:
    rows = []
    with TemporaryDirectory() as folder:
        site = Site(Store(Path(folder)))
        _seconds(site, next(deals(Rules(), 3, 1)))  # imports, and the database
        for name, (rules, seats, count) in TABLES.items():
            games = [finished(each, [level(Level.CASUAL)] * seats) for each in deals(rules, seats, count)]
            times = [_seconds(site, game.until(index)) for game in games for index in choices(game, 0)]
            measured = f"p95 {quantiles(times, n=20)[-1]:.2f} s, worst {max(times):.2f} s, of {len(times)}"
            rows.append(Measurement(name, measured, "≤ 1 s", max(times) <= 1))
        site.store.close()
    return rows


def _seconds(site: Site, game: Game) -> float:
    address = link("analysis", p=write_link(replace(game, seen_by=game.position.turn)))
    sent = {
        "token": secrets.token_hex(32),
        "tab": secrets.token_hex(12),
        "number": 1,
        "address": address,
        "lang": "en",
        "utcOffset": 0,
        "base": "",
        "memory": {},
    }
    request, start = read_request(sent, ""), process_time()
    assert request and Tab(site).answer(request)["blocks"][0]["scene"]["ask"]
    return process_time() - start

"""The master against whoever played each table in 0.2.0: its master or, where it had none, the expert."""

from typing import NamedTuple

from benchmarks import Measurement
from benchmarks._games import Mean, level, match
from trainer.engine import PRESETS, Rules
from trainer.strategy import Level
from training import matches


class Matchup(NamedTuple):
    name: str
    rules: Rules
    seats: int
    games: int
    least: float | None = None  # the score; without one, it must lead by two standard errors


AGAINST_THE_MASTER = (
    Matchup("podkidnoy, two seats", Rules(), 2, 8000, 0.55),
    Matchup("perevodnoy, two seats", Rules.of("perevodnoy"), 2, 4000, 0.55),
    Matchup("most tables (no waiting), two seats", PRESETS["most_tables"], 2, 2000),
    Matchup("prostoy, three seats", Rules.of("prostoy"), 3, 6000),
    Matchup("podkidnoy, three seats", Rules(), 3, 6000),
    Matchup("podkidnoy, four seats", Rules(), 4, 6000),
    Matchup("podkidnoy, six seats", Rules(), 6, 12000),
    Matchup("perevodnoy, six seats", Rules.of("perevodnoy"), 6, 12000),
    Matchup("most tables (no waiting), four seats", PRESETS["most_tables"], 4, 6000),
    Matchup("Pairs", PRESETS["pairs"], 4, 6000),
)
AGAINST_THE_EXPERT = (
    Matchup("prostoy with no throw-ins, two seats", Rules.of("prostoy", throw_in="nobody"), 2, 400),
    Matchup("nothing added after a take, two seats", Rules(add_after_take=False), 2, 160),
    Matchup("24 cards, two seats", Rules(pack=24), 2, 160),
    Matchup("52 cards, two seats", Rules(pack=52), 2, 60),
)


def run() -> list[Measurement]:
    return [*map(against_the_master, AGAINST_THE_MASTER), *map(against_the_expert, AGAINST_THE_EXPERT)]


def against_the_master(matchup: Matchup) -> Measurement:
    ours, theirs = matches.shipped_master(matchup.seats), matches.released_master(matchup.seats)
    played = matches.match(ours, theirs, matchup.rules, matchup.seats, matchup.games)
    return _measured(matchup, "the 0.2.0 master", Mean.of(played.scores))


def against_the_expert(matchup: Matchup) -> Measurement:
    played = match(level(Level.MASTER), level(Level.EXPERT), matchup.rules, matchup.seats, matchup.games)
    return _measured(matchup, "the expert", played.score)


def _measured(matchup: Matchup, rival: str, scores: Mean) -> Measurement:
    even = 0.5 if matchup.rules.teams else 1 - 1 / matchup.seats
    what = f"{matchup.name}, {matchup.games} games against {rival}"
    if matchup.least:
        return Measurement(what, scores.interval, f"≥ {matchup.least:.0%}", scores.value >= matchup.least)
    return Measurement(
        what, scores.interval, f"two errors over {even:.1%}", scores.value - 2 * scores.error >= even
    )

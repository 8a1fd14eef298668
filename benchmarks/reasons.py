"""Whether hints and review notes give a reason particular to the position, and a true one."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from random import Random

from benchmarks import Row
from benchmarks._facts import is_true
from benchmarks._games import deals, finished, level
from trainer.engine import PRESETS, Game, Message, Move, Rules, legal_moves
from trainer.strategy import Level, choices, hint, review

TABLES = ((Rules(), 2), (Rules(), 2), (Rules.of("perevodnoy"), 2), (Rules(), 3), (PRESETS["pairs"], 4))
HINTS, NOTES = 700, 300
SEEN = 840  # deals of each table that were looked at while the reasons were written
# True of the position, but they would be said of many another.
_GENERAL = {
    "advice-why-cheapest",
    "advice-why-cheapest-cover",
    "advice-why-keeps-cover",
    "advice-why-pass-keeps",
}
_ABOUT_DRAWS = ("-draws", "-refills", "-face-up", "-denies")


def run() -> list[Row]:
    found: Counter[str] = Counter()
    for game, said, better, worse in sample():
        learnt = bool(said and said.id.startswith(("reason-", "fault-")))
        found["particular"] += bool(said and said.id not in _GENERAL)
        found["draws"] += bool(said and learnt and said.id.endswith(_ABOUT_DRAWS))
        if said and learnt:
            found["checked"] += 1
            found["false"] += not any(is_true(said, game, better, each) for each in worse)
    total = HINTS + NOTES
    return [
        Row(
            "with a particular reason",
            f"{found['particular']} of {total}",
            "≥ 90%",
            found["particular"] >= 0.9 * total,
        ),
        Row(
            "false, of those not from the solver",
            f"{found['false']} of {found['checked']}",
            "0",
            not found["false"],
        ),
        Row("about who draws what", str(found["draws"])),
    ]


def sample() -> Iterator[tuple[Game, Message | None, Move, list[Move]]]:
    """From a casual player's games: the reason, the better move, and the moves that it may be set against."""
    rng, hints, notes = Random(0), 0, 0
    fresh = (islice(deals(*table, SEEN + HINTS), SEEN, None) for table in TABLES)
    for start in (game for dealt in zip(*fresh, strict=True) for game in dealt):
        game = finished(start, [level(Level.CASUAL), *[level(Level.SIMPLE)] * 5])
        turns = choices(game, 0)
        for index in rng.sample(turns, min(5, len(turns), HINTS - hints)):
            before, hints = game.until(index), hints + 1
            advice = hint(before)
            refuted = advice.proven and advice.evidence and advice.reason and advice.reason.id in _GENERAL
            others = [move for move in legal_moves(before.position) if move != advice.move]
            yield before, advice.evidence if refuted else advice.reason, advice.move, others
        for mistake in review(game, 0)[: NOTES - notes] if notes < NOTES else ():
            verdict, notes = mistake.verdict, notes + 1
            said = verdict.reasons[0] if verdict.proven or len(verdict.reasons) > 1 else None
            yield game.until(mistake.index), said, verdict.best.move, [verdict.move]
        if (hints, notes) == (HINTS, NOTES):
            return

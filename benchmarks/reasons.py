"""Whether hints give a true reason that the runner-up does not share, and keep to their plans.

`python -m benchmarks.reasons FILE` writes 200 of them for a reader, with the position and all the chances.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from benchmarks import Measurement
from benchmarks._facts import is_true
from benchmarks._games import deals, finished, level
from benchmarks._hints import audit
from trainer.engine import PRESETS, Game, Rules, by_cost, write_cards
from trainer.language import say, seat_name
from trainer.language.advice import hint_steps
from trainer.strategy import Level, analyse, choices, hint, review

TABLES = ((Rules(), 2), (Rules(), 2), (Rules.of("perevodnoy"), 2), (Rules(), 3), (PRESETS["pairs"], 4))
HINTS, NOTES, READ = 1000, 300, 200
SEEN = 3000  # deals of each table that are skipped: the reasons were tuned on some of them
_HINTS_PER_GAME = 5


def run() -> list[Measurement]:
    found = sum(map(audit, islice(turns(), HINTS)), Counter[str]())
    notes = list(islice(_notes(), NOTES))
    plans = found["followed"] + found["changed"] + found["dropped"]

    def none(name: str, count: int, of: int) -> Measurement:
        return Measurement(name, f"{count} of {of}", "0", not count)

    return [
        none("reasons also true of the runner-up", found["shared"], HINTS),
        none("or of the simple bot's move", found["shared with the habit"], HINTS),
        Measurement(
            "true of a runner-up that the hint calls as good: same rank, proven equal, close",
            f"{found['twin']}, {found['equal']}, {found['close']} of {HINTS}",
        ),
        none("plans dropped without a word", found["dropped"], plans),
        Measurement("plans changed, saying why", f"{found['changed']} of {plans}"),
        none("false sentences", found["false"], found["sentences"]),
        none("false review notes", notes.count(False), len(notes)),
        Measurement("hints with a reason or a counted line", f"{found['explained']} of {HINTS}"),
        Measurement("with only a figure", f"{found['silent']} of {HINTS}"),
    ]


def games(seen: int = SEEN) -> Iterator[Game]:
    """A casual player's, in seat 0. The tables take turns, and no deal comes twice."""
    dealt = {table: islice(deals(*table, seen + HINTS), seen, None) for table in TABLES}
    while True:
        for table in TABLES:
            yield finished(next(dealt[table]), [level(Level.CASUAL), *[level(Level.SIMPLE)] * 5])


def turns(seen: int = SEEN) -> Iterator[Game]:
    rng = Random(0)
    for game in games(seen):
        indices = choices(game, 0)
        yield from map(game.until, rng.sample(indices, min(_HINTS_PER_GAME, len(indices))))


def _notes() -> Iterator[bool]:
    """Whether each reason that a review gives for an estimate is true."""
    for game in games():
        for mistake in review(game, 0):
            verdict = mistake.verdict
            if (said := verdict.reasons[0]).id.startswith("fault-"):
                yield is_true(said, game.until(mistake.index), verdict.best.move, verdict.move)


def sheet(game: Game) -> str:
    """All that seat 0 may know, the chances, and the hint."""
    view, position = game.view(0), game.position
    names = [seat_name(seat, "en", 0) for seat in range(len(view.counts))]
    rules = view.rules.variant + (", in teams with the seat opposite" if view.rules.teams else "")
    bout = f"{names[view.attacker]} attacking {names[view.defender]}" + (
        ", who is taking" if view.taking else ""
    )
    lines = [
        f"{rules}; trumps are {view.trump.name.lower()}",
        f"Deck: {view.deck_size} cards, face up: {view.face_up or 'none'}",
        f"Your hand: {write_cards(by_cost(view.hand, view.trump))}",
        *(
            f"{name}: {view.counts[seat]} cards, known: {write_cards(view.known[seat]) or 'none'}"
            for seat, name in enumerate(names)
            if seat
        ),
        f"Unseen: {write_cards(view.unseen) or 'none'}",
        f"Table ({bout}): {' '.join(map(str, position.table)) or 'empty'}",
        "Last moves: "
        + "; ".join(f"{names[game.actor(at)]}: {game.moves[at]}" for at in range(len(game.moves))[-8:]),
        "Chances: "
        + "; ".join(f"{c.move} {c.chance:.1%}{' proven' if c.proven else ''}" for c in analyse(game)),
        f"Hint: {say(hint_steps(hint(game)).answer, 'en', 0)}",
    ]
    return "\n".join(lines)


if __name__ == "__main__":
    read = islice(turns(), 0, HINTS, HINTS // READ)
    text = "\n\n".join(f"## {number}\n{sheet(game)}" for number, game in enumerate(read, 1))
    Path(sys.argv[1]).write_text(text + "\n", "utf-8")

"""What each tip is worth to the simple bot."""

from benchmarks import Row
from benchmarks._games import Player, level, match
from trainer.engine import Game, Move, Variant
from trainer.strategy import Level, Tip, computer_move, repeats, ruling

GAMES = 600
TABLES: tuple[tuple[Variant, int], ...] = (("podkidnoy", 2), ("perevodnoy", 3))


def run() -> list[Row]:
    simple, rows = level(Level.SIMPLE), []
    for variant, seats in TABLES:
        # Among equals every deal has one durak or none, so the unchanged bot's score needs no error.
        usual = match(simple, simple, variant, seats, GAMES).score.value
        rows.append(Row(f"{variant}, {seats} seats: unchanged", f"{usual:.1%}"))
        for tip in Tip:
            kept = match(_bot(tip, follow=True), simple, variant, seats, GAMES).score
            broken = match(_bot(tip, follow=False), simple, variant, seats, GAMES).score
            holds = kept.value + 2 * kept.error >= usual - 1e-9
            rows.append(Row(f"  follows {tip}", str(kept), f"≥ {usual:.1%} within two errors", holds))
            rows.append(Row(f"  goes against {tip}", str(broken)))
    return rows


def _bot(tip: Tip, follow: bool) -> Player:
    """The simple bot, but wherever the tip applies it plays the cheapest move that keeps it, or breaks it."""

    def move(game: Game) -> Move:
        assert game.position.turn is not None
        found = None if repeats(game) else ruling(game.view(game.position.turn), tip)
        if found is None:
            return computer_move(game, Level.SIMPLE)
        return (found.follows if follow else found.against)[0]

    return move

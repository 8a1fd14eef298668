"""What each tip is worth to the simple bot."""

from benchmarks import Measurement
from benchmarks._games import Mean, Player, level, match
from trainer.engine import Game, Move, Rules
from trainer.strategy import Level, Tip, computer_move, repeats, ruling

GAMES = 600


def run() -> list[Measurement]:
    def score(tip: Tip, follow: bool) -> Mean:
        return match(_bot(tip, follow), level(Level.SIMPLE), Rules(), 2, GAMES).score

    rows = []
    for tip in Tip:
        # Each deal is played from both seats, so the unchanged bot scores exactly a half against itself.
        kept = score(tip, follow=True)
        rows.append(
            Measurement(
                f"follows {tip}", str(kept), "≥ 50% within two errors", kept.value + 2 * kept.error >= 0.5
            )
        )
        rows.append(Measurement(f"goes against {tip}", str(score(tip, follow=False))))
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

"""Whether the coach's chances come true, in games between masters."""

from collections import defaultdict
from itertools import islice
from statistics import fmean

from benchmarks import Row
from benchmarks._games import deals
from trainer.engine import Game, Rules, legal_moves
from trainer.strategy import computer_move
from trainer.strategy.counting import counted
from trainer.strategy.learned import forecasts

TABLES = ((Rules(), 2, 600), (Rules.of("perevodnoy"), 2, 200), (Rules(), 3, 200))  # with the games


def run() -> list[Row]:
    tenths: dict[int, list[tuple[float, float]]] = defaultdict(list)
    # The forecasts' one constant was fitted on the deals that are skipped.
    fresh = (islice(deals(rules, seats, 2 * count), count, None) for rules, seats, count in TABLES)
    for start in (game for games in fresh for game in games):
        told, scores = _played(start)
        for seat, chance in told:
            tenths[min(int(10 * chance), 9)].append((chance, scores[seat]))
    rows = []
    for tenth, pairs in sorted(tenths.items()):
        said, came = (fmean(each) for each in zip(*pairs, strict=True))
        measured = f"said {said:.1%}, came {came:.1%}, in {len(pairs)} decisions"
        rows.append(
            Row(f"{10 * tenth} to {10 * tenth + 10}%", measured, "within 5 points", abs(said - came) <= 0.05)
        )
    return rows


def _played(game: Game) -> tuple[list[tuple[int, float]], list[float]]:
    """The estimates that each seat was given, and each seat's score. A proven result is not played out."""
    told: list[tuple[int, float]] = []
    seats = range(len(game.start.hands))
    while (turn := game.position.turn) is not None:
        view = game.view(turn)
        if not game.position.table and (count := counted(view)) and count.move:
            own, playing = count.solution.value.score, game.position.in_game
            return told, [own if seat == turn else 1 - own if seat in playing else 1 for seat in seats]
        move = computer_move(game)
        if len(legal_moves(game.position)) > 1 and not ((count := counted(view)) and count.move):
            told.append((turn, forecasts(view)[move]))
        game = game.play(move)
    drawn = () if game.position.losers else (game.positions[-2].attacker, game.positions[-2].defender)
    return told, [0.5 if seat in drawn else float(seat not in game.position.losers) for seat in seats]

"""Finds the middlegame puzzles and writes them into puzzles/: `python -m training.puzzles`.

A puzzle's answers are the coach's. It is kept only if play-outs, which the coach never sees, bear out its
verdict on every move.
"""

from bisect import bisect
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from zlib import crc32

import click

from trainer.course import Exercise, Lesson, skill_name, write_lesson
from trainer.course.catalogue import PUZZLES
from trainer.engine import Game, Message, Move, Rules, View, deal, write_link
from trainer.language import Text, say
from trainer.strategy import advise, simple_move, weigh
from trainer.strategy.learned import chances
from trainer.strategy.reasons import reason_for
from trainer.strategy.verdicts import NOTICEABLE
from training.playouts import Playouts

# How many of each skill, for two seats and for more.
SHELVES = ({"taking": 75, "pairs": 75, "safe_covers": 70, "last_draw": 70, "reading": 30}, {"crowd": 80})
_FIRST_FILE = 30
_CLEAR = 0.055  # by which the evaluation must prefer its move to the tempting one
_MOST_HELD, _MOST_MOVES, _MOST_TOLD, _MOST_ACCEPTED = 9, 8, 8, 3
_DEALS, _ROUNDS = 200, 8
_SURE, _SURE_EARLY = 3, 4  # standard errors, at the end and before it
_LEADS = (0.07, 0.1, 0.15)  # at which a puzzle becomes a step easier


def bears_out(view: View, accepted: list[Move], rng: Random) -> bool:
    """Each refused move trails the first accepted one beyond doubt, and no accepted one clearly does."""
    best, waiting = accepted[0], [move for move in chances(view) if move not in accepted]
    playouts = Playouts(view, chances(view), rng)
    for done in range(1, _ROUNDS + 1):
        playouts.run([*accepted, *waiting], _DEALS)
        leads = {move: playouts.lead(best, move) for move in waiting}
        if any(lead + 2 * error < NOTICEABLE for lead, error in leads.values()):
            return False
        sure = _SURE if done == _ROUNDS else _SURE_EARLY
        if not (
            waiting := [move for move, (lead, error) in leads.items() if lead < max(sure * error, NOTICEABLE)]
        ):
            gaps = (playouts.lead(best, move) for move in accepted[1:])
            return all(abs(lead) < max(_SURE * error, NOTICEABLE) for lead, error in gaps)
    return False


def _decisions(crowd: bool, rng: Random) -> Iterator[Game]:
    """The games of players who mostly play as the simple bot does, and so reach everyday positions."""
    while True:
        seats = rng.choice((3, 3, 4)) if crowd else 2
        game = deal(Rules.of("perevodnoy" if rng.random() < 0.2 else "podkidnoy"), seats, rng).game
        while len(game.position.deck) > 1 and len(game.moves) < 200:
            view = game.view(game.position.turn or 0)
            odds = chances(view)
            if 1 < len(odds) <= _MOST_MOVES and max(view.counts) <= _MOST_HELD:
                yield game
            game = game.play(max(odds, key=odds.__getitem__) if rng.random() < 0.3 else simple_move(view))


def _point(game: Game) -> tuple[str, float] | None:
    """The skill that sets the best move above the tempting one, and by how much."""
    view = game.view(game.position.turn or 0)
    odds = chances(view)
    best, habit = max(odds, key=odds.__getitem__), next(iter(odds))
    tempting = habit if habit != best else sorted(odds, key=odds.__getitem__)[-2]
    if odds[best] - odds[tempting] < _CLEAR or not (reason := reason_for(view, best, tempting)):
        return None
    # Where the obvious move is right, only the reading of a take or a pass makes it a puzzle.
    return (reason.skill, odds[best] - odds[tempting]) if habit != best or reason.skill == "reading" else None


def _as_shown(game: Game, skill: str) -> Game:
    """A learner is shown no earlier moves unless they are the point, and then from the start of a bout."""
    count = len(game.moves)
    starts = [at for at in range(max(count - _MOST_TOLD, 0), count) if game.begins_a_bout(at)]
    return game.since(starts[0] if skill == "reading" and starts else count)


def _find(wanted: dict[str, int], seed: int) -> dict[str, list[Exercise]]:
    rng, crowd = Random(f"{seed} {[*wanted]}"), "crowd" in wanted
    found: dict[str, list[Exercise]] = {skill: [] for skill in wanted}
    taken: set[object] = set()
    for whole in _decisions(crowd, rng):
        if all(len(found[skill]) == count for skill, count in wanted.items()):
            break
        if whole.start in taken or not (first := _point(whole)):
            continue
        game, skill = _as_shown(whole, first[0]), "crowd" if crowd else first[0]
        if (
            len(found.get(skill, ())) >= wanted.get(skill, 0)
            or not (point := _point(game))
            or point[0] != first[0]
        ):
            continue
        view = game.view(game.position.turn or 0)
        best, verdicts = advise(view), [weigh(view, move) for move in chances(view)]
        accepted = sorted((each.move for each in verdicts if each.fine), key=lambda move: move != best.move)
        explained = best.reason and all(each.fine or len(each.reasons) > 1 for each in verdicts)
        if (
            explained
            and len(accepted) <= min(_MOST_ACCEPTED, len(verdicts) // 2)
            and bears_out(view, accepted, rng)
        ):
            id, difficulty = f"mid-{crc32(write_link(game).encode()):08x}", 4 - bisect(_LEADS, point[1])
            found[skill].append(
                Exercise(id=id, ask="best", game=game, seat=view.seat, trains=skill, difficulty=difficulty)
            )
            taken.add(whole.start)
            click.echo(" ".join(f"{name} {len(each)}" for name, each in found.items()))
    return found


def _text(message: Message) -> Text:
    return Text(say(message, "en"), say(message, "ru"))


@click.command()
@click.option("--seed", default=1, show_default=True)
def main(seed: int) -> None:
    """Replace the middlegame's files. Released ids must then move to trainer/course/retired.yaml."""
    with ProcessPoolExecutor() as cores:
        shelves = [each for found in cores.map(partial(_find, seed=seed), SHELVES) for each in found.items()]
    for number, (skill, puzzles) in enumerate(shelves, _FIRST_FILE):
        id, about = f"middlegame-{skill.replace('_', '-')}", _text(Message("theme-middlegame", skill=skill))
        ranked = tuple(sorted(puzzles, key=lambda each: each.difficulty))
        lesson = Lesson(id, "puzzles", _text(skill_name(skill)), about, ranked, skill)
        (PUZZLES / f"{number}-{id}.yaml").write_text(write_lesson(lesson), "utf-8")


if __name__ == "__main__":
    main()

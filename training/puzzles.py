"""Finds the middlegame puzzles and writes them into puzzles/: `python -m training.puzzles`.

A puzzle's answers are the coach's. It is kept only if play-outs, which the coach never sees, bear out its
verdict on every move.
"""

from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain
from random import Random
from zlib import crc32

import click

from trainer.course import MIDDLE_SKILLS, Exercise, Lesson, skill_name, write_lesson
from trainer.course.catalogue import PUZZLES
from trainer.engine import Game, Message, Move, Rules, Take, View, deal, write_link
from trainer.language import Text, say
from trainer.strategy import advise, simple_move, weigh
from trainer.strategy.learned import chances
from trainer.strategy.reasons import reason_for
from trainer.strategy.verdicts import NOTICEABLE
from training.playouts import Playouts

# For two seats and for more: how many puzzles, and the most of each skill.
SEARCHES = (
    (
        False,
        250,
        {"taking": 55, "not_taking": 45, "pairs": 80, "last_draw": 80, "reading": 60, "safe_covers": 40},
    ),
    (True, 150, {"crowd": 100, "safe_covers": 55, "reading": 40}),
)
_FIRST_FILE = 30
_CLEAR = 0.05  # by which the evaluation must put its move above each that it refuses
_PLENTY, _PLAIN = ("taking", "crowd"), 0.08  # of these there are enough to take only the plainest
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
    refused = [move for move in odds if odds[best] - odds[move] > NOTICEABLE * 0.8]
    tempting = habit if habit in refused else max(refused, key=odds.__getitem__, default=None)
    if tempting is None or odds[best] - max(map(odds.__getitem__, refused)) < _CLEAR:
        return None
    if (reason := reason_for(view, best, tempting)) is None:
        return None
    is_trumped = len(view.counts) == 2 and any(card.suit is view.trump for card in best.cards)
    if best == habit and tempting == Take() and is_trumped and reason.skill == "taking":
        return "not_taking", odds[best] - odds[tempting]  # or the theme's name would be every answer
    # Where the obvious move is right, it is a puzzle only if it takes a count or a reading to see why.
    if habit not in refused and reason.skill not in ("reading", "last_draw", "safe_covers"):
        return None
    skill = "reading" if reason.kind.startswith("known") else reason.skill
    is_crowd = len(view.counts) > 2 and skill not in ("safe_covers", "reading")
    return "crowd" if is_crowd else skill, odds[best] - odds[tempting]


def _as_shown(game: Game, skill: str) -> Game:
    """A learner is shown no earlier moves unless they are the point, and then from the start of a bout."""
    count = len(game.moves)
    starts = [at for at in range(max(count - _MOST_TOLD, 0), count) if game.begins_a_bout(at)]
    return game.since(starts[0] if skill == "reading" and starts else count)


def _find(crowd: bool, total: int, most: dict[str, int], seed: int) -> list[Exercise]:
    rng, taken, counts = Random(f"{seed} {crowd}"), set[object](), Counter[str]()
    found: list[Exercise] = []
    for whole in _decisions(crowd, rng):
        if len(found) == total:
            break
        skill, lead = _point(whole) or ("", 0)
        has_room = counts[skill] < most.get(skill, 0)
        if not has_room or (whole.start, skill) in taken or (skill in _PLENTY and lead < _PLAIN):
            continue
        game = _as_shown(whole, skill)
        if (point := _point(game)) and point[0] == skill and _is_sound(game, rng):
            id, difficulty = f"mid-{crc32(write_link(game).encode()):08x}", 4 - bisect(_LEADS, point[1])
            trains = skill.removeprefix("not_")
            found.append(replace(Exercise.of("best", game), id=id, trains=trains, difficulty=difficulty))
            counts[skill] += 1
            taken.add((whole.start, skill))
            click.echo(dict(counts))
    return found


def _is_sound(game: Game, rng: Random) -> bool:
    view = game.view(game.position.turn or 0)
    best, verdicts = advise(view), [weigh(view, move) for move in chances(view)]
    accepted = sorted((each.move for each in verdicts if each.fine), key=lambda move: move != best.move)
    explained = best.reason and all(each.fine or len(each.reasons) > 1 for each in verdicts)
    few = len(accepted) <= min(_MOST_ACCEPTED, len(verdicts) // 2)
    return bool(explained and few and bears_out(view, accepted, rng))


def _text(message: Message) -> Text:
    return Text(say(message, "en"), say(message, "ru"))


@click.command()
@click.option("--seed", default=1, show_default=True)
def main(seed: int) -> None:
    """Replace the middlegame's files. Released ids must then move to trainer/course/retired.yaml."""
    with ProcessPoolExecutor() as cores:
        found = list(chain(*cores.map(partial(_find, seed=seed), *zip(*SEARCHES, strict=True))))
    for number, skill in enumerate(MIDDLE_SKILLS, _FIRST_FILE):
        puzzles = [each for each in found if each.skill == skill]
        id, about = f"middlegame-{skill.replace('_', '-')}", _text(Message("theme-middlegame", skill=skill))
        ranked = tuple(sorted(puzzles, key=lambda each: each.difficulty))
        lesson = Lesson(id, "puzzles", _text(skill_name(skill)), about, ranked, skill)
        (PUZZLES / f"{number}-{id}.yaml").write_text(write_lesson(lesson), "utf-8")


if __name__ == "__main__":
    main()

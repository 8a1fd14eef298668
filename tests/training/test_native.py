"""Training and the benchmarks' matches run in C. It must play the engine's game as the master does."""

from ctypes import byref
from dataclasses import replace
from itertools import chain, starmap
from random import Random

import pytest

from tests.strategy.samples import small_ending
from trainer.engine import PRESETS, SWITCHES, Rules, Swap, View, advance, deal, legal_moves
from trainer.strategy import Value, early_throw_in, solve
from trainer.strategy.counting import candidate_moves
from trainer.strategy.evaluation import afterstate, chances, lookahead
from trainer.strategy.evaluation.features import features, plane_rows
from trainer.strategy.evaluation.weights import name_for
from training.native import NativeMove, library
from training.native.mirror import (
    NativeChanges,
    NativeFeatures,
    NativeGame,
    native_game,
    native_move,
    native_network,
)


def any_table(seed):
    rng = Random(seed)
    rules = Rules(**{name: rng.choice(values) for name, values in SWITCHES.items()})
    return (replace(rules, teams=False), 2) if seed % 2 else (rules, rng.choice(rules.table_sizes))


TABLES = [
    (Rules(), 2),
    (Rules.of("perevodnoy", show_trump=True), 2),
    (Rules.of("perevodnoy"), 3),
    (PRESETS["pairs"], 4),
    (Rules(teams=True), 6),
    (Rules(throw_in="neighbours"), 5),
    *map(any_table, range(16)),
]


def fields(move):
    return move.cards, move.target, move.kind


def rows(seen):
    changes = NativeChanges()
    library().compare(byref(NativeFeatures()), byref(seen), byref(changes))
    return [sorted(on[:length]) for (_, on), (_, length) in zip(changes.rows, changes.length, strict=True)]


def python_rows(found):
    facts = [found.facts, *([top] for top in found.tops)]
    parts = zip(facts, *starmap(plane_rows, enumerate(found.planes)), strict=True)
    return [sorted(chain(*part)) for part in parts]


def thrown_early(game):
    while game.position.rules.no_waiting and (
        move := next(filter(None, (early_throw_in(game, seat) for seat in game.position.throwers)), None)
    ):
        game = game.play(move)
    return game


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_random_games_have_the_same_moves_inputs_chances_and_result(rules, seats):
    native, rng, weights = library(), Random(seats), native_network(name_for(seats))
    game = deal(rules, seats, rng).game
    mirror, trump = native_game(game.position, game.view(0)), game.start.trump
    while (seat := game.position.turn) is not None:
        found, moves = (NativeMove * 160)(), legal_moves(game.position)
        count = native.legal_moves(byref(mirror), found)
        assert {*map(fields, found[:count])} == {fields(native_move(move, trump)) for move in moves}

        move, view = rng.choice(moves[:-1] * 4 + moves), game.view(seat)
        if move != Swap():
            after, seen = NativeGame.from_buffer_copy(mirror), NativeFeatures()
            native.lay(byref(after), seat, native_move(move, trump))
            native.observe(byref(after), seat, byref(seen))
            ours = features(afterstate(view, move))
            assert (rows(seen), seen.stage) == (python_rows(ours), ours.stage)
            assert chances(view)[move] == pytest.approx(native.chance(weights, byref(seen)), abs=1e-6)
        if view.unseen:
            odds = {fields(native_move(each, trump)): chances(view)[each] for each in candidate_moves(view)}
            assert odds[fields(native.chosen(weights, byref(mirror)))] == pytest.approx(max(odds.values()))

        native.play(byref(mirror), native_move(move, trump))
        native.throw_early(byref(mirror), -1)
        game = thrown_early(game.play(move))
    assert mirror.over
    assert game.position.losers == tuple(
        seat for seat in range(seats) if not native.score(byref(mirror), seat)
    )


def duels(count):
    """Every turn of random games between two, under any rules."""
    for seed in range(1, 2 * count, 2):
        rng = Random(seed)
        game = deal(*any_table(seed), rng).game
        while game.position.turn is not None:
            yield game
            moves = legal_moves(game.position)
            game = game.play(rng.choice(moves[:-1] * 20 + moves))


@pytest.mark.slow
def test_both_solvers_agree():
    rng, values = Random(0), set()
    for _ in range(150):
        position = small_ending(rng, (rng.randint(1, 4), rng.randint(1, 4)))
        if rng.random() < 0.5:
            position = advance(position, rng.choice(legal_moves(position)))
        values.add(value := solve(position).value)
        score = value.score if position.turn == position.attacker else 1 - value.score
        assert library().proven(byref(native_game(position, View.of(position, 0)))) == score
    assert values == {Value.WIN, Value.DRAW, Value.LOSS}


def test_both_look_ahead_alike():
    rng, agree = Random(0), []
    for game in (game for game in duels(8) if lookahead.looks_ahead(game.position)):
        view = game.view(game.position.turn)
        move, guess = candidate_moves(view)[0], view.guess(rng)
        start = byref(native_game(guess, view))
        theirs = library().looked_ahead(native_network("duel"), start, native_move(move, view.trump))
        agree.append(theirs == pytest.approx(lookahead.Lookahead(view).next_turn(guess, move), abs=1e-5))
    # Where the other seat's two best moves tie, each may pick its own.
    assert sum(agree) >= 0.95 * len(agree) > 30

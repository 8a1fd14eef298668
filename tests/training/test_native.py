"""Self-play runs in C. It must play the engine's game, and see what the package's network is shown."""

from ctypes import byref
from dataclasses import replace
from random import Random

import pytest

from trainer.engine import PRESETS, Rules, deal, legal_moves
from trainer.strategy.learned import chances, sight_after
from trainer.strategy.learned.inputs import inputs
from training.native import library
from training.native.mirror import Game, Inputs, Move, native_game, native_move, native_network
from training.networks import trained

TABLES = [
    (Rules(), 2),
    (Rules.of("perevodnoy"), 2),
    (Rules.of("perevodnoy"), 3),
    (replace(PRESETS["most_tables"], transfer=True, no_waiting=False), 2),
    (Rules(), 4),
    (Rules(teams=True, transfer=True), 4),
    (Rules(teams=True), 6),
]


def fields(move):
    return move.cards, move.target, move.kind


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_random_games_have_the_same_moves_inputs_chances_and_result(rules, seats):
    native, rng, weights = library(), Random(seats), native_network("duel" if seats == 2 else "table")
    for _ in range(4):
        game = deal(rules, seats, rng).game
        mirror, trump = native_game(game.position, game.view(0)), game.start.trump
        while (seat := game.position.turn) is not None:
            found, moves = (Move * 160)(), legal_moves(game.position)
            count = native.legal_moves(byref(mirror), found)
            assert {*map(fields, found[:count])} == {fields(native_move(move, trump)) for move in moves}

            move, view = rng.choice(moves[:-1] * 4 + moves), game.view(seat)
            after, seen = Game.from_buffer_copy(mirror), Inputs()
            native.lay(byref(after), native_move(move, trump))
            native.observe(byref(after), seat, byref(seen))
            ours = inputs(sight_after(view, move))
            theirs = [sorted(rows[:length]) for rows, length in zip(seen.rows, seen.length, strict=True)]
            assert (theirs, seen.stage) == ([sorted(rows) for rows in (ours.whole, *ours.suits)], ours.stage)
            assert chances(view)[move] == pytest.approx(native.chance(weights, byref(seen)), abs=1e-4)

            native.play(byref(mirror), native_move(move, trump))
            game = game.play(move)
        assert mirror.over
        assert (
            tuple(seat for seat in range(seats) if not native.score(byref(mirror), seat))
            == game.position.losers
        )


def test_a_seed_decides_the_training():
    assert trained("duel", 128, seed=1) == trained("duel", 128, seed=1) != trained("duel", 0, seed=1)

"""The engine's values as the C code holds them."""

from ctypes import Structure, c_int, c_uint8, c_uint16, c_uint64
from functools import cache
from typing import Any

import numpy as np

from trainer import engine
from trainer.engine import SWITCHES, Attack, Beat, Pass, Position, Rules, Show, Swap, Take, Transfer, View
from trainer.strategy.evaluation.features import PLANES
from trainer.strategy.evaluation.masks import bits, mask
from trainer.strategy.evaluation.weights import Name, read_weights
from training.native import NativeMove, Weights

_RULES = (
    "throw_in", "transfer", "early_transfer", "several_at_once", "add_after_take", "six_at_most",
    "five_at_first", "defender_draws_last", "pack", "teams", "no_waiting", "show_trump", "swap_trump",
    "no_draws",
)  # fmt: skip
_BOUT = (
    "attacker", "defender", "laid", "taking", "passed", "showed", "discarded", "safe", "over", "deck_size",
)  # fmt: skip


class NativeGame(Structure):
    _fields_ = (
        ("hands", c_uint64 * 6),
        *((name, c_uint64) for name in ("table", "unbeaten", "seen")),
        ("declined", c_uint64 * 3 * 6),
        *((name, c_int) for name in ("seats", *_RULES, *_BOUT)),
        ("deck", c_uint8 * 40),
    )


class NativeFeatures(Structure):
    _fields_ = (("planes", c_uint64 * PLANES), ("facts", c_uint16 * 55), ("stage", c_int))


class NativeChanges(Structure):
    _fields_ = (("rows", c_uint16 * 512 * 2 * 4), ("length", c_int * 2 * 4))


def native_move(move: engine.Move, trump: engine.Suit) -> NativeMove:
    target = [move.target] if isinstance(move, Beat) else [move.card] if isinstance(move, Show) else []
    kinds: list[type] = [Attack, Beat, Transfer, Take, Pass, Show, Swap]
    return NativeMove(mask(move.cards, trump), mask(target, trump), kinds.index(type(move)))


def native_table(rules: Rules, seats: int) -> NativeGame:
    """With no cards yet."""
    switches = {name: getattr(rules, name) for name in _RULES}
    return NativeGame(seats=seats, **switches | {"throw_in": SWITCHES["throw_in"].index(rules.throw_in)})


def native_game(position: Position, view: View) -> NativeGame:
    """A position that fits the view, with what the view says has been seen and told."""
    trump, game = position.trump, native_table(position.rules, len(position.hands))
    game.table, game.unbeaten = mask(position.on_table, trump), mask(position.unbeaten, trump)
    game.seen = mask({*view.seen, *position.on_table, *position.deck[-1:]}, trump)
    game.attacker, game.defender, game.laid = position.attacker, position.defender, len(position.table)
    game.taking, game.showed = position.taking, position.showed
    game.passed = sum(1 << seat for seat in position.passed)
    game.discarded, game.deck_size = not position.before_first_discard, len(position.deck)
    for seat, hand in enumerate(position.hands):
        game.hands[seat] = mask(hand, trump)
    for place, card in enumerate(reversed(position.deck)):
        game.deck[place] = bits(trump)[card].bit_length() - 1
    for tell in view.tells:
        game.declined[tell.seat][tell.drawn] |= mask(tell.declined, trump)
    return game


@cache
def stored_weights(name: Name) -> Weights:
    return np.frombuffer(read_weights(name), "<i2").astype(np.int16)


def native_network(name: Name) -> Any:
    return stored_weights(name).ctypes

"""The engine's values as the C code holds them."""

from ctypes import Structure, c_float, c_int, c_uint8, c_uint16, c_uint64
from functools import cache
from typing import Any

from trainer import engine
from trainer.engine import Attack, Beat, Pass, Position, Take, Transfer, View
from trainer.strategy.learned.sight import bits, mask
from trainer.strategy.learned.weights import PARTS, Name, read_weights, unpacked

_RULES = ("transfer", "teams", "several_at_once", "five_at_first", "defender_draws_last")
_BOUT = ("attacker", "defender", "laid", "taking", "passed", "discarded", "safe", "over", "deck_size")


class Move(Structure):
    _fields_ = (("cards", c_uint64), ("target", c_uint64), ("kind", c_int))


class Game(Structure):
    _fields_ = (
        ("hands", c_uint64 * 6),
        *((name, c_uint64) for name in ("table", "unbeaten", "seen")),
        ("declined", c_uint64 * 3 * 6),
        *((name, c_int) for name in ("seats", *_RULES, *_BOUT)),
        ("deck", c_uint8 * 24),
    )


class Inputs(Structure):
    _fields_ = (("rows", c_uint16 * 112 * 4), ("length", c_uint8 * 4), ("stage", c_uint8))


def native_move(move: engine.Move, trump: engine.Suit) -> Move:
    target = [move.target] if isinstance(move, Beat) else []
    kinds: list[type] = [Attack, Beat, Transfer, Take, Pass]
    return Move(mask(move.cards, trump), mask(target, trump), kinds.index(type(move)))


def native_game(position: Position, view: View) -> Game:
    """A position that fits the view, with what the view says has been seen and told."""
    trump = position.trump
    game = Game(
        table=mask(position.on_table, trump),
        unbeaten=mask(position.unbeaten, trump),
        seen=mask({*view.seen, *position.on_table, *position.deck[-1:]}, trump),
        seats=len(position.hands),
        **{name: getattr(position.rules, name) for name in _RULES},
        attacker=position.attacker,
        defender=position.defender,
        laid=len(position.table),
        taking=position.taking,
        passed=sum(1 << seat for seat in position.passed),
        discarded=not position.before_first_discard,
        deck_size=len(position.deck),
    )
    for seat, hand in enumerate(position.hands):
        game.hands[seat] = mask(hand, trump)
    for place, card in enumerate(reversed(position.deck)):
        game.deck[place] = bits(trump)[card].bit_length() - 1
    for tell in view.tells:
        game.declined[tell.seat][tell.drawn] |= mask(tell.declined, trump)
    return game


def stored_weights(name: Name) -> list[float]:
    parts = zip(read_weights(name), PARTS, strict=True)
    return [weight / steps for part, (_, steps) in parts for weight in unpacked(part)]


@cache
def native_network(name: Name) -> Any:
    weights = stored_weights(name)
    return (c_float * len(weights))(*weights)

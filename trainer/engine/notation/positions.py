"""A position, or a game, as a mapping: the one form that lessons, links and the command line share."""

import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from trainer.engine.game import Game
from trainer.engine.message import Message, Unreadable
from trainer.engine.moves import Move
from trainer.engine.notation.cards import read_cards, read_suit, write_cards
from trainer.engine.notation.moves import read_moves
from trainer.engine.notation.piles import Pile, fill, read_pile
from trainer.engine.notation.rules import read_rules, write_rules
from trainer.engine.notation.values import (
    joined,
    quoted,
    read_flag,
    read_list,
    read_mapping,
    read_number,
    within,
)
from trainer.engine.position import Pair, Position
from trainer.engine.possible import check_players, checked
from trainer.engine.rules import Rules

T = TypeVar("T")

KEYS = ("rules", "trump", "hands", "deck", "attacker", "defender", "table", "taking", "passed", "showed")
GAME_KEYS = (*KEYS, "shown", "moves")
_NO_COVER = re.compile(r"[/\\] ?[-–—_]+(?![^ ,])")


def read_position(value: object) -> Position:
    given = read_mapping(value, KEYS)
    for key in ("trump", "hands"):
        if key not in given:
            raise Unreadable(Message("unreadable-missing", key=key))
    rules, trump = _field(given, "rules", read_rules), _field(given, "trump", read_suit)
    table = _field(given, "table", _read_table)
    piles = _read_hands(given["hands"], rules)
    on_table = [card for pair in table for card in pair if card]
    hands, deck = fill(piles, _field(given, "deck", read_pile), on_table, trump, rules.pack)
    setup = Position(rules, trump, hands, deck, table=table)
    attacker = _field(given, "attacker", read_number, 0)
    left = setup.left_of(attacker)
    return checked(
        setup._replace(
            attacker=attacker,
            defender=_field(
                given, "defender", read_number, (attacker + 1) % len(hands) if left is None else left
            ),
            taking=_field(given, "taking", read_flag, False),
            passed=_field(given, "passed", _read_seats),
            showed=_field(given, "showed", read_flag, False),
        )
    )


def read_question(value: object) -> tuple[Game, tuple[Move, ...]]:
    """A game at its start, and the moves that are yet to be tried on it."""
    given = read_mapping(value, GAME_KEYS)
    start = read_position({key: item for key, item in given.items() if key in KEYS})
    return Game.of(start, shown=_field(given, "shown", read_cards)), _field(given, "moves", read_moves)


def read_game(value: object) -> Game:
    """A position with its `moves` played. Raises `IllegalMove` at the first that is refused."""
    game, moves = read_question(value)
    for index, move in enumerate(moves):
        with within("moves", index):
            game = game.play(move)
    return game


def write_position(position: Position) -> dict[str, Any]:
    """Every key and every switch."""
    return {
        "rules": write_rules(position.rules),
        "trump": position.trump.letter,
        "hands": [write_cards(hand) for hand in position.hands],
        "deck": write_cards(position.deck),
        "attacker": position.attacker,
        "defender": position.defender,
        "table": " ".join(map(str, position.table)),
        "taking": position.taking,
        "passed": sorted(position.passed),
        "showed": position.showed,
    }


def write_game(game: Game) -> dict[str, Any]:
    """The short form for people: the start and the moves, with every default left out."""
    start, rules = game.start, game.start.rules
    written = write_position(start) | {"shown": write_cards(game.shown), "moves": list(map(str, game.moves))}
    written["rules"] = {"variant": rules.variant, **rules.house_rules} if rules.house_rules else rules.variant
    defaults = {"rules": "podkidnoy", "defender": start.left_of(start.attacker)}
    return {
        key: item for key, item in written.items() if (item != defaults[key] if key in defaults else item)
    }


def _field(given: Mapping[str, object], key: str, read: Callable[[object], T], default: object = None) -> T:
    with within(key):
        return read(given.get(key, default))


def _read_hands(value: object, rules: Rules) -> list[Pile]:
    if not isinstance(value, list | tuple):
        raise Unreadable(Message("unreadable-hands"), ("hands",))
    check_players(rules, len(value))
    piles = []
    for seat, hand in enumerate(value):
        with within("hands", seat):
            piles.append(read_pile(hand))
    return piles


def _read_seats(value: object) -> frozenset[int]:
    return frozenset(map(read_number, read_list(joined(value), "[, ]")))


def _read_table(value: object) -> tuple[Pair, ...]:
    text = joined(value)
    first, *covered = map(read_cards, re.split(r"[/\\]", _NO_COVER.sub("", text)))
    pairs = list(map(Pair, first))
    for cards in covered:
        if not cards or not pairs or pairs[-1].cover:
            raise Unreadable(Message("unreadable-table", text=quoted(text.upper())))
        pairs[-1:] = [Pair(pairs[-1].attack, cards[0]), *map(Pair, cards[1:])]
    return tuple(pairs)

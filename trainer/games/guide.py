"""The guide in a first game. It advises only plain play: the smallest card that will do.

Its advice depends on the position, so it still holds if the learner has played otherwise. It explains each
point the first time, names the move early in the game, and after that advises only when asked.
"""

from collections import Counter
from enum import StrEnum, auto
from typing import NamedTuple

from trainer.engine import Attack, Beat, Card, Game, Message, Move, Pass, Position, Rank, Take, legal_moves
from trainer.language import Words
from trainer.strategy.simple import cheapest_move

NAMED_MOVES = 8  # this many first moves are named, even if their point was explained before


class Point(StrEnum):
    """The basic idea that a decision illustrates."""

    LEAD = auto()  # the first of the game
    LEAD_AFTER_DEFENCE = auto()
    LEAD_AFTER_TAKE = auto()
    BEAT = auto()  # in suit
    TRUMP = auto()  # a plain card
    OVERTRUMP = auto()
    TAKE = auto()
    THROW_IN = auto()
    THROW_AFTER_TAKE = auto()
    KEEP_STRONG = auto()  # only a trump or an ace could be thrown in


class Deviation(StrEnum):
    """A departure from plain play that the guide comments on."""

    TOOK = auto()  # though a plain card would beat it
    SPENT_TRUMP = auto()
    LED_HIGH = auto()


class Guidance(NamedTuple):
    move: Move
    point: Point
    explained: Words  # the move with its reason
    unasked: Words  # shown without a hint: the explanation, the move alone, or nothing


def plain_move(position: Position) -> Move:
    """The smallest card that will do. While the deck lasts, neither a trump nor an ace is thrown in."""
    move = cheapest_move(position)
    is_thrown_in = isinstance(move, Attack) and position.table
    return Pass() if is_thrown_in and position.deck and move.cards[0].rank is Rank.ACE else move


def guidance(game: Game) -> Guidance:
    """For the seat on turn, at a table of two with the usual rules."""
    position, now = game.position, len(game.moves)
    assert position.turn is not None
    move, point = plain_move(position), point_at(game, now)
    earlier = [point_at(game, index) for index in decisions(game, position.turn)]
    explained = _explained(position, move, point)
    if point not in earlier:
        return Guidance(move, point, explained, explained)
    brief = Message("guide-brief", point=point, cards=move.cards)
    return Guidance(move, point, explained, brief if len(earlier) < NAMED_MOVES else "")


def guide_line(game: Game, seat: int) -> Message:
    """The line above the table: a comment if the last move deviated, or else the stage of the game."""
    position, made = game.position, decisions(game, seat)
    if (
        made
        and not position.over
        and (deviation := _deviation(game.positions[made[-1]], game.moves[made[-1]]))
    ):
        return Message(
            "guide-deviated", deviation=deviation, cards=plain_move(game.positions[made[-1]]).cards
        )
    stages = {
        "over": position.over,
        "ending": not position.deck,
        "own": len(made) >= NAMED_MOVES,
        "drawn": position.deck != game.start.deck,
        "start": True,
    }
    return Message("guide-stage", stage=next(filter(stages.get, stages)), suit=position.trump)


def commonest_deviation(game: Game, seat: int) -> Deviation | None:
    deviations = (_deviation(game.positions[index], game.moves[index]) for index in decisions(game, seat))
    counts = Counter(filter(None, deviations))
    return max(counts, key=counts.__getitem__, default=None)


def decisions(game: Game, seat: int) -> list[int]:
    """The indices of the moves that the player chose. A forced pass is automatic, but a take never is."""
    return [
        index
        for index, position in enumerate(game.positions[:-1])
        if position.turn == seat == game.actor(index) and index not in game.made_for
        if position.defending or any(move.cards for move in legal_moves(position))
    ]


def point_at(game: Game, index: int) -> Point:
    position = game.positions[index]
    move = plain_move(position)
    if not position.table:
        if index == 0:
            return Point.LEAD
        return Point.LEAD_AFTER_TAKE if game.positions[index - 1].taking else Point.LEAD_AFTER_DEFENCE
    if isinstance(move, Beat):
        if move.card.suit is not position.trump:
            return Point.BEAT
        return Point.OVERTRUMP if move.target.suit is position.trump else Point.TRUMP
    if position.defending:
        return Point.TAKE
    if not move.cards:
        return Point.KEEP_STRONG
    return Point.THROW_AFTER_TAKE if position.taking else Point.THROW_IN


def _explained(position: Position, move: Move, point: Point) -> Message:
    card = move.cards[0] if move.cards else None
    other: Card | None
    if position.defending:
        other = position.unbeaten[0]
    else:
        other = next((each for each in position.on_table if card and each.rank == card.rank), None)
    return Message(
        "guide-explained",
        point=point,
        cards=move.cards,
        other=other or "",
        suit=other.suit if other else position.trump,
    )


def _deviation(position: Position, move: Move) -> Deviation | None:
    plain = plain_move(position)
    if not plain.cards or plain.cards[0].suit is position.trump:
        return None
    if isinstance(move, Take):
        return Deviation.TOOK if isinstance(plain, Beat) and len(position.unbeaten) == 1 else None
    if not (position.deck and move.cards):  # in the ending, a strong card may well be the best
        return None
    if move.cards[0].suit is position.trump:
        return Deviation.SPENT_TRUMP
    return (
        Deviation.LED_HIGH
        if not position.table and move.cards[0].rank >= Rank.QUEEN > plain.cards[0].rank
        else None
    )

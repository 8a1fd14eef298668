"""A beginner's review: three sentences, and one move to try again."""

from collections.abc import Sequence
from dataclasses import replace

from trainer.art import Style, cards_svg
from trainer.engine import Beat, Message, Pair
from trainer.games import Record, TurningPoint, decisions, plain_move
from trainer.screens.blocks import Content, Tile
from trainer.screens.layout import box, tiles
from trainer.screens.pages.review.chances import what_decided
from trainer.screens.pages.review.reviewed_game import ReviewedGame
from trainer.screens.visit import Visit

_FIRST_GAMES = 3


def is_beginners(visit: Visit, subject: ReviewedGame) -> bool:
    """Whether this is the learner's own game, and they have played only a few."""
    return bool(subject.key) and len(visit.learner.games(_FIRST_GAMES + 1)) <= _FIRST_GAMES


def to_retry(record: Record, points: Sequence[TurningPoint]) -> TurningPoint | None:
    """The costliest mistake. A move of the taught basic strategy counts only if it provably lost."""
    for point in points:
        if _lost_the_game(record, point) or point.move != plain_move(point.before.position):
            return point
    return None


def in_brief(subject: ReviewedGame, points: Sequence[TurningPoint], onward: Tile, style: Style) -> Content:
    record, point = subject.record, to_retry(subject.record, points)
    third, links = Message("review-brief-nothing"), [replace(onward, primary=not point)]
    if point:
        case = "proven" if _lost_the_game(record, point) else "other"
        third = Message("review-brief-move", case=case, move=point.move_phrase)
        again = subject.link(moment=points.index(point) + 1, view="again")
        links.insert(
            0, Tile(Message("review-brief-retry"), again, picture=move_svg(point, style), primary=True)
        )
    sentences = _how_it_ended(record), _why(record, point), third
    return box(".dt-brief", box("ol", *(box("li", each) for each in sentences)), tiles(links))


def move_svg(point: TurningPoint, style: Style) -> str:
    move, table = point.move, point.before.position.table
    return cards_svg(
        [Pair(move.target, move.card)] if isinstance(move, Beat) else move.cards or table[-1:], style
    )


def _lost_the_game(record: Record, point: TurningPoint) -> bool:
    verdict = point.mistake.verdict
    return record.seat in record.losers and verdict.proven and verdict.cost == 1


def _why(record: Record, point: TurningPoint | None) -> Message:
    """A player who followed the basic strategy is told so, not that they were lucky or careless."""
    game = record.game
    made = decisions(game, record.seat)
    plain = made and not point and all(game.moves[at] == plain_move(game.positions[at]) for at in made)
    return Message("review-brief-why", case="plain" if plain else what_decided(record))


def _how_it_ended(record: Record) -> Message:
    case = "lost" if record.seat in record.losers else "won" if record.losers else "drawn"
    return Message("review-brief-end", case=case if record.game.position.over else "stopped")

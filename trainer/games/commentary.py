"""The caption shown after the moves have played: the task, a refusal, a hint, or the result."""

from typing import Literal, NamedTuple

from trainer.course import HINT_STEPS
from trainer.engine import Cards, Message, Move, Pass, Position, Show, Transfer, Who, legal_moves, refusal
from trainer.games.guide import guidance
from trainer.games.match import Match
from trainer.games.narration import Moment, first_move, recent_moments
from trainer.games.table import Table
from trainer.language import Words, result
from trainer.language.advice import hint_steps
from trainer.strategy import hint


class Comment(NamedTuple):
    tone: Literal["neutral", "hint", "right", "wrong"]
    words: Words
    lit: Cards = ()
    rule: str | None = None  # the reason for a refusal


def comment(table: Table, seat: int | None, tried: Move | None = None, hint_step: int = 0) -> Comment:
    """The caption for this seat. `tried` and `hint_step` are private to it."""
    match = table.match
    assert match
    position, guided = match.game.position, table.kind == "guided"
    if match.over:
        return _ending(table, match, seat)
    if seat is not None and seat not in table.people:
        return Comment("neutral", Message("friends-you-are-away"))
    if seat is not None and table.alone and match.is_out(seat):
        return Comment("right", Message("play-out-in-a-team" if match.series.teams else "play-out"))
    if seat is None or not may_move(table, seat):
        waiting = Message("friends-waiting", seat=Who(position.turn or 0), early=False)
        return Comment("neutral", (_latest(table, match, seat), waiting))
    if tried and (refused := refusal(position, tried.made_by(seat))):
        return Comment("wrong", refused.message, _playable(position) if guided else (), refused.reason.value)
    if seat != position.turn:
        return _out_of_turn(table, match, seat, hint_step)
    if guided:
        return _guided(table, match, seat, asked=hint_step > 0)
    if hint_step and table.settings.hints:
        advice = hint(match.game)
        lit = ((), advice.cards, advice.move.cards)[hint_step - 1]
        return Comment("hint", hint_steps(advice)[hint_step - 1], lit)
    # With several people at the table, the "hint" colour marks whose turn it is.
    return Comment("neutral" if table.alone else "hint", (_latest(table, match, seat), _task(position)))


def may_move(table: Table, seat: int) -> bool:
    """Whether the seat may move, in or out of turn. It uses only public facts, so it reveals no hand."""
    match = table.match
    assert match
    position = match.game.position
    if not table.playing or seat not in table.people or match.is_out(seat):
        return False
    may_add = bool(position.table) and seat in position.throwers and seat not in position.passed
    return seat == position.turn or (position.rules.no_waiting and may_add)


def next_hint(hint_step: int) -> int:
    return min(hint_step + 1, HINT_STEPS)


def _guided(table: Table, match: Match, seat: int, asked: bool) -> Comment:
    told, latest = guidance(match.game), _latest(table, match, seat)
    if words := told.explained if asked else told.unasked:
        return Comment("hint", (latest, words), told.move.cards)
    return Comment("neutral", (latest, _task(match.game.position)))


def _out_of_turn(table: Table, match: Match, seat: int, hint_step: int) -> Comment:
    position, latest = match.game.position, _latest(table, match, seat)
    if hint_step:
        return Comment("hint", (latest, Message("play-hint-early")))
    if table.alone:
        return Comment("neutral", (latest, Message("play-task-early")))
    waiting = Message("friends-waiting", seat=Who(position.turn or 0), early=True)
    return Comment("hint", (latest, waiting if position.defending else _task(position)))


def _playable(position: Position) -> Cards:
    return tuple(sorted({card for move in legal_moves(position) for card in move.cards}))


def _latest(table: Table, match: Match, seat: int | None) -> Words:
    """The last thing that happened. Who went first, and why, stays up until a person has moved."""
    if match.news_from == len(match.game.moves):
        return Message("play-undone") if table.alone and not match.held_back else ""
    told = recent_moments(table, seat)
    latest = told[-1].words if told else ""
    if match.news_from is None and match.redeals is not None and match.game.moves:
        return first_move(match), latest
    if timeouts := _timeouts(table, match, seat):
        return *timeouts, latest
    return latest if table.kind == "guided" else (_lead_up(match, told), latest)


def _timeouts(table: Table, match: Match, viewer: int | None) -> list[Message]:
    """Messages about timeouts. Others see one when it happens, and the player until their next move."""
    first = match.news_from
    just_now = match.game.actor(first) if first is not None and first in match.game.made_for else None
    return [
        Message("friends-timed-out", seat=Who(seat))
        for seat, chair in enumerate(match.series.players)
        if seat in (viewer, just_now) and table.players[chair].timeouts
    ]


def _lead_up(match: Match, told: list[Moment]) -> Words:
    """Context for the last moment: the move before a pass, or how the previous bout ended."""
    if len(told) < 2 or not match.game.position.table:
        return ""
    if isinstance(match.game.moves[-1], Pass):
        return told[-2].words
    return next((moment.words for moment in reversed(told) if not moment.position.table), "")


def _task(position: Position) -> Message:
    """What the seat on turn has to do. It names the kinds of legal move, but not the cards."""
    defender = Who(position.defender)
    if not position.table:
        return Message("play-task-lead", seat=defender)
    if position.defending:
        transfer = any(isinstance(move, Transfer | Show) for move in legal_moves(position))
        return Message("play-task-defend", cards=position.unbeaten, transfer=transfer)
    return Message("play-task-throw", taking=position.taking, seat=defender)


def _ending(table: Table, match: Match, seat: int | None) -> Comment:
    hung = match.game.epaulettes
    epaulettes = Message("told-epaulettes", seat=Who(hung.seat), cards=hung.cards) if hung else ""
    if seat is None:
        return Comment("neutral", (_result(match), epaulettes))
    if not (match.played_by(seat) or table.kind == "tournament"):
        return Comment("neutral", Message("friends-not-counted"))
    safe = bool(match.losers) and seat not in match.losers
    own = _unlabelled_result(match, safe) if table.in_class else _own_result(match, seat)
    words = own, epaulettes, _what_next(table, match, seat)
    return Comment("right" if safe else "neutral", words)


def _result(match: Match) -> Message:
    if match.resigned is None:
        return result(match.game.position)
    return Message("friends-forfeit" if match.forfeited else "friends-resigned", seat=Who(match.resigned))


def _unlabelled_result(match: Match, safe: bool) -> Message:
    """In a class nobody is called the durak."""
    has_won = safe and (len(match.seats) == 2 or match.series.teams)
    return Message("play-end-won", why=_result(match)) if has_won else _result(match)


def _own_result(match: Match, seat: int) -> Message:
    position, lost = match.game.position, seat in match.losers
    if seat == match.resigned:
        return Message("play-end-given-up")
    if match.durak is None:
        return Message("play-end-draw")
    if match.resigned is not None or match.series.teams or not position.in_game:
        among_several = match.resigned is not None and len(match.seats) > 2 and not match.series.teams
        return _result(match) if lost or among_several else Message("play-end-won", why=_result(match))
    if lost:
        return Message("play-end-durak", count=len(position.hands[seat]))
    return Message("play-end-safe", players=len(match.seats), seat=Who(match.durak))


def _what_next(table: Table, match: Match, seat: int) -> Words:
    players, lost = len(match.seats), seat in match.losers
    if not match.series.elimination:
        case = "lost" if lost else "guided" if table.kind == "guided" else "other"
        return Message("play-next-single", case=case) if table.alone else ""
    if match.durak is None:
        return Message("play-next-replayed")
    if lost:
        return Message("play-next-you-leave", place=players)
    return Message("play-next-they-leave", left=players - 1)

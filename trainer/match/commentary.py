"""What the learner is told once the table is at rest: what to do, why not, a hint, or how it ended."""

from typing import Literal, NamedTuple

from trainer.engine import Cards, Message, Pass, Position, Show, Transfer, Who, legal_moves
from trainer.language import Words, result
from trainer.language.advice import hint_steps, plain_advice
from trainer.match.match import Match, Stage
from trainer.match.story import Moment, first_move, news
from trainer.strategy import hint


class Comment(NamedTuple):
    tone: Literal["neutral", "hint", "right", "wrong"]
    words: Words
    lit: Cards = ()
    rule: str | None = None  # the reason for a refusal


def comment(match: Match) -> Comment:
    if match.stage is Stage.OVER:
        safe = match.durak is not None and not match.lost
        return Comment(
            "right" if safe else "neutral", (_result(match), _epaulettes(match), _what_next(match))
        )
    if match.stage is Stage.OUT:
        return Comment("right", Message("play-out-in-a-team" if match.series.teams else "play-out"))
    if refused := match.refused:
        return Comment("wrong", refused.message, _playable(match), refused.reason.value)
    if match.out_of_turn:
        early = Message("play-hint-early" if match.hint_step else "play-task-early")
        return Comment("hint" if match.hint_step else "neutral", (_latest(match), early))
    if match.hint_step:
        advice = hint(match.game, plain=match.guided)
        lit = ((), advice.cards, advice.move.cards)[match.hint_step - 1]
        return Comment("hint", hint_steps(advice)[match.hint_step - 1], lit)
    if not match.guided:
        return Comment("neutral", (_latest(match), task(match.game.position)))
    advice = hint(match.game, plain=True)
    if match.led:
        return Comment("hint", (_latest(match), plain_advice(advice)), _playable(match))
    return Comment("hint", (_latest(match), task(match.game.position), hint_steps(advice).idea))


def _playable(match: Match) -> Cards:
    if not match.guided:
        return ()
    return tuple(sorted({card for move in legal_moves(match.game.position) for card in move.cards}))


def _latest(match: Match) -> Words:
    """The last thing that happened. Who went first, and why, stays up until the learner has moved."""
    if match.shown_from == len(match.game.moves):
        return "" if match.held_back else Message("play-undone")
    told = news(match)
    latest = told[-1].words if told else ""
    dealt = match.shown_from is None and match.redeals is not None
    if dealt and match.game.moves:
        return first_move(match), latest
    return latest if match.guided else (_lead_up(match, told), latest)


def _lead_up(match: Match, told: list[Moment]) -> Words:
    """What the last moment makes no sense without: the move passed on, or how the last bout ended."""
    if len(told) < 2 or not match.game.position.table:
        return ""
    if isinstance(match.game.moves[-1], Pass):
        return told[-2].words
    return next((moment.words for moment in reversed(told) if not moment.position.table), "")


def task(position: Position) -> Message:
    """It names the kinds of move that the rules allow here, never the cards that make them."""
    defender = Who(position.defender)
    if not position.table:
        return Message("play-task-lead", seat=defender)
    if position.defending:
        transfer = any(isinstance(move, Transfer | Show) for move in legal_moves(position))
        return Message("play-task-defend", cards=position.unbeaten, transfer=transfer)
    return Message("play-task-throw", taking=position.taking, seat=defender)


def _result(match: Match) -> Message:
    if match.given_up:
        return Message("play-end-given-up")
    if match.durak is None:
        return Message("play-end-draw")
    if match.series.teams or not match.game.position.in_game:
        why = result(match.game.position)
        return why if match.lost else Message("play-end-won", why=why)
    if match.lost:
        return Message("play-end-durak", count=len(match.game.position.hands[match.seat]))
    return Message("play-end-safe", players=len(match.series.players), seat=Who(match.durak))


def _epaulettes(match: Match) -> Words:
    hung = match.game.epaulettes
    return Message("told-epaulettes", seat=Who(hung.seat), cards=hung.cards) if hung else ""


def _what_next(match: Match) -> Message:
    players, lost = len(match.series.players), match.lost
    if not match.series.elimination:
        case = "guided" if match.guided else "lost" if lost else "other"
        return Message("play-next-single", case=case)
    if match.durak is None:
        return Message("play-next-replayed")
    if lost:
        return Message("play-next-you-leave", place=players)
    return Message("play-next-they-leave", left=players - 1)

"""What the engine says of a position under the rules that it carries."""

from dataclasses import dataclass, replace

from trainer.course.questions.legality import ruling
from trainer.engine import (
    Attack,
    Impossible,
    Message,
    Move,
    Position,
    Who,
    checked,
    draws,
    end_bout,
    lowest_trump,
)
from trainer.language import Words

IMPOSSIBLE = Message("referee-impossible")


@dataclass(frozen=True, slots=True)
class Finding:
    answer: Words  # two tables differ exactly when this does
    why: Words
    topic: str  # opens the rules page at the rule
    allowed: bool | None = None  # for a move
    seat: int | None = None  # whom the answer names


def impossible(error: Impossible, topic: str) -> Finding:
    return Finding(IMPOSSIBLE, (error.message, Message("referee-count-again")), topic)


def on_move(seat: int, move: Move, position: Position) -> Finding:
    """Whether a seat may make the move when its turn comes."""
    try:
        position = checked(position)
    except Impossible as error:
        return impossible(error, "limit_count")
    throwers = position.throwers
    if isinstance(move, Attack) and position.table and not position.defending:
        if seat not in throwers:
            why = Message("referee-not-a-thrower", seat=Who(seat), who=position.rules.throw_in)
            return Finding(
                Message("referee-answer-move", move="throw", allowed=False), why, "throwers", False
            )
        position = position._replace(passed=frozenset(throwers[: throwers.index(seat)]))
    allowed, why, slip = ruling(position, move)
    kind = "throw" if isinstance(move, Attack) and position.table else type(move).__name__.lower()
    return Finding(Message("referee-answer-move", move=kind, allowed=allowed), why, slip, allowed)


def on_drawing(position: Position) -> Finding:
    drawn = draws(position)
    if not drawn:
        why = Message("referee-why-no-drawing", deck=bool(position.deck))
        return Finding(Message("referee-answer-nobody-draws"), why, "draw_count")
    first, *others = drawn
    answer = Message("referee-answer-draws", seat=_named(position, first))
    then = Message("referee-answer-then", seats=tuple(map(Who, others))) if others else ""
    shares = tuple(
        Message("referee-why-share", seat=Who(seat), count=len(cards), trump=position.face_up in cards)
        for seat, cards in drawn.items()
    )
    return Finding((answer, then), shares, "draw_order", seat=first)


def on_first_lead(position: Position) -> Finding:
    if lowest := lowest_trump(position.hands, position.trump):
        answer = Message("referee-answer-starts", card=lowest[0])
        return Finding(answer, Message("referee-why-starts"), "first_move")
    return Finding(Message("referee-answer-redeal"), Message("referee-why-redeal"), "redeal")


def on_next_lead(position: Position) -> Finding:
    after = end_bout(position)
    if after.over:
        result = on_result(position)
        return replace(result, answer=Message("referee-answer-over"), why=(result.why, _outcome(after)))
    case = "took" if position.taking else "beat" if after.attacker == position.defender else "out"
    why = Message("why-next-lead", case=case, defender=Who(position.defender), leader=Who(after.attacker))
    return Finding(
        Message("referee-answer-leads", seat=_named(position, after.attacker)),
        (why, Message("referee-why-target", seat=Who(after.defender))),
        "take" if position.taking else "next-lead",
        seat=after.attacker,
    )


def on_result(position: Position) -> Finding:
    if position.defending:
        why = Message("referee-why-unanswered", seat=Who(position.defender))
        return Finding(Message("referee-answer-not-yet"), why, "last-card", seat=position.defender)
    after = end_bout(position)
    case = "on" if not after.over else "draw" if after.durak is None else "durak"
    why = Message("why-loses", case=case, holders=tuple(map(Who, after.in_game)), drew=False)
    if position.deck:  # who ends up with them depends on counts that were not asked for
        why = Message("referee-why-deck-left")
    loser = "" if after.durak is None else _named(position, after.durak)
    answer = Message("referee-answer-result", case=case, seat=loser)
    return Finding(answer, why, "last-card" if case == "draw" else "going_out", seat=after.durak)


def _outcome(after: Position) -> Words:
    return "" if after.durak is None else Message("referee-why-durak", seat=Who(after.durak))


def _named(position: Position, seat: int) -> Message:
    """The animal with its place, since nobody at a real table is called Fox."""
    place = {position.attacker: "attacker", position.defender: "defender"}.get(seat, "other")
    return Message("referee-named", seat=Who(seat), place=place)

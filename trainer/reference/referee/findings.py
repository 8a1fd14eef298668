"""What the engine says of a position under the rules that it carries."""

from dataclasses import dataclass, replace

from trainer.course.questions.legality import ruling
from trainer.course.questions.seats import why_it_ends, why_next_lead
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
    five_of_a_suit,
    lead_after,
    lowest_trump,
)
from trainer.language import Words, result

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
    if position.rules.teams and len(position.hands) < 4:  # whoever was not mentioned is out of it
        position = position._replace(hands=(*position.hands, (), ())[:4])
    try:
        position = checked(position)
    except Impossible as error:
        return impossible(error, "limit_count")
    allowed, why, slip = ruling(position, move.made_by(seat), waits=True)
    if why.id == "refused-not-a-thrower":
        slip = "teams" if why.args["case"] == "partner" else "throwers"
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


def on_later_lead(position: Position) -> Finding:
    """Of a game after one that the defender's seat lost."""
    leader = lead_after(position.rules, len(position.hands), position.defender)
    if leader is None:
        return on_first_lead(position)
    answer = Message("referee-answer-by-durak", custom=position.rules.next_lead)
    return Finding(answer, Message("referee-why-by-durak"), "next-game")


def on_five_of_a_suit(position: Position) -> Finding:
    if position.rules.redeal_on_five and any(map(five_of_a_suit, position.hands)):
        return Finding(Message("referee-answer-redeal"), Message("referee-why-five"), "redeal-on-five")
    return on_first_lead(position)


def on_first_lead(position: Position) -> Finding:
    if lowest := lowest_trump(position.hands, position.trump):
        answer = Message("referee-answer-starts", card=lowest[0])
        return Finding(answer, Message("referee-why-starts"), "first_move")
    return Finding(Message("referee-answer-redeal"), Message("referee-why-redeal"), "redeal")


def on_next_lead(position: Position) -> Finding:
    after = end_bout(position)
    if after.over:
        ended = on_result(position)
        return replace(ended, answer=Message("referee-answer-over"), why=(ended.why, _outcome(after)))
    why = why_next_lead(position, after)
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
    case, told = why_it_ends(after, drew=False)
    # With a deck, who ends up with cards depends on counts that were not asked for.
    if position.deck:
        told = Message("referee-why-deck-left")
    loser = "" if after.durak is None else _named(position, after.durak)
    answer = Message("referee-answer-result", case=case, seat=loser)
    if len(after.losers) > 1:
        answer = Message("referee-answer-team", seats=tuple(map(Who, after.losers)))
    return Finding(answer, told, "last-card" if not after.in_game else "going_out", seat=after.durak)


def _outcome(after: Position) -> Words:
    if after.durak is None or not after.in_game:
        return ""
    return result(after) if after.rules.teams else Message("referee-why-durak", seat=Who(after.durak))


def _named(position: Position, seat: int) -> Message:
    """The animal with its place, since nobody at a real table is called Fox."""
    place = {position.attacker: "attacker", position.defender: "defender"}.get(seat, "other")
    return Message("referee-named", seat=Who(seat), place=place)

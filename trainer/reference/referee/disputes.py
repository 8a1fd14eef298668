"""Common disputes. Each is only a position, which the engine judges under the user's rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from trainer.art import role
from trainer.engine import (
    Message,
    Move,
    Position,
    Reason,
    Rules,
    Show,
    Transfer,
    Who,
    by_cost,
    read_move,
    read_position,
)
from trainer.language import Words
from trainer.reference.referee.case import DEFENDER, Case, CaseFacts, ShownCards, note
from trainer.reference.referee.findings import (
    Finding,
    judge_drawing,
    judge_next_lead,
    judge_result,
    judge_seat_move,
    seated,
)
from trainer.reference.referee.interview import Interviewer, InterviewOption
from trainer.reference.referee.moves import with_transfers


@dataclass(frozen=True, slots=True)
class Dispute:
    """Hearts are trumps, Hare attacks Fox, and the pack has 36 cards at least."""

    hands: str  # by seat, split at commas
    table: str
    about: str | Callable[[Position], Finding]  # a move by `seat`, or a judge
    seat: int = DEFENDER
    deck: str = ""
    taking: bool = False
    topic: str = ""  # a rule that is more to the point than the move's own
    customs: tuple[str, ...] = ()


_FIVE_BEATEN = "6S/7S 6C/7C 6D/8D 7D/9D 8S/9S"
DISPUTES = {
    "other-suit": Dispute("3, AC 7D 9D", "6S", "beat 6S with AC"),
    "small-trump": Dispute("3, 6H 7D 9C", "AS", "beat AS with 6H"),
    "follow-suit": Dispute("3, KS 7H 9C", "10S", "beat 10S with 7H", topic="free-choice"),
    "take-anyway": Dispute("3, KS 7H 9C", "10S", "take", topic="free-choice"),
    "first-card": Dispute(
        "6H 8S 9C JD QS AC, 6", "", "attack 8S", 0, "rest 10H", topic="any-lead", customs=("under-the-durak",)
    ),
    "two-at-once": Dispute("7S 7C JD KC, 4", "", "attack 7S 7C", 0, topic="lead"),
    "cover-rank": Dispute("QD 9C AC, 3", "7S/QS", "attack QD", 0),
    "across": Dispute("3, 3, 4, 7D 10C KS", "7S/9S", "attack 7D", 3, topic="throwers", customs=("teams",)),
    "no-waiting": Dispute("7D 10C KS, 4", "7S", "attack 7D", 0, topic="turns", customs=("no-waiting",)),
    "after-take": Dispute("JD 8C KS, 4", "JS", "attack JD", 0, taking=True, topic="after-take"),
    "short-hand": Dispute("8D 10C KS, 2", "8S 8C", "attack 8D", 0, taking=True, topic="limit-hand"),
    "seventh-card": Dispute("9C KS, 2", f"{_FIVE_BEATEN} 8C/10C", "attack 9C", 0, topic="limit-six"),
    "first-bout": Dispute("9C, 1", _FIVE_BEATEN, "attack 9C", 0, "rest 10H", topic="limit-five"),
    "late-transfer": Dispute("3, 8D JC KS, 5", "8S/10S 8C", "transfer 8D"),
    "short-transfer": Dispute("3, 8D JC KS, 1", "8S", "transfer 8D"),
    "early-transfer": Dispute(
        "5, 8D 6C 10C JC KS AD, 6", "8S", "transfer 8D", deck="rest 10H", topic="transfer-early"
    ),
    "trump-transfer": Dispute(
        "3, 8H JC KD, 4", "8S", "transfer 8H", topic="transfer-trump", customs=("showing",)
    ),
    "show-trump": Dispute("3, 8H JC KD, 1", "8S", "show 8H", topic="showing", customs=("showing",)),
    "swap-six": Dispute(
        "6H 8S 9C JD QS AC, 6", "", "swap", 0, "rest AH", topic="swap-trump", customs=("swap",)
    ),
    "last-trump": Dispute("5, 4, 5, 6", "7S/9S 7C/JC", judge_drawing, deck="+1 AH", customs=("swap",)),
    "after-taking": Dispute("5, 6, 6, 6", "KS", judge_next_lead, deck="+6 10H", taking=True),
    "last-card": Dispute("0, 0", "QS/7H", judge_result, customs=("no-draws",)),
}


def dispute_title(id: str) -> Message:
    return Message(f"referee-dispute-{id}")


def dispute(interviewer: Interviewer) -> Case:
    options = (InterviewOption(id, dispute_title(id)) for id in DISPUTES)
    found = DISPUTES[interviewer.ask("about", Message("referee-disputes"), options).key]
    setup = {"hands": found.hands.split(", "), "table": found.table, "deck": found.deck}
    rules = replace(interviewer.rules, pack=max(interviewer.rules.pack, Rules().pack))
    position = read_position(setup | {"rules": {"pack": rules.pack}, "trump": "H", "taking": found.taking})
    notes = [note("pack", pack=rules.pack)] if rules != interviewer.rules else []
    if not isinstance(found.about, str):
        position = seated(position._replace(rules=rules))
        return Case(position, found.about, _exhibit(position, notes), found.customs, fixed=("teams",))
    move = read_move(found.about)
    position = position._replace(rules=with_transfers(rules) if isinstance(move, Transfer | Show) else rules)
    exhibit = _exhibit(position, notes, found.seat, move)
    return Case(position, partial(_judge, found, move), exhibit, found.customs)


def _judge(found: Dispute, move: Move, position: Position) -> Finding:
    finding = judge_seat_move(found.seat, move, position)
    moot = finding.topic in (Reason.NO_THROW_INS, "teams")  # if throwing in is forbidden, cite that rule
    return finding if moot or not found.topic else replace(finding, topic=found.topic)


def _exhibit(position: Position, notes: list[Message], actor: int = 0, move: Move | None = None) -> CaseFacts:
    seats: dict[int, list[Words]] = {}
    for seat, hand in enumerate(position.hands):
        doing = role(position, seat)
        seats[seat] = [Message(f"table-role-{doing}", seat=Who(seat))] if doing else []
        seats[seat].append(note("holds", count=len(hand), more=False))
    piles = [ShownCards(note("match"), position.table)] if position.table else []
    if move:
        kept = by_cost(set(position.hands[actor]).difference(move.cards), position.trump)
        played = (
            ShownCards(note("played", seat=Who(actor)), move.cards),
            ShownCards(note("hand", seat=Who(actor)), kept, True),
        )
        piles += [laid for laid in played if laid.cards]
    elif position.face_up:
        piles.append(
            ShownCards(note("deck", count=len(position.deck), more=False), (None, position.face_up), True)
        )
    if not position.deck:
        notes.append(note("deck", count=0, more=False))
    elif move and position.before_first_discard:
        notes.append(note("discard", empty=True))
    return CaseFacts(seats, piles, position.trump, notes)

"""The questions about beating and transferring. Each stops once no answer could change the verdict."""

from dataclasses import replace
from functools import partial

from trainer.engine import (
    HAND_SIZE,
    Beat,
    Card,
    Message,
    Pair,
    Position,
    Reason,
    Rules,
    Show,
    Transfer,
    lay_move,
    pack,
)
from trainer.engine.notation.piles import Pile
from trainer.language import Words
from trainer.reference.referee.case import (
    DEFENDER,
    NEIGHBOUR,
    Case,
    CaseFacts,
    ShownCards,
    beaten_pair,
    build_position,
    note,
    other_suit,
)
from trainer.reference.referee.findings import Finding, judge_seat_move
from trainer.reference.referee.interview import Interviewer, InterviewOption


def beat(interviewer: Interviewer) -> Case:
    target = interviewer.card("target", Message("referee-ask-target"))
    card = interviewer.card("card", Message("referee-ask-cover", target=target), but=target)
    trump = interviewer.trump() if card.suit is not target.suit else None
    position = build_position(
        interviewer.rules, [[1], [card]], [Pair(target)], trump=trump or other_suit(card.suit)
    )
    exhibit = CaseFacts(
        piles=[ShownCards(note("on", card=card, target=target), (Pair(target, card),))], trump=trump
    )
    return Case(position, partial(judge_seat_move, DEFENDER, Beat(target, card)), exhibit)


def transfer(interviewer: Interviewer) -> Case:
    rules = interviewer.rules
    if not rules.transfer and interviewer.yes("perevodnoy", Message("referee-ask-perevodnoy")):
        rules = with_transfers(rules)
    target = interviewer.card("target", Message("referee-ask-led"))
    card = interviewer.card("card", Message("referee-ask-transfer-card", target=target), but=target)
    move: Transfer | Show = Transfer(card)
    trump = other_suit(target.suit)
    if (
        rules.show_trump
        and card.rank == target.rank
        and interviewer.yes("shown", Message("referee-ask-shown", card=card))
    ):
        is_trump = interviewer.yes("is-trump", Message("referee-ask-is-trump", card=card))
        move, trump = Show(card), card.suit if is_trump else other_suit(card.suit)
    showed = isinstance(move, Show) and interviewer.yes("again", Message("referee-ask-shown-before"))
    table, held, fresh = [Pair(target)], HAND_SIZE, False
    attack = ShownCards(note("attack"), (target,))
    seats: dict[int, list[Words]] = {DEFENDER: [note("defender")]}
    notes = []
    if card.rank == target.rank:
        sizes = [
            InterviewOption(str(n), note("holds", count=n, more=False), (target, *[None] * (n - 1)))
            for n in (1, 2, 3)
        ]
        begun = InterviewOption("beaten", Message("referee-table-beaten"))
        lying = interviewer.ask("table", Message("referee-ask-table"), [*sizes, begun], "pictures")
        if lying is begun:
            table.append(beaten_pair(rules, card, target))
            notes.append(note("begun"))
        else:
            twins = [
                each for each in pack(rules.pack) if each.rank is card.rank and each not in (card, target)
            ]
            table += map(Pair, twins[: int(lying.key) - 1])
            attack = ShownCards(note("unbeaten", count=len(table)), (target, *[None] * (len(table) - 1)))
            exact = range(HAND_SIZE)
            held = interviewer.count("next", Message("referee-ask-receiver"), exact, NEIGHBOUR)
            seats[NEIGHBOUR] = [note("next"), note("holds", count=held, more=held not in exact)]
            if held >= len(table) + len(move.cards):
                fresh = not interviewer.yes("discard", Message("referee-ask-discard"))
                notes.append(note("discard", empty=fresh))
    hands: list[Pile] = [[1], [card, None if fresh else len(table)], [held]]
    deck: Pile | None = None if held else [1]  # with no deck, an empty hand would be skipped
    return Case(
        build_position(rules, hands, table, trump=trump, deck=deck)._replace(showed=showed),
        partial(_judge_transfer, move, card),
        CaseFacts(seats, [attack, ShownCards(note("transferring"), (card,))], notes=notes),
        ["showing"] if card.rank == target.rank else [],
    )


def with_transfers(rules: Rules) -> Rules:
    return rules if rules.transfer else replace(rules, variant="perevodnoy", transfer=True)


def _judge_transfer(move: Transfer | Show, card: Card, position: Position) -> Finding:
    """The engine's finding, reworded wherever it would name a card or a count that we made up."""
    finding = judge_seat_move(DEFENDER, move, position)
    if finding.topic == Reason.TRANSFER_AFTER_COVER:
        return replace(finding, why=Message("referee-why-begun", card=card))
    if finding.allowed:
        kind, count = type(move).__name__.lower(), len(lay_move(position, move).table)
        return replace(finding, why=Message(f"referee-why-{kind}", card=card, count=count))
    return finding

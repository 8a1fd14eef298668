"""The questions about a move. Each stops asking once no answer could change the verdict at any table."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from trainer.engine import (
    HAND_SIZE,
    Attack,
    Beat,
    Card,
    Message,
    Move,
    Pair,
    Position,
    Reason,
    Rules,
    Show,
    Transfer,
    Who,
    pack,
)
from trainer.engine.notation.piles import Pile
from trainer.language import Words
from trainer.reference.referee.case import (
    ATTACKER,
    DEFENDER,
    NEIGHBOUR,
    Case,
    Exhibit,
    Laid,
    beaten_pairs,
    note,
    other_suit,
    stage,
)
from trainer.reference.referee.findings import Finding, on_move
from trainer.reference.referee.hearing import Hearing, Option, cards, numbers

THROWERS = {"attacker": ATTACKER, "neighbour": NEIGHBOUR, "other": NEIGHBOUR + 1}
LONGEST_ATTACK = 8


class Bout(NamedTuple):
    laid: int  # attacking cards
    held: int  # by the defender when the attack came
    taking: bool
    fresh: bool  # the discard is empty


def beat(hearing: Hearing) -> Case:
    target = hearing.card("target", Message("referee-ask-target"))
    card = hearing.card("card", Message("referee-ask-cover", target=target), but=target)
    trump = hearing.trump() if card.suit is not target.suit else None
    position = stage(hearing.rules, [[1], [card]], [Pair(target)], trump=trump or other_suit(card.suit))
    exhibit = Exhibit(piles=[Laid(note("on", card=card, target=target), (Pair(target, card),))], trump=trump)
    return Case(position, partial(on_move, DEFENDER, Beat(target, card)), exhibit)


def throw_in(hearing: Hearing) -> Case:
    rules = hearing.rules
    card = hearing.card("card", Message("referee-ask-thrown"))
    twins = [other for other in _of_rank(rules, card) if other != card]
    offered = [*cards(twins), Option("none", Message("referee-match-none", rank=card.rank))]
    match = hearing.ask("match", Message("referee-ask-match", rank=card.rank), offered, "pictures").face
    thrown = Laid(note("thrown"), (card,))
    if not isinstance(match, Card):
        position = _no_match(rules, card)
        exhibit = Exhibit(piles=[Laid(note("no-rank", rank=card.rank), (None, None), fan=True), thrown])
        return Case(position, partial(_on_given_cards, ATTACKER, Attack(card)), exhibit)

    counts = numbers(range(1, LONGEST_ATTACK + 1))
    laid = int(hearing.ask("laid", Message("referee-ask-laid"), counts, "numbers").key)
    exact = range(1, max(HAND_SIZE, laid) + 1)
    held = hearing.count("held", Message("referee-ask-held"), exact, DEFENDER)
    seats: dict[int, list[Words]] = {
        ATTACKER: [note("attacker")],
        DEFENDER: [note("defender"), note("had", count=held, more=held not in exact)],
    }
    seat, taking, fresh, notes, customs = ATTACKER, False, False, [], []
    if held > laid:
        if laid >= HAND_SIZE - 1:
            fresh = not hearing.yes("discard", Message("referee-ask-discard"))
            notes.append(note("discard", empty=fresh))
        seat = thrower(hearing, "by", card)
        taking = hearing.yes("taking", Message("referee-ask-taking"), DEFENDER)
        seats.setdefault(seat, [note("neighbour" if seat == NEIGHBOUR else "far")]).append(note("throws"))
        seats[DEFENDER] += [note("takes")] * taking
        customs = ["no-waiting"] * (not taking) + ["teams"] * (seat != ATTACKER)

    piles = [Laid(note("laid", count=laid), (None,) * laid, fan=True), Laid(note("match"), (match,)), thrown]
    return Case(
        _staged(rules, card, seat, match, Bout(laid, held, taking, fresh)),
        partial(_on_given_cards, seat, Attack(card)),
        Exhibit(seats, piles, notes=notes),
        customs,
    )


def thrower(hearing: Hearing, name: str, card: Card) -> int:
    wording = "referee-by-in-teams" if hearing.rules.teams else "referee-by"
    places = (Option(key, Message(f"{wording}-{key}"), Who(seat)) for key, seat in THROWERS.items())
    return THROWERS[hearing.ask(name, Message("referee-ask-thrower", card=card), places).key]


def on_throw_in(rules: Rules, card: Card, seat: int, matches: bool, bout: Bout) -> Finding:
    if not matches:
        return _on_given_cards(ATTACKER, Attack(card), _no_match(rules, card))
    match = next(other for other in _of_rank(rules, card) if other != card)
    return _on_given_cards(seat, Attack(card), _staged(rules, card, seat, match, bout))


def _no_match(rules: Rules, card: Card) -> Position:
    return stage(rules, [[card], [1]], beaten_pairs(rules, _of_rank(rules, card))[:1])


def _staged(rules: Rules, card: Card, seat: int, match: Card, bout: Bout) -> Position:
    laid, held, taking, fresh = bout
    covers = 0 if taking else min(held, laid)
    trump = other_suit(match.suit)
    ruff = next(other for other in pack(rules.pack) if other.suit is trump and other != card)
    pairs = [Pair(match, ruff), *beaten_pairs(rules, [card, match, ruff])][:laid]
    table = pairs[:covers] + [Pair(pair.attack) for pair in pairs[covers:]]
    hands: list[Pile] = [[1], [held - covers], [1], [1]]
    hands[seat] = [card, None] if fresh else [card]
    return stage(rules, hands, table, trump=trump, taking=taking)


def transfer(hearing: Hearing) -> Case:
    rules = hearing.rules
    if not rules.transfer and hearing.yes("perevodnoy", Message("referee-ask-perevodnoy")):
        rules = with_transfers(rules)
    target = hearing.card("target", Message("referee-ask-led"))
    card = hearing.card("card", Message("referee-ask-transfer-card", target=target), but=target)
    move: Move = Transfer(card)
    trump = other_suit(target.suit)
    if (
        rules.show_trump
        and card.rank == target.rank
        and hearing.yes("shown", Message("referee-ask-shown", card=card))
    ):
        is_trump = hearing.yes("is-trump", Message("referee-ask-is-trump", card=card))
        move, trump = Show(card), card.suit if is_trump else other_suit(card.suit)
    showed = isinstance(move, Show) and hearing.yes("again", Message("referee-ask-shown-before"))
    table, held, fresh = [Pair(target)], HAND_SIZE, False
    attack = Laid(note("attack"), (target,))
    seats: dict[int, list[Words]] = {DEFENDER: [note("defender")]}
    notes = []
    if card.rank == target.rank:
        sizes = [
            Option(str(n), note("holds", count=n, more=False), (target, *[None] * (n - 1))) for n in (1, 2, 3)
        ]
        begun = Option("beaten", Message("referee-table-beaten"))
        lying = hearing.ask("table", Message("referee-ask-table"), [*sizes, begun], "pictures")
        if lying is begun:
            table += beaten_pairs(rules, [card, target])[:1]
            notes.append(note("begun"))
        else:
            twins = [other for other in _of_rank(rules, card) if other not in (card, target)]
            table += map(Pair, twins[: int(lying.key) - 1])
            attack = Laid(note("unbeaten", count=len(table)), (target, *[None] * (len(table) - 1)))
            exact = range(HAND_SIZE)
            held = hearing.count("next", Message("referee-ask-receiver"), exact, NEIGHBOUR)
            seats[NEIGHBOUR] = [note("next"), note("holds", count=held, more=held not in exact)]
            if held >= len(table) + len(move.cards):
                fresh = not hearing.yes("discard", Message("referee-ask-discard"))
                notes.append(note("discard", empty=fresh))
    hands: list[Pile] = [[1], [card, None if fresh else len(table)], [held]]
    deck: Pile | None = None if held else [1]  # or an empty hand is skipped
    return Case(
        stage(rules, hands, table, trump=trump, deck=deck)._replace(showed=showed),
        partial(_on_given_cards, DEFENDER, move),
        Exhibit(seats, [attack, Laid(note("transferring"), (card,))], notes=notes),
        ["showing"] * (card.rank == target.rank),
    )


def with_transfers(rules: Rules) -> Rules:
    return rules if rules.transfer else replace(rules, variant="perevodnoy", transfer=True)


def _on_given_cards(seat: int, move: Move, position: Position) -> Finding:
    """The engine's finding, reworded wherever it would name a card or a count that we made up."""
    finding, card = on_move(seat, move, position), move.card if isinstance(move, Show) else move.cards[0]
    if finding.topic == Reason.RANK_NOT_ON_TABLE:
        return replace(finding, why=Message("referee-why-no-match", card=card, rank=card.rank))
    if finding.topic == Reason.TRANSFER_AFTER_COVER:
        return replace(finding, why=Message("referee-why-begun", card=card))
    if finding.allowed and isinstance(move, Transfer):
        return replace(finding, why=Message("referee-why-transfer", card=card, count=len(position.table) + 1))
    if finding.allowed and isinstance(move, Show):
        return replace(finding, why=Message("referee-why-show", card=card, count=len(position.table)))
    if finding.allowed:
        wait = Message(
            "referee-why-room", taking=position.taking or position.rules.no_waiting, early=not position.taking
        )
        return replace(finding, why=(finding.why, wait))
    return finding


def _of_rank(rules: Rules, card: Card) -> list[Card]:
    return [other for other in pack(rules.pack) if other.rank == card.rank]

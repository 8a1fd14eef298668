"""The questions about throwing in: one card, or several."""

from collections.abc import Sequence
from functools import partial

from trainer.engine import HAND_SIZE, Attack, Card, Impossible, Message, Rank, Who, pack
from trainer.language import Words
from trainer.reference.referee.case import ATTACKER, DEFENDER, NEIGHBOUR, Case, CaseFacts, ShownCards, note
from trainer.reference.referee.interview import Interviewer, InterviewOption, cards, numbers
from trainer.reference.referee.throw_in_bout import (
    RANKS_NOT_THERE,
    Bout,
    build_bout,
    judge_throw_in,
    judge_throw_ins,
    thrower,
)

THROWERS = {"attacker": ATTACKER, "neighbour": NEIGHBOUR, "other": 3, "third": 4, "fourth": 5}
_MAX_CARDS = 5
_LONGEST_ATTACK = 8


def throw_in(interviewer: Interviewer) -> Case:
    card = interviewer.card("card", Message("referee-ask-thrown"))
    twins = [other for other in pack(interviewer.rules.pack) if other.rank is card.rank and other != card]
    offered = [*cards(twins), InterviewOption("none", Message("referee-match-none", rank=card.rank))]
    match = interviewer.ask("match", Message("referee-ask-match", rank=card.rank), offered, "pictures").face
    move, thrown = Attack(card, by=ATTACKER), ShownCards(note("thrown"), (card,))
    if not isinstance(match, Card):
        position, _ = build_bout(interviewer.rules, [move], (), Bout(1, HAND_SIZE, False))
        exhibit = CaseFacts(
            piles=[ShownCards(note("no-rank", rank=card.rank), (None, None), fan=True), thrown]
        )
        return Case(position, partial(judge_throw_in, move, 1, False), exhibit)

    bout, customs = _counted(interviewer, Message("referee-ask-laid"), beyond=0), []
    if bout.held > bout.laid:  # otherwise no answer could change the verdict
        bout = _with_discard(interviewer, bout, 1)
        move = _asked_who(interviewer, "by", card)
        bout = _with_taking(interviewer, bout)
        customs = (["no-waiting"] if not bout.taking else []) + (["teams"] if move.by != ATTACKER else [])
    position, covers = build_bout(interviewer.rules, [move], (match,), bout)
    exhibit = _exhibit(
        bout, [move] if "by" in interviewer.answers else [], [ShownCards(note("match"), (match,)), thrown]
    )
    return Case(position, partial(judge_throw_in, move, covers, bout.taking), exhibit, customs)


def throw_ins(interviewer: Interviewer) -> Case:
    moves: list[Attack] = []
    there: dict[Rank, bool] = {}
    spare = list(pack(interviewer.rules.pack))
    for number in range(1, _MAX_CARDS + 1):
        no_more = [InterviewOption("none", Message("referee-no-more-cards"))] if moves else []
        prompt = Message("referee-ask-next-thrown", first=not moves)
        card = interviewer.ask(f"card{number}", prompt, [*no_more, *cards(spare)], "pack").face
        if not isinstance(card, Card):
            break
        spare.remove(card)
        if card.rank not in there:
            prompt = Message("referee-ask-rank-there", rank=card.rank)
            there[card.rank] = interviewer.yes(f"match{number}", prompt)
        moves.append(_asked_who(interviewer, f"by{number}", card))
    bout = _counted(interviewer, Message("referee-ask-laid-before"), beyond=len(moves))
    bout = _with_taking(interviewer, _with_discard(interviewer, bout, len(moves)))

    matches = tuple({card.rank: card for card in spare if there.get(card.rank)}.values())
    if len(matches) < sum(there.values()):
        raise Impossible(RANKS_NOT_THERE)
    position, covers = build_bout(interviewer.rules, moves, matches, bout)
    piles = [ShownCards(Message("seat-label", seat=Who(thrower(move))), move.cards) for move in moves]
    judge = partial(judge_throw_ins, moves, covers, bout.taking)
    return Case(position, judge, _exhibit(bout, moves, piles), ["no-waiting"])


def _asked_who(interviewer: Interviewer, name: str, card: Card) -> Attack:
    rules = interviewer.rules
    wording = "referee-by-in-teams" if rules.teams else "referee-by"
    places = (
        InterviewOption(key, Message(f"{wording}-{key}"), Who(seat))
        for key, seat in THROWERS.items()
        if seat < rules.max_players and not (rules.teams and key == "fourth")  # one partner stands for all
    )
    return Attack(
        card, by=THROWERS[interviewer.ask(name, Message("referee-ask-thrower", card=card), places).key]
    )


def _counted(interviewer: Interviewer, prompt: Message, beyond: int) -> Bout:
    """Ask for the counts. The defender's is exact up to `beyond` more than the attacking cards."""
    count = int(interviewer.ask("laid", prompt, numbers(range(1, _LONGEST_ATTACK + 1)), "numbers").key)
    exact = range(1, max(HAND_SIZE, count + beyond) + 1)
    held = interviewer.count("held", Message("referee-ask-held"), exact, DEFENDER)
    return Bout(count, held, held not in exact)


def _with_discard(interviewer: Interviewer, bout: Bout, thrown: int) -> Bout:
    if min(bout.laid + thrown, bout.held) < HAND_SIZE:
        return bout
    return bout._replace(fresh=not interviewer.yes("discard", Message("referee-ask-discard")))


def _with_taking(interviewer: Interviewer, bout: Bout) -> Bout:
    return bout._replace(taking=interviewer.yes("taking", Message("referee-ask-taking"), DEFENDER))


def _exhibit(bout: Bout, moves: Sequence[Attack], piles: Sequence[ShownCards]) -> CaseFacts:
    had = note("had", count=bout.held, more=bout.more)
    seats: dict[int, list[Words]] = {
        ATTACKER: [note("attacker")],
        DEFENDER: [note("defender"), had, *([note("takes")] if bout.taking else [])],
    }
    for seat in sorted(set(map(thrower, moves))):
        seats.setdefault(seat, [note("neighbour" if seat == NEIGHBOUR else "far")]).append(note("throws"))
    attacks = ShownCards(note("laid", count=bout.laid), (None,) * bout.laid, fan=True)
    notes = [] if bout.fresh is None else [note("discard", empty=bout.fresh)]
    return CaseFacts(seats, [attacks, *piles], notes=notes)

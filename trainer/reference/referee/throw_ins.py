"""Several cards thrown in at once, by one player or more. They count in the order in which they landed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from typing import NamedTuple

from trainer.engine import HAND_SIZE, Card, Message, Position, Who, pack
from trainer.language import Words
from trainer.reference.referee.case import ATTACKER, DEFENDER, Case, Exhibit, Laid, note, stage
from trainer.reference.referee.findings import IMPOSSIBLE, Finding
from trainer.reference.referee.hearing import Hearing, Option, cards, numbers
from trainer.reference.referee.moves import LONGEST_ATTACK, THROWERS, Bout, on_throw_in, thrower

_MOST_CARDS = 5


class _Thrown(NamedTuple):
    card: Card
    seat: int
    matches: bool


def throw_ins(hearing: Hearing) -> Case:
    thrown: list[_Thrown] = []
    for number in count(1):
        others = cards(
            card for card in pack(hearing.rules.pack) if card not in [each.card for each in thrown]
        )
        no_more = [Option("none", Message("referee-no-more-cards"))] * bool(thrown)
        prompt = Message("referee-ask-next-thrown", first=not thrown)
        card = (
            number <= _MOST_CARDS and hearing.ask(f"card{number}", prompt, [*no_more, *others], "pack").face
        )
        if not isinstance(card, Card):
            break
        known = next((each.matches for each in thrown if each.card.rank is card.rank), None)
        if known is None:
            known = hearing.yes(f"match{number}", Message("referee-ask-rank-there", rank=card.rank))
        thrown.append(_Thrown(card, thrower(hearing, f"by{number}", card), known))

    counts = numbers(range(1, LONGEST_ATTACK + 1))
    laid = int(hearing.ask("laid", Message("referee-ask-laid-before"), counts, "numbers").key)
    exact = range(1, max(HAND_SIZE, laid + len(thrown)) + 1)
    held = hearing.count("held", Message("referee-ask-held"), exact, DEFENDER)
    near_five = min(laid + len(thrown), held) >= HAND_SIZE
    fresh = near_five and not hearing.yes("discard", Message("referee-ask-discard"))
    bout = Bout(laid, held, hearing.yes("taking", Message("referee-ask-taking"), DEFENDER), fresh)

    seats: dict[int, list[Words]] = {
        ATTACKER: [note("attacker")],
        DEFENDER: [
            note("defender"),
            note("had", count=held, more=held not in exact),
            *[note("takes")] * bout.taking,
        ],
    }
    for name, seat in THROWERS.items():
        if any(each.seat == seat for each in thrown):
            seats.setdefault(seat, [note(name if name == "neighbour" else "far")])
    piles = [Laid(note("laid", count=laid), (None,) * laid, fan=True)]
    piles += [Laid(Message("seat-label", seat=Who(each.seat)), (each.card,)) for each in thrown]
    exhibit = Exhibit(seats, piles, notes=[note("discard", empty=fresh)] * near_five)
    return Case(stage(hearing.rules, [[1], [1]]), partial(_judge, thrown, bout), exhibit, ["no-waiting"])


def _judge(thrown: Sequence[_Thrown], bout: Bout, position: Position) -> Finding:
    rules, staying, reasons, topic = position.rules, list[Card](), list[Words](), "matching"
    for card, seat, matches in thrown:
        finding = on_throw_in(rules, card, seat, matches, bout._replace(laid=bout.laid + len(staying)))
        if finding.answer == IMPOSSIBLE:
            return finding
        if finding.allowed:
            staying.append(card)
        else:
            reasons += [Message("referee-goes-back", card=card), finding.why]
            topic = finding.topic
    case = "all" if len(staying) == len(thrown) else "some" if staying else "none"
    one_by_one = len(staying) > 1 and not (rules.no_waiting or bout.taking)
    answer = Message("referee-answer-several", case=case, cards=tuple(staying), waiting=one_by_one)
    why = (*reasons, Message("referee-why-several", waiting=one_by_one) if staying else "")
    found = Finding(answer, why, "turns" if one_by_one and not reasons else topic)
    return replace(found, allowed={"all": True, "none": False}.get(case))

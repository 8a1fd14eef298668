"""What a move leaves in hand: the cards that it keeps, sheds or picks up."""

from collections.abc import Iterator

from trainer.engine import Attack, Beat, Card, Pass, Take, Who, by_cost
from trainer.strategy.counting import has_room
from trainer.strategy.purpose import twins
from trainer.strategy.reasons.contrast import Contrast, Reason
from trainer.strategy.simple import cost
from trainer.strategy.tips import Tip


def kept(c: Contrast) -> Iterator[Reason]:
    view = c.view
    saved = by_cost({*c.worse.cards} - {*c.better.cards}, view.trump)
    spent = by_cost({*c.better.cards} - {*c.worse.cards}, view.trump)
    if not saved:
        return
    card, (skill, tip) = saved[-1], _lesson(c)
    weight = c.worth(c.ours, card) - (c.worth(c.theirs, spent[-1]) if spent else 0)
    if not spent or _outranks(c, card, spent[-1]):
        if card.suit is view.trump:
            trumps = sum(each.suit is view.trump for each in view.hand)
            facts: dict[str, object] = {"card": card, "only": trumps == 1}
            yield Reason(
                "trump", facts, weight, "taking" if c.better == Take() else "save_trumps", Tip.SAVE_TRUMPS
            )
        else:
            yield Reason("high" if spent else "held", {"card": card, "spent": spent}, weight, skill, tip)
    elif card.suit is not view.trump and [each for each in view.hand if each.suit is card.suit] == [card]:
        yield Reason("suit", {"card": card, "suit": card.suit}, weight, skill)
    if pair := tuple(twin for twin in twins(view, card) if twin not in (*c.better.cards, *c.worse.cards)):
        yield Reason("keeps-pair", {"card": card, "twins": pair}, c.without_twins(pair), "pairs")


def led_pair(c: Contrast) -> Iterator[Reason]:
    if not isinstance(c.better, Attack) or c.view.table or not has_room(c.view.guess()):
        return
    card, other = c.better.cards[0], c.worse.cards[:1]
    pair = tuple(twin for twin in twins(c.view, card) if twin not in c.better.cards)
    if pair and other and len(twins(c.view, other[0])) < len(twins(c.view, card)):
        yield Reason("pair", {"card": card, "twins": pair, "other": other}, c.without_twins(pair), "pairs")


def shed(c: Contrast) -> Iterator[Reason]:
    view, more = c.view, tuple(card for card in c.better.cards if card not in c.worse.cards)
    if isinstance(c.better, Attack) and len(c.better.cards) > len(c.worse.cards):
        trumps = sum(card.suit is view.trump for card in view.unseen)
        draws = c.ours.i_draw > c.theirs.i_draw and c.ours.deck_after > 0
        facts = {"cards": more, "trumps": trumps, "unseen": len(view.unseen), "left": c.ours.counts[0]}
        yield Reason("draws" if draws else "sheds", facts, c.lead - c.in_the_bout, "throwing_in")


def refill(c: Contrast) -> Iterator[Reason]:
    """A defence that holds ends in a draw. Its worth is set against drawing the weakest cards."""
    view, count = c.view, c.ours.i_draw
    trumps = sum(card.suit is view.trump for card in view.unseen)
    holds = isinstance(c.better, Beat) and not c.ours.places.unbeaten and c.ours.deck_after > 0
    if holds and c.worse == Take() and count and trumps and not c.theirs.i_draw:
        weakest = c.mask(by_cost(view.unseen, view.trump)[:count])
        facts: dict[str, object] = {"count": count, "trumps": trumps, "unseen": len(view.unseen)}
        yield Reason("refills", facts, c.gap(c.ours.at_rest(), c.ours.at_rest().drawn(weakest)), "taking")


def gift(c: Contrast) -> Iterator[Reason]:
    if c.view.taking and isinstance(c.worse, Attack):
        given, places = c.mask(c.worse.cards), c.theirs.places
        withheld = c.theirs.moved(
            **{name: getattr(places, name) & ~given for name in ("left", "right", "other")}
        )
        facts = {"card": c.worse.cards[0], "seat": Who(c.view.defender)}
        yield Reason("gift", facts, c.gap(withheld, c.theirs), "throw_in_carefully", Tip.THROW_IN_CAREFULLY)


def picked_up(c: Contrast) -> Iterator[Reason]:
    if Take() not in (c.better, c.worse):
        return
    view, pile = c.view, c.view.guess().on_table
    taken = c.ours if c.better == Take() else c.theirs
    without_them = taken.moved(mine=c.mask(view.hand), exposed=c.mask(view.exposed))._replace(
        counts=(len(view.hand), *taken.counts[1:])
    )
    if c.worse == Take():
        facts = {"cards": pile, "held": len(view.hand) + len(pile)}
        yield Reason("pile", facts, c.gap(without_them, taken), "taking")
    elif trumps := tuple(card for card in pile if card.suit is view.trump):
        yield Reason("loot", {"cards": trumps}, sum(c.worth(taken, card) for card in trumps), "taking")
    else:
        yield Reason("useful", {"cards": pile}, c.gap(taken, without_them), "taking")
        if matches := tuple(card for card in view.hand if card.rank in view.guess().table_ranks):
            facts = {"cards": tuple(card for card in pile if twins(view, card)), "twins": matches}
            yield Reason("makes-pair", facts, c.without_twins(matches), "taking")


def _outranks(c: Contrast, card: Card, other: Card) -> bool:
    return cost(card, c.view.trump)[0] > cost(other, c.view.trump)[0] or (
        cost(card, c.view.trump) > cost(other, c.view.trump) and card.rank > other.rank
    )


def _lesson(c: Contrast) -> tuple[str, Tip | None]:
    """On keeping a plain card."""
    if c.view.guess().defending:
        return "taking" if c.better == Take() else "save_trumps", None
    if c.view.table:
        return "throw_in_carefully", Tip.THROW_IN_CAREFULLY if c.better == Pass() else None
    return "lead_low", Tip.LEAD_LOW if c.view.deck_size else None

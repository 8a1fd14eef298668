"""What a move leaves in hand: the cards that it keeps, sheds or picks up."""

from collections.abc import Iterator

from trainer.engine import Attack, Beat, Card, Move, Pass, Rank, Take, Who, by_cost, draws, lay_move
from trainer.strategy.counting import may_hold
from trainer.strategy.covering import covering, usable_covers
from trainer.strategy.plans import follow_up, twins
from trainer.strategy.reasons.comparison import Argument, Comparison, Priority, cards_spent
from trainer.strategy.tips import Tip, turn_of

_MOST_NAMED = 4
_HIGH = Rank.JACK  # from here up, a plain card is worth holding


def out(c: Comparison) -> Iterator[Argument]:
    if c.better.cards == c.view.hand != c.worse.cards and not c.view.deck_size:
        yield Argument(
            "out",
            {"count": len(c.view.hand)},
            Priority.DECISIVE,
            "taking" if c.position.defending else "throwing_in",
        )


def short(c: Comparison) -> Iterator[Argument]:
    if not isinstance(c.worse, Beat):
        return
    if cards := covering(c.position).short:
        if not isinstance(c.better, Beat):
            yield Argument("hopeless", {"cards": cards, "card": c.worse.card}, Priority.DECISIVE, "taking")
    elif isinstance(c.better, Beat):
        ours, cards = (covering(lay_move(c.position, move)).short for move in (c.better, c.worse))
        if cards and not ours:
            yield Argument(
                "strands", {"cards": cards, "card": c.worse.card}, Priority.DECISIVE, "safe_covers"
            )


def kept(c: Comparison) -> Iterator[Argument]:
    if not c.saved:
        return
    view, card, (skill, tip) = c.view, c.saved[-1], _skill_and_tip(c)
    if len(c.trumps(c.saved)) > len(c.trumps(c.spent)):
        yield _trump(c)
        return
    if not c.spent:
        yield from _guard(c, card)
    elif len(c.trumps(c.saved)) == len(c.trumps(c.spent)) and _is_lower(c, c.spent[-1], card):
        kind = "lowest" if _is_lowest(c) else "high"
        facts: dict[str, object] = {"card": card, "spent": c.spent, "turn": turn_of(c.position)}
        facts |= {"trump": card.suit is view.trump, "deck": bool(view.deck_size)}
        yield Argument(kind, facts, Priority.PLAIN, skill, tip)
    elif not c.trumps((card,)):
        yield from _suit(c, card)
    used = (*cards_spent(view, c.better), *cards_spent(view, c.worse))
    pair = tuple(twin for twin in twins(view, card) if twin not in used)
    if pair and all(len(twins(view, each)) < len(twins(view, card)) for each in c.spent):
        facts = {"card": card, "twins": pair}
        yield Argument("keeps-pair", facts, Priority.FINE, "pairs", weigh=lambda: c.without_twins(pair))


def order(c: Comparison) -> Iterator[Argument]:
    """Of two ways to begin one defence."""
    same = isinstance(c.better, Beat) and isinstance(c.worse, Beat) and not c.saved
    if same and c.trumps(c.worse.cards) and not c.trumps(c.better.cards):
        yield Argument("plain-first", {"card": c.worse.cards[0]}, Priority.PLAIN, "save_trumps")


def _trump(c: Comparison) -> Argument:
    case = "take" if c.better == Take() else "fewer" if c.trumps(cards_spent(c.view, c.better)) else "none"
    facts: dict[str, object] = {
        "cards": c.trumps(by_cost({*c.worse.cards, *c.saved}, c.view.trump)),
        "only": len(c.trumps(c.view.hand)) == 1,
        "case": "pass" if c.better == Pass() else case,
        "deck": bool(c.view.deck_size),
        "pile": len(c.position.on_table),
        "count": len(c.trumps(cards_spent(c.view, c.better))),
    }
    return Argument(
        "trump", facts, Priority.DECISIVE, "taking" if case == "take" else "save_trumps", Tip.SAVE_TRUMPS
    )


def _guard(c: Comparison, card: Card) -> Iterator[Argument]:
    """A high card is kept to defend with, the more so if a worse one would be drawn in its place."""
    view, (skill, tip) = c.view, _skill_and_tip(c)
    lower = sum(each.suit is not view.trump and each.rank < card.rank for each in view.unseen)
    worse = _drawn(c, c.worse) > _drawn(c, c.better) and view.deck_size > 1 and 2 * lower > len(view.unseen)
    best = not any(each.suit is card.suit and each.rank > card.rank for each in view.hand)
    useful = any(card.beats(each, view.trump) for seat in _opponents(c) for each in may_hold(view, seat))
    if useful and (best or card.rank >= _HIGH):
        priority = Priority.PLAIN if card.rank >= _HIGH and c.better == Pass() else Priority.FINE
        weigh = None if priority is Priority.PLAIN else lambda: c.worth(c.after_better, card)
        yield Argument(
            "guard",
            {"card": card, "best": best, "suit": card.suit, "worse": worse},
            priority,
            skill,
            tip,
            weigh,
        )


def _suit(c: Comparison, card: Card) -> Iterator[Argument]:
    given = c.spent[-1]
    few, many = (sum(each.suit is one.suit for each in c.view.hand) for one in (card, given))
    if few < many and not c.trumps((given,)):
        facts = {"card": card, "suit": card.suit, "few": few, "long": given.suit, "many": many}
        yield Argument(
            "suit",
            facts,
            Priority.FINE,
            _skill_and_tip(c)[0],
            weigh=lambda: c.worth(c.after_better, card) - c.worth(c.after_worse, given),
        )


def needed(c: Comparison) -> Iterator[Argument]:
    """In a solved ending: the card that is kept is the last answer to one of the opponent's."""
    if not (c.is_proven and c.saved):
        return
    view, card = c.view, c.saved[-1]
    rest = [each for each in view.hand if each not in c.saved]
    threats = tuple(
        threat
        for seat in _opponents(c)
        for threat in view.known[seat]
        if card.beats(threat, view.trump) and not any(each.beats(threat, view.trump) for each in rest)
    )
    if threats:
        yield Argument(
            "needed", {"card": card, "threats": threats}, Priority.SHARP, "track_cards", Tip.TRACK_CARDS
        )


def runs(c: Comparison) -> Iterator[Argument]:
    """In a solved ending: the lead is worth having for the cards that the opponent cannot beat."""
    if not (c.is_proven and isinstance(c.better, Beat) and c.worse == Take()):
        return
    view = c.view
    for seat in _opponents(c):
        left = [card for card in view.hand if card not in c.spent]
        if sure := tuple(card for card in left if not usable_covers(view.known[seat], (card,), view.trump)):
            yield Argument(
                "runs",
                {"cards": by_cost(sure, view.trump)[:_MOST_NAMED], "seat": Who(seat)},
                Priority.SHARP,
                "taking",
            )


def led_pair(c: Comparison) -> Iterator[Argument]:
    if c.view.taking or not isinstance(c.better, Attack) or not isinstance(c.worse, Attack):
        return
    card, other = c.better.cards[0], c.worse.cards[0]
    spare = [each for each in c.view.hand if not (c.view.deck_size and c.trumps((each,)))]
    theirs = sum(each.rank is other.rank and each not in c.worse.cards for each in spare)
    more = card.rank is not other.rank and theirs < len(twins(c.view, card))
    if more and len(pair := follow_up(c.view, c.better)) > theirs:
        facts: dict[str, object] = {"card": card, "twins": pair, "other": other}
        # The attacker draws first, so one more card played may reach the bottom of the deck.
        reaches = c.view.attacker == c.view.seat and _drawn(c, c.better) + 1 == c.view.deck_size > 1
        facts |= {"face_up": (c.view.face_up,) if reaches and not theirs else ()}
        yield Argument("pair", facts, Priority.SHARP, "pairs", plan=pair)


def shed(c: Comparison) -> Iterator[Argument]:
    if not (isinstance(c.better, Attack) and len(c.better.cards) > len(c.worse.cards)):
        return
    view, cards = c.view, c.better.cards
    facts = {"cards": cards, "seat": Who(view.defender), "left": len(view.hand) - len(cards)}
    low = cards[0].rank < _HIGH and not c.trumps(cards)
    facts |= {"low": low, "draws": _drawn(c, c.better) > _drawn(c, c.worse), "deck": bool(view.deck_size)}
    priority = Priority.PLAIN if low or view.taking or not view.deck_size else Priority.FINE
    yield Argument("free" if view.taking else "sheds", facts, priority, "throwing_in")


def gift(c: Comparison) -> Iterator[Argument]:
    if not (c.view.taking and isinstance(c.worse, Attack) and c.saved) or c.spent:
        return

    def weigh() -> float:
        given, places = c.mask(c.saved), c.after_worse.places
        withheld = {name: getattr(places, name) & ~given for name in ("left", "right", "other")}
        return c.gap(c.after_worse.moved(**withheld), c.after_worse)

    card = c.saved[-1]
    strong = card.rank >= _HIGH or c.trumps((card,))
    facts = {"card": card, "seat": Who(c.view.defender)}
    priority = Priority.SHARP if strong or c.is_proven else Priority.FINE
    yield Argument(
        "gift", facts, priority, "throw_in_carefully", Tip.THROW_IN_CAREFULLY, None if strong else weigh
    )


def picked_up(c: Comparison) -> Iterator[Argument]:
    view, pile = c.view, c.position.on_table
    if c.worse == Take() and isinstance(c.better, Beat):
        facts = {"cards": pile, "count": len(pile), "spent": c.spent, "trump": bool(c.trumps(c.spent))}
        facts |= {"draws": _drawn(c, c.better) > _drawn(c, c.worse), "high": c.spent[-1].rank >= _HIGH}
        yield Argument("pile", facts, Priority.PLAIN, "taking")
    if c.better != Take():
        return
    if trumps := c.trumps(pile):
        yield Argument("loot", {"cards": trumps}, Priority.SHARP, "taking")
    elif high := tuple(card for card in pile if card.rank >= _HIGH):
        priority = Priority.SHARP if view.deck_size and 2 * len(high) > len(pile) else Priority.FINE
        yield Argument(
            "useful",
            {"cards": high},
            priority,
            "taking",
            weigh=lambda: sum(c.worth(c.after_better, each) for each in high),
        )
    if joining := tuple(card for card in pile if twins(view, card)):
        matches = tuple(sorted({twin for card in joining for twin in twins(view, card)}))
        facts = {"cards": joining, "twins": matches}
        yield Argument("makes-pair", facts, Priority.SHARP, "taking", weigh=lambda: c.without_twins(matches))


def _is_lower(c: Comparison, card: Card, than: Card) -> bool:
    return card.rank < than.rank and len(c.trumps((card, than))) != 1


def _is_lowest(c: Comparison) -> bool:
    """Whether the better move plays one card, and no cheaper one could take its place."""
    view, move = c.view, c.better
    if isinstance(move, Beat):
        usable_covers = [card for card in view.hand if card.beats(move.target, view.trump)]
    else:
        usable_covers = [card for card in view.hand if not view.table or card.rank in c.position.table_ranks]
    cheapest = by_cost(usable_covers, view.trump)[0]
    alone = isinstance(move, Attack | Beat) and len(move.cards) == 1 and move.cards == c.spent
    return alone and cheapest.rank is move.cards[0].rank and len(c.trumps((cheapest, move.cards[0]))) != 1


def _drawn(c: Comparison, move: Move) -> int:
    return len(draws(lay_move(c.position, move)).get(c.view.seat, ()))


def _opponents(c: Comparison) -> list[int]:
    return [seat for seat in c.position.in_game if seat not in c.position.side(c.view.seat)]


def _skill_and_tip(c: Comparison) -> tuple[str, Tip | None]:
    """On keeping a plain card."""
    if c.position.defending:
        return "taking" if c.better == Take() else "save_trumps", None
    if c.view.table:
        return "throw_in_carefully", Tip.THROW_IN_CAREFULLY if c.better == Pass() else None
    return "lead_low", Tip.LEAD_LOW if c.view.deck_size else None

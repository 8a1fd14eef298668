"""What a move does to the bout: who can answer it, what it lets in, who draws what, and who leads next."""

from collections.abc import Iterator
from dataclasses import replace

from trainer.engine import (
    Attack,
    Beat,
    Cards,
    Move,
    Pass,
    Show,
    Swap,
    Take,
    Transfer,
    View,
    Who,
    draws,
    lay_move,
)
from trainer.strategy.counting import (
    chance_to_beat,
    known_covers,
    may_allow_throw_in,
    may_hold,
    possible_covers,
)
from trainer.strategy.plans import let_in
from trainer.strategy.reasons.comparison import Argument, Comparison, Priority
from trainer.strategy.tip_rules import FEW_CARDS
from trainer.strategy.tips import Tip

_LIKELIER = 0.2  # a smaller gain in the chance of a take is no reason


def swap_or_show(c: Comparison) -> Iterator[Argument]:
    if isinstance(c.better, Swap):
        facts = {"card": c.position.swap_card, "face_up": c.view.face_up}
        yield Argument("swap", dict(facts), Priority.DECISIVE, "save_trumps")
    elif isinstance(c.better, Show) and not isinstance(c.worse, Swap):
        receiver = Who(lay_move(c.position, c.better).defender)
        yield Argument("show", {"card": c.better.card, "seat": receiver}, Priority.DECISIVE, "transfer")


def hard_to_beat(c: Comparison) -> Iterator[Argument]:
    view = c.view
    if not isinstance(c.better, Attack) or view.taking or (c.worse.cards and not c.saved) or not c.spent:
        return
    card, other = c.spent[-1], c.saved[:1]
    covers, plain = possible_covers(view, card), _plain_covers(view, (card,))
    rivals = _plain_covers(view, c.worse.cards)
    risk, usual = (
        1 - chance_to_beat(view, card),
        max((1 - chance_to_beat(view, x) for x in c.worse.cards), default=0),
    )
    facts: dict[str, object] = {"card": card, "seat": Who(view.defender), "other": other}
    if not covers:
        if usual < 1:
            again = len(c.position.in_game) == 2 and not _may_transfer(view, c.better)
            yield Argument(
                "unbeatable", facts | {"again": again}, Priority.SHARP, "track_cards", Tip.TRACK_CARDS
            )
    elif not plain and not c.trumps((card,)) and (rivals or not other):
        weigh = c.in_the_bout if other else None
        yield Argument("needs-trump", facts, Priority.SHARP, "track_cards", Tip.TRACK_CARDS, weigh)
    elif not other and (held := view.counts[view.defender]) <= FEW_CARDS and risk >= _LIKELIER:
        facts |= {"held": held, "pile": len(c.position.on_table) + len(c.better.cards)}
        yield Argument("presses", facts, Priority.SHARP, "press_short_hand", Tip.PRESS_SHORT_HAND)
    elif risk - usual >= _LIKELIER:
        facts |= {"risk": min(round(100 * risk), 99), "usual": round(100 * usual)}
        yield Argument(
            "may-take", facts, Priority.SHARP, "track_cards" if other else "throwing_in", None, c.in_the_bout
        )
    elif len(plain) < len(rivals) and not c.trumps((card,)) and not {*plain} & {*known_covers(view, card)}:
        facts |= {"ours": len(plain), "theirs": len(rivals)}
        yield Argument("fewer-covers", facts, Priority.FINE, "track_cards", None, c.in_the_bout)


def opens_a_rank(c: Comparison) -> Iterator[Argument]:
    covers, cards = let_in(c.view, c.better)
    ranks = {card.rank for card in cards}
    if cards and not any(
        each.rank in ranks for card in c.worse.cards[:1] for each in known_covers(c.view, card)[:1]
    ):
        card = c.better.cards[0]
        facts = {"card": card, "seat": Who(c.view.defender), "covers": covers, "cards": cards}
        facts |= {"sure": covers == possible_covers(c.view, card)}
        yield Argument("lets-in", facts, Priority.SHARP, "track_cards", Tip.TRACK_CARDS, c.in_the_bout, cards)


def cheap_answer(c: Comparison) -> Iterator[Argument]:
    """A throw-in lets the defender be rid of a plain card."""
    if c.better == Pass() and not c.view.taking and (covers := _plain_covers(c.view, c.worse.cards)):
        facts = {"card": c.worse.cards[0], "seat": Who(c.view.defender), "cover": covers[0]}
        yield Argument(
            "cheap-answer", facts, Priority.FINE, "throw_in_carefully", Tip.THROW_IN_CAREFULLY, c.in_the_bout
        )


def new_rank(c: Comparison) -> Iterator[Argument]:
    view = c.view
    if not (
        isinstance(c.worse, Beat)
        and may_allow_throw_in(view, c.worse.card)
        and c.worse.cards != c.better.cards
    ):
        return
    waiting = _waiting(view, c.worse)
    facts: dict[str, object] = {"other": c.worse.card, "rank": c.worse.card.rank, "count": len(waiting)}
    if not isinstance(c.better, Beat):
        skill = "taking" if c.better == Take() else "transfer"
        yield Argument("opens", facts, Priority.FINE, skill, None, c.in_the_bout)
    elif c.better.card.rank in c.position.table_ranks:
        yield Argument(
            "same-rank", facts | {"card": c.better.card}, Priority.SHARP, "safe_covers", None, c.in_the_bout
        )
    elif len(fewer := _waiting(view, c.better)) < len(waiting):
        facts |= {"card": c.better.card, "ours": c.better.card.rank, "left": len(fewer)}
        priority = Priority.FINE if fewer else Priority.SHARP
        yield Argument("rare-rank", facts, priority, "safe_covers", Tip.TRACK_CARDS, c.in_the_bout)


def transfers(c: Comparison) -> Iterator[Argument]:
    view = c.view
    if isinstance(c.better, Transfer) and not isinstance(c.worse, Transfer | Show):
        after = lay_move(c.position, c.better)
        facts: dict[str, object] = {
            "seat": Who(after.defender),
            "cards": after.unbeaten,
            "spent": c.better.cards,
        }
        yield Argument("hands-on", facts | {"take": c.worse == Take()}, Priority.SHARP, "transfer")
    if (back := _may_transfer(view, c.worse)) > _may_transfer(view, c.better):
        facts = {"other": c.worse.cards, "rank": c.worse.cards[0].rank, "count": back}
        priority = Priority.SHARP if isinstance(c.worse, Transfer) else Priority.FINE
        yield Argument(
            "comes-back",
            facts,
            priority,
            "transfer",
            weigh=lambda: c.without(lambda s: s._replace(rules=replace(s.rules, transfer=False))),
        )
    if isinstance(c.better, Beat) and isinstance(c.worse, Transfer):
        facts = {"seat": Who(lay_move(c.position, c.worse).defender)}
        yield Argument("lead", facts, Priority.FINE, "transfer")


def face_up(c: Comparison) -> Iterator[Argument]:
    view = c.view
    ours, theirs = _last_to_draw(view, c.better), _last_to_draw(view, c.worse)
    if _in_line(view, c.better) == _in_line(view, c.worse):
        return

    def weigh() -> float:
        return c.without(lambda state: state._replace(face_up=0, face_up_to=c.after_worse.face_up_to))

    if ours == view.seat:
        yield Argument(
            "face-up",
            {"card": view.face_up, "deck": view.deck_size},
            Priority.SHARP,
            "last_draw",
            None,
            weigh,
        )
    elif theirs is not None and theirs not in c.position.side(view.seat):
        yield Argument(
            "denies", {"card": view.face_up, "seat": Who(theirs)}, Priority.SHARP, "last_draw", None, weigh
        )


def _in_line(view: View, move: Move) -> int | None:
    """Who gets the face-up card if the bout ends with this move."""
    return next(
        (seat for seat, cards in draws(lay_move(view.guess(), move)).items() if view.face_up in cards), None
    )


def _last_to_draw(view: View, move: Move) -> int | None:
    """The same, unless it hangs on an answer that is still to come."""
    after, last = lay_move(view.guess(), move), _in_line(view, move)
    return last if not after.defending or last == after.attacker else None


def _plain_covers(view: View, cards: Cards) -> Cards:
    covers = possible_covers(view, cards[0]) if cards else ()
    return tuple(cover for cover in covers if cover.suit is not view.trump)


def _waiting(view: View, cover: Beat) -> Cards:
    """The cards of its rank that those who throw in may hold."""
    held = {card for seat in view.guess().throwers for card in may_hold(view, seat)}
    return tuple(card for card in held if card.rank is cover.card.rank)


def _may_transfer(view: View, move: Move) -> int:
    """How many cards the next defender may hold to pass it on with."""
    after = lay_move(view.guess(), move)
    if not (view.rules.transfer and isinstance(move, Attack | Transfer)):
        return 0
    if len(after.unbeaten) < len(after.table) or after.taking:
        return 0
    receiver = after.left_of(after.defender)
    if receiver is None or len(after.hands[receiver]) <= len(after.table):
        return 0
    return sum(card.rank is move.cards[0].rank for card in may_hold(view, after.defender))

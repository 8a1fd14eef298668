"""What a move does to the bout: who can answer it, what it lets in, who draws what, and who leads next."""

from collections.abc import Iterator

from trainer.engine import Attack, Beat, Cards, Move, Pass, Show, Take, Transfer, View, Who, draws, laid
from trainer.strategy.counting import may_hold, may_invite, possible_covers
from trainer.strategy.learned.sight import Whose
from trainer.strategy.reasons.contrast import Contrast, Reason
from trainer.strategy.stances import FEW_CARDS
from trainer.strategy.tips import Tip


def hard_to_beat(c: Contrast) -> Iterator[Reason]:
    view, seat = c.view, Who(c.view.defender)
    if not isinstance(c.better, Attack) or view.taking:
        return
    card, other = c.better.cards[0], c.worse.cards[:1]
    covers, plain = possible_covers(view, card), _plain_covers(view, c.better)
    rivals = _plain_covers(view, c.worse)
    facts: dict[str, object] = {"card": card, "seat": seat, "other": other}
    if not covers and (not other or possible_covers(view, other[0])):
        yield Reason("unbeatable", facts, c.in_the_bout, "track_cards", Tip.TRACK_CARDS)
    elif covers and not plain and (rivals or not other):
        yield Reason("needs-trump", facts, c.in_the_bout, "track_cards", Tip.TRACK_CARDS)
    elif len(plain) < len(rivals):
        yield Reason(
            "fewer-covers", facts | {"ours": len(plain), "theirs": len(rivals)}, c.in_the_bout, "track_cards"
        )
    elif covers and not other:
        held = view.counts[view.defender]
        skill, tip = (
            ("press_short_hand", Tip.PRESS_SHORT_HAND) if held <= FEW_CARDS else ("throwing_in", None)
        )
        yield Reason("presses", facts | {"held": held}, c.in_the_bout, skill, tip)


def cheap_answer(c: Contrast) -> Iterator[Reason]:
    """A throw-in lets the defender be rid of a plain card."""
    if c.better == Pass() and not c.view.taking and (covers := _plain_covers(c.view, c.worse)):
        facts = {"card": c.worse.cards[0], "seat": Who(c.view.defender), "cover": covers[0]}
        yield Reason("cheap-answer", facts, c.in_the_bout, "throw_in_carefully", Tip.THROW_IN_CAREFULLY)


def new_rank(c: Contrast) -> Iterator[Reason]:
    view = c.view
    if not (isinstance(c.worse, Beat) and may_invite(view, c.worse.card)):
        return
    waiting = _waiting(view, c.worse)
    facts: dict[str, object] = {"other": c.worse.card, "rank": c.worse.card.rank, "count": len(waiting)}
    if not isinstance(c.better, Beat):
        yield Reason("opens", facts, c.in_the_bout, "taking" if c.better == Take() else "transfer")
    elif c.better.card.rank in view.guess().table_ranks:
        yield Reason("same-rank", facts | {"card": c.better.card}, c.in_the_bout, "safe_covers")
    elif len(fewer := _waiting(view, c.better)) < len(waiting):
        facts |= {"card": c.better.card, "ours": c.better.card.rank, "left": len(fewer)}
        yield Reason("rare-rank", facts, c.in_the_bout, "safe_covers", Tip.TRACK_CARDS)


def transfers(c: Contrast) -> Iterator[Reason]:
    view = c.view
    if isinstance(c.better, Transfer | Show) and not isinstance(c.worse, Transfer | Show):
        after = laid(view.guess(), c.better)
        turned = c.ours._replace(attacker=c.theirs.attacker, defender=c.theirs.defender, turn=Whose.MINE)
        facts: dict[str, object] = {"seat": Who(after.defender), "cards": after.unbeaten}
        yield Reason("hands-on", facts, c.gap(c.ours, turned), "transfer")
    if view.rules.transfer and (back := _may_transfer(view, c.worse)) > _may_transfer(view, c.better):
        facts = {"other": c.worse.cards, "rank": c.worse.cards[0].rank, "count": back}
        yield Reason("comes-back", facts, c.without(lambda sight: sight._replace(transfer=False)), "transfer")


def next_lead(c: Contrast) -> Iterator[Reason]:
    if isinstance(c.better, Beat) and c.worse == Take() and c.ours.counts[Whose.MINE]:
        weight = c.gap(c.ours.with_the_lead(), c.ours.without_the_lead())
        yield Reason("lead", {"cards": c.view.guess().unbeaten}, weight, "taking")


def face_up(c: Contrast) -> Iterator[Reason]:
    view = c.view
    ours, theirs = _last_to_draw(view, c.better), _last_to_draw(view, c.worse)
    if c.ours.face_up_to is c.theirs.face_up_to:
        return
    weight = c.without(lambda sight: sight._replace(face_up=0, face_up_to=c.theirs.face_up_to))
    if ours == view.seat:
        yield Reason("face-up", {"card": view.face_up, "deck": view.deck_size}, weight, "last_draw")
    elif theirs is not None and theirs not in view.guess().side(view.seat):
        yield Reason("denies", {"card": view.face_up, "seat": Who(theirs)}, weight, "last_draw")


def _last_to_draw(view: View, move: Move) -> int | None:
    """Who gets the face-up card, unless that hangs on an answer that is still to come."""
    after = laid(view.guess(), move)
    drawn = draws(after)
    last = next((seat for seat, cards in drawn.items() if view.face_up in cards), None)
    return last if not after.defending or last == after.attacker else None


def _plain_covers(view: View, move: Move) -> Cards:
    covers = possible_covers(view, move.cards[0]) if move.cards else ()
    return tuple(cover for cover in covers if cover.suit is not view.trump)


def _waiting(view: View, cover: Beat) -> Cards:
    """The cards of its rank that those who throw in may hold."""
    held = {card for seat in view.guess().throwers for card in may_hold(view, seat)}
    return tuple(card for card in held if card.rank is cover.card.rank)


def _may_transfer(view: View, move: Move) -> int:
    """How many cards the next defender may hold to pass it on with."""
    after = laid(view.guess(), move)
    if not isinstance(move, Attack | Transfer) or len(after.unbeaten) < len(after.table) or after.taking:
        return 0
    receiver = after.left_of(after.defender)
    if receiver is None or len(after.hands[receiver]) <= len(after.table):
        return 0
    return sum(card.rank is move.cards[0].rank for card in may_hold(view, after.defender))

"""What a move gives up that a better one does not, where no tip says it.

Each fact is true of the view and sets the two moves apart. None names the better move's card.
"""

from trainer.engine import (
    Attack,
    Beat,
    Card,
    Message,
    Move,
    Pass,
    Show,
    Swap,
    Take,
    Transfer,
    View,
    Who,
    advance,
    legal_moves,
)
from trainer.strategy.counting import has_room, invited, known_covers, may_invite, possible_covers
from trainer.strategy.covering import covering
from trainer.strategy.purpose import twins
from trainer.strategy.simple import cost


def drawback(view: View, move: Move, better: Move) -> Message | None:
    if isinstance(better, Show | Swap):
        return Message("drawback-custom", swap=isinstance(better, Swap))
    if isinstance(move, Show | Swap):
        return None
    if isinstance(move, Take):
        return Message("drawback-take", transfer=isinstance(better, Transfer))
    if isinstance(move, Pass):
        case = "taking" if view.taking else _answer_needed(view, better.cards[0])
        return Message("drawback-pass", case=case, seat=Who(view.defender))
    if isinstance(move, Beat):
        return _cover(view, move, better)
    if (passed_on := _passed_on(view, move)) and not _passed_on(view, better):
        return passed_on
    if isinstance(move, Transfer):
        return _transfer(view, move, better)
    if isinstance(better, Attack):
        return _attack(view, move.cards[0], better.cards[0])
    card, seat = move.cards[0], Who(view.defender)
    if view.taking:
        return Message("tip-gift", card=card, seat=seat)
    return Message("drawback-throw", card=card, seat=seat, beatable=bool(possible_covers(view, card)))


def _cover(view: View, move: Beat, better: Move) -> Message | None:
    position, card = view.guess(), move.card
    if covering(position).short:
        return Message("drawback-hopeless", card=card)
    if covering(after := advance(position, move)).short:
        return Message("tip-rest-unbeaten", card=card, rest=after.unbeaten)
    if (thrown := invited(view, card)) and not (isinstance(better, Beat) and invited(view, better.card)):
        return Message("drawback-invites", card=card, thrown=thrown)
    if not isinstance(better, Beat):
        return Message("drawback-beat", card=card, transfer=isinstance(better, Transfer))
    if may_invite(view, card) and not may_invite(view, better.card):
        return Message("drawback-new-rank", card=card)
    if better.card.beats(move.target, view.trump) and _is_stronger(view, card, better.card):
        return Message("drawback-strong-cover", card=card, target=move.target)
    if twins(view, card) and not twins(view, better.card):
        return Message("drawback-splits", card=card, twins=twins(view, card))
    return None


def _transfer(view: View, move: Transfer, better: Move) -> Message | None:
    after = advance(view.guess(), move)
    defence = covering(after._replace(hands=view.known))
    if not defence.short:
        covers = tuple(defence.covers.values())
        return Message("drawback-transfer-beaten", seat=Who(after.defender), covers=covers)
    return Message("drawback-transfer", cards=move.cards) if isinstance(better, Beat) else None


def _attack(view: View, card: Card, better: Card) -> Message | None:
    seat = Who(view.defender)
    if not view.table and has_room(view.guess()) and twins(view, better) and not twins(view, card):
        return Message("drawback-no-pair", card=card)
    if not view.taking:
        needed, other = _answer_needed(view, card), _answer_needed(view, better)
        if other not in ("plain", needed) and needed != "none":
            return Message("drawback-easy", card=card, seat=seat, case=other)
        if (covers := known_covers(view, card)) and not known_covers(view, better):
            return Message("drawback-known-cover", card=card, seat=seat, cover=covers[0])
    if _is_stronger(view, card, better):
        return Message("drawback-strong-attack", card=card, trump=card.suit is view.trump)
    covers, fewer = possible_covers(view, card), possible_covers(view, better)
    if not view.taking and len(covers) > len(fewer) + 1:  # one cover more is no reason
        return Message("drawback-many-covers", card=card, seat=seat, count=len(covers))
    return None


def _passed_on(view: View, move: Move) -> Message | None:
    """Where the next defender is known to hold a transfer."""
    after = advance(view.guess(), move)
    if not isinstance(move, Attack | Transfer) or not after.defending:
        return None
    for reply in legal_moves(after):
        if isinstance(reply, Transfer) and {*reply.cards} <= {*view.known[after.defender]}:
            seat, held = Who(after.defender), reply.cards[0]
            return Message("drawback-passed-on", seat=seat, held=held, card=move.cards[0])
    return None


def _answer_needed(view: View, card: Card) -> str:
    """The least that may beat it: "plain", "trump", or "none"."""
    covers = possible_covers(view, card)
    return "none" if not covers else "trump" if covers[0].suit is view.trump else "plain"


def _is_stronger(view: View, card: Card, than: Card) -> bool:
    same_worth = card.rank is than.rank and view.trump not in (card.suit, than.suit)
    return not same_worth and cost(card, view.trump) > cost(than, view.trump)

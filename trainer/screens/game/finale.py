"""The result shown to a player at the end of a game: a celebration, or one piece of advice."""

from trainer.engine import Message, Who
from trainer.games import Table, commonest_deviation
from trainer.screens.table import Finale
from trainer.strategy.players import COUNTERS


def finale(table: Table, seat: int | None) -> Finale | None:
    match = table.match
    if not (match and match.over and seat is not None and match.played_by(seat)) or seat == match.resigned:
        return None
    if match.durak is None:
        return Finale(Message("finale-drawn"), festive=False)
    if seat in match.losers:
        return Finale(Message("finale-lost"), _advice(table, seat), festive=False)
    if table.kind == "guided":
        return Finale(Message("finale-won"), Message("finale-guided"))
    if match.series.teams:
        return Finale(Message("finale-won"))
    durak = None if table.in_class else Message("finale-durak", seat=Who(match.durak))
    return Finale(Message("finale-won" if len(match.seats) == 2 else "finale-safe"), durak)


def _advice(table: Table, seat: int) -> Message | None:
    """Advice after a loss. Only the lower levels get the basic strategy; others may deviate on purpose."""
    match = table.match
    assert match
    if table.alone and match.level not in COUNTERS:
        return Message("finale-try", deviation=commonest_deviation(match.game, seat) or "plain")
    return Message("finale-try", deviation="review") if match.is_kept_for(seat) else None

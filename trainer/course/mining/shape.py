"""The canonical form of an ending, for detecting duplicate puzzles."""

from hashlib import sha256

from trainer.engine import Position, Suit


def shape(position: Position) -> str:
    """Equal for endings that differ only in the names of suits, the gaps between ranks or the variant."""
    places = {card: str(seat) for seat, hand in enumerate(position.hands) for card in hand}
    places |= dict.fromkeys(position.on_table, "t") | dict.fromkeys(position.unbeaten, "u")
    ranks = sorted({card.rank for card in places})
    rows = {
        suit: "".join(
            next((at for card, at in places.items() if card == (rank, suit)), "-") for rank in ranks
        )
        for suit in Suit
    }
    trumps = rows.pop(position.trump)
    return " ".join(
        [str(position.attacker), "taking" if position.taking else "", trumps, *sorted(rows.values())]
    )


def puzzle_id(position: Position) -> str:
    """The same ending gets the same id whenever it is found, so `check` refuses a second copy."""
    return "end-" + sha256(shape(position).encode()).hexdigest()[:8]

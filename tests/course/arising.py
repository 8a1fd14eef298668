"""Whether a position could come about in a game under its own rules."""

from trainer.engine import HAND_SIZE


def why_it_cannot_arise(position):
    rules, table = position.rules, position.table
    if len(position.discard) % 2:
        return "cards are discarded in pairs"
    for index, (attack, _) in enumerate(table[1:], 1):
        if attack.rank not in {card.rank for pair in table[:index] for card in pair if card}:
            return "a throw-in matches a rank that lay there before it"
    laid_together = len({attack.rank for attack, _ in table}) == 1 and (
        rules.transfer or rules.several_at_once
    )
    if len(position.unbeaten) > 1 and not (rules.no_waiting or position.taking or laid_together):
        return "a throw-in waits until the last card is beaten"
    if position.deck and sum(max(HAND_SIZE - len(hand), 0) for hand in position.hands) > len(
        position.on_table
    ):
        return "everybody draws up to six"
    return None

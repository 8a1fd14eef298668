"""What the tests of games share."""

from trainer.engine import Attack, Beat, read_game, refusal, write_link
from trainer.match import read_match
from trainer.store import documents
from trainer.strategy import simple_move


def link(**position):
    return write_link(read_game({"trump": "H", **position}))


def kept(user):
    """The match on this table, hidden cards and all, as the server keeps it."""
    stored = user.site.store.read(documents.read_all, user.browser_id)
    matches = (read_match(each.value) for name, each in stored.items() if name.startswith("secret-game"))
    return next(match for match in matches if user.table.scene_id.startswith(match.key))


def good_move(user):
    return simple_move(kept(user).game.view(0))


def illegal_try(position):
    hand, targets = position.hands[0], position.unbeaten if position.defending else ()
    tries = [Beat(target, card) for target in targets for card in hand] or map(Attack, hand)
    return next((move for move in tries if refusal(position, move)), None)

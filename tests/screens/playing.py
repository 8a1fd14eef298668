"""What the tests of games share."""

from trainer.engine import Attack, Beat, legal_moves, read_game, refusal, write_link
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


def go_on(user):
    """One step of a game, throwing in early where that is offered. False once it is over."""
    if "skip" in user.table.buttons:
        user.table.press("skip")
    elif "hint" in user.table.buttons:
        user.table.play(next_move(kept(user)))
    else:
        return False
    return True


def next_move(match):
    if match.out_of_turn:
        return legal_moves(match.game.position, 0)[0].made_by(None)
    return simple_move(match.game.view(0))

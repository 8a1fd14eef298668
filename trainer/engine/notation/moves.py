"""Moves as people type them. A move prints itself."""

import re

from trainer.engine.message import Message, Unreadable
from trainer.engine.moves import Attack, Beat, Move, Pass, Take, Transfer
from trainer.engine.notation.cards import read_cards
from trainer.engine.notation.values import closest, folded, quoted, read_list, unknown, within

MAX_MOVES = 5000
_WORDS = {
    "attack": "attack lead throw хожу ход ходить атака атакую подкидываю подкинуть подкину",
    "beat": "beat cover бью бить побить отбить отбиваю крою крыть покрыть",
    "transfer": "transfer перевожу перевод перевести",
    "take": "take беру взять взял взяла забираю",
    "pass": "pass done бито бита пас пасую отбой",
}
_VERBS = {word: verb for verb, words in _WORDS.items() for word in words.split()}
_FILLER = re.compile(r"\b(?:with|by|in|картой|с|со)\b(?<!\dс)|/")
# Russian tells the cover by its ending, wherever it stands: «бью тузом пик даму пик».
_COVER_FIRST = re.compile(r"[ :]*[а-я]+(?:ом|ем|ой|ым)\b")


def read_move(value: object) -> Move:
    word, rest = re.split(r"(?![^\W\d])", folded(value).rstrip(".!"), maxsplit=1)
    if word not in _VERBS:
        raise unknown("move", value, (guess := closest(word, _VERBS)) and guess + rest, _WORDS)
    verb, cards = _VERBS[word], read_cards(_FILLER.sub(",", rest.lstrip(":")))
    if verb == "beat" and len(cards) == 2:
        return Beat(*reversed(cards)) if _COVER_FIRST.match(rest) else Beat(*cards)
    if verb in ("attack", "transfer") and cards and len(set(cards)) == len(cards):
        return Attack(*cards) if verb == "attack" else Transfer(*cards)
    if verb in ("take", "pass") and not cards:
        return Take() if verb == "take" else Pass()
    raise Unreadable(Message("unreadable-move-cards", verb=verb, text=quoted(value)))


def read_moves(value: object) -> tuple[Move, ...]:
    """A list of moves, or one line of them. A comma starts a new move only before a move's word."""
    typed = read_list(value, rf"(?i)[;\n]|,(?=\s*(?:{'|'.join(_VERBS)})\b)")
    if len(typed) > MAX_MOVES:
        raise Unreadable(Message("unreadable-too-many-moves", limit=MAX_MOVES))
    moves = []
    for index, text in enumerate(typed):
        with within(index):
            moves.append(read_move(text))
    return tuple(moves)

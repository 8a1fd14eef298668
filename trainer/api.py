"""The library's own conveniences: text is accepted wherever a move, rules or a position is."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from trainer import engine, strategy
from trainer.art import Style, position_svg
from trainer.engine import Message, Move, Position, Rules, TrainerError
from trainer.engine.notation.records import game_fields
from trainer.engine.notation.values import read_word
from trainer.language import LANGS, Lang, narrate, say


@dataclass(frozen=True, repr=False)
class Picture:
    """Shows itself in a notebook; `svg` is a whole SVG document."""

    svg: str

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return "<Picture of a Durak position>"


def deal(
    players: int = 2, rules: Rules | str | Mapping[str, object] = "podkidnoy", seed: int | None = None
) -> Position:
    """A fresh deal, with the holder of the lowest trump to lead."""
    known = rules if isinstance(rules, Rules) else engine.read_rules(rules)
    return engine.deal(known, players, Random(seed)).position


def read_position(source: str | Mapping[str, object]) -> Position:
    """From YAML or JSON text, or from a mapping. Any `moves` in it are played first."""
    if not isinstance(source, str):
        return engine.read_game(game_fields(source)).position
    from trainer.files import FileError, load  # the solver's workers import this module, and read no files

    document = load(source)
    try:
        return engine.read_game(game_fields(document.data)).position
    except engine.IllegalMove:
        raise
    except TrainerError as error:
        raise FileError(error.message, document.line(error.place)) from None


def play(position: Position, *moves: Move | str) -> Position:
    """The position after the moves. Raises `IllegalMove` at the first that the rules refuse."""
    for move in moves:
        position = engine.play(position, _move(move))
    return position


def explain(position: Position, move: Move | str, lang: Lang = "en") -> str:
    """Why the move is refused or, if it is legal, what it does."""
    refused = engine.refusal(position, _move(move))
    words: Message | tuple[Message, ...] = refused.message if refused else narrate(position, _move(move))
    return say(words, _lang(lang))


def solve(position: Position, nodes: int = strategy.NODES) -> dict[Move, str]:
    """Each legal move of a two-player endgame: "win", "draw", "loss", or "unknown" past the budget."""
    if not strategy.is_endgame(position):
        raise strategy.no_endgame(position)
    return {move: value.value for move, value in strategy.solve(position, nodes).values.items()}


def draw(position: Position, seat: int | None = None, lang: Lang = "en") -> Picture:
    """The table as `seat` sees it, or with every hand open."""
    if seat is not None and seat not in range(len(position.hands)):
        raise TrainerError(Message("impossible-seat", seat=seat, last=len(position.hands) - 1))
    style = Style("russian" if _lang(lang) == "ru" else "latin")
    return Picture(position_svg(position, style, lang=_lang(lang), viewer=seat))


def _move(move: Move | str) -> Move:
    return engine.read_move(move) if isinstance(move, str) else move


def _lang(lang: str) -> Lang:
    return read_word(lang, {known: known for known in LANGS}, "value")

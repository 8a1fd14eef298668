"""`durak-trainer judge`: play the moves, then say where the game stands and what is legal."""

from collections.abc import Iterator
from functools import partial

import click

from trainer.cli.questions import SOURCE_HELP, Answer, answer_all, question_options
from trainer.engine import (
    IllegalMove,
    Message,
    Position,
    Who,
    legal_moves,
    out_of_turn,
    play,
    read_question,
    write_position,
)
from trainer.language import Lang, Words, card_label, result, say


@click.command(epilog=SOURCE_HELP)
@question_options
def command(source: str, as_json: bool, lang: Lang) -> None:
    """Play each question's moves and list what is legal next."""
    answer_all(source, as_json, lang, partial(_judge, lang=lang))


def _judge(question: object, lang: Lang) -> Answer:
    game, moves = read_question(question)
    position, refused = game.position, None
    lines: list[Words] = []
    try:
        for move in moves:
            position = play(position, move)
    except IllegalMove as error:
        refused = {"move": str(error.move), "reason": error.reason.value, "text": say(error.message, lang)}
        lines.append(Message("cli-refused", move=error.move, why=error.message))
    data = {
        "position": write_position(position),
        "turn": position.turn,
        "legal": list(map(str, legal_moves(position))),
        "over": position.over,
        "durak": position.durak,
        "losers": list(position.losers),
        "also": {
            str(seat): [str(move.made_by(None)) for move in moves]
            for seat, moves in out_of_turn(position).items()
        },
        "refused": refused,
    }
    return Answer(data, [*lines, *_described(position, lang)])


def _described(position: Position, lang: Lang) -> Iterator[Words]:
    variant = Message(f"variant-{position.rules.variant}")
    yield Message("cli-game", variant=variant, trump=position.trump, deck=len(position.deck))
    for seat, hand in enumerate(position.hands):
        roles = {position.attacker: "attacks", position.defender: "takes" if position.taking else "defends"}
        role = "none" if position.over else roles.get(seat, "none")
        cards = " ".join(card_label(card, lang) for card in hand) or "—"
        yield Message("cli-seat", number=seat, seat=Who(seat), role=role, cards=cards)
    if position.table:
        pairs = ("/".join(card_label(card, lang) for card in pair if card) for pair in position.table)
        yield Message("cli-table", cards=" ".join(pairs))
    if position.turn is not None:
        yield Message("cli-turn", seat=Who(position.turn))
        yield from (Message("cli-move", move=move) for move in legal_moves(position))
        for seat, moves in out_of_turn(position).items():
            yield Message("cli-also", seat=Who(seat))
            yield from (Message("cli-move", move=move) for move in moves)
    elif len(position.losers) != 1 or position.durak is None:
        yield result(position)
    else:
        yield Message("cli-durak", seat=Who(position.durak))

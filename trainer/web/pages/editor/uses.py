"""What to do with a finished position: show it, play it, share it, or ask a question about it."""

from collections.abc import Mapping
from functools import partial

import streamlit as st

from trainer.art import position_svg
from trainer.classroom.draft import fitting
from trainer.classroom.tally import headline, in_a_sentence
from trainer.course import Exercise, exercise_params, skill_name
from trainer.engine import Game, Message, Who, read_move, write_link
from trainer.web import shell
from trainer.web.shell import kit

_UNFOLDED = 4  # questions


def show_uses(game: Game) -> None:
    exercises = {exercise.about or exercise.ask: exercise for exercise in fitting(game)}
    moves = {name: each for name, each in exercises.items() if each.ask == "legal"}
    if chosen := exercises.get(st.query_params.get("ask", "")):
        return _show_exercise(chosen, moves if chosen.ask == "legal" else {})
    link = write_link(game)
    kit.heading(Message("editor-ready"), back=shell.link("editor"))
    with _beside_picture(game):
        uses = [(Message(f"editor-use-{route}"), shell.link(route, p=link)) for route in ("board", "play")]
        kit.links(uses, primary=True)
        _questions(game, exercises, moves)
        kit.link_box(shell.share_link("editor", p=link), Message("editor-share"))
    return None


def _questions(game: Game, exercises: Mapping[str, Exercise], moves: Mapping[str, Exercise]) -> None:
    kit.section(Message("editor-ask"), Message("editor-ask-about", seat=Who(game.position.turn or 0)))
    tiles = [
        kit.Tile(shell.say(each.wording, each.seat), _link(name), skill_name(each.skill))
        for name, each in exercises.items()
        if name not in moves
    ]
    if moves:
        legal = kit.Tile(Message("editor-legal"), _link(next(iter(moves))), Message("editor-which"))
        tiles.insert(_UNFOLDED - 1, legal)
    kit.tiles(tiles[:_UNFOLDED])
    if others := tiles[_UNFOLDED:]:
        with st.expander(kit.label(Message("editor-other-questions", count=len(others))), key="questions"):
            kit.tiles(others)


def _link(name: str) -> str:
    return shell.link("editor", view="use", ask=name)


def _show_exercise(exercise: Exercise, moves: Mapping[str, Exercise]) -> None:
    """`moves` are the same question about each move that could be meant."""
    params, answer = exercise_params(exercise), headline(exercise)
    kit.heading(shell.say(exercise.wording, exercise.seat), back=shell.link("editor", view="use"))
    with _beside_picture(exercise.game, exercise.seat):
        if moves:
            names = {name: _named(name) for name in moves}
            ask = partial(st.query_params.__setitem__, "ask")
            kit.choice(Message("editor-which"), names, exercise.about, "move", ask)
        told = Message("editor-answer", answer=in_a_sentence(exercise, answer.key)), answer.why
        kit.notice(shell.say(told, exercise.seat), "good")
        uses = [
            (Message("editor-use-library"), shell.link("library", add=1, **params)),
            (Message("editor-use-class"), shell.link("board", **params)),
            (Message("editor-use-puzzles"), shell.link("puzzles", **params)),
        ]
        kit.links(uses, primary=True)
        kit.link_box(shell.share_link("puzzles", **params), Message("editor-share-exercise"))


def _named(written: str) -> Message:
    move = read_move(written)
    return Message("editor-move", kind=type(move).__name__, cards=move.cards, move=move)


def _beside_picture(game: Game, viewer: int | None = None) -> st.delta_generator.DeltaGenerator:
    position, settings = game.position, shell.settings()
    left, right = st.columns([1, 2], gap="medium")
    with left:
        svg = position_svg(
            position, settings.style, lang=settings.lang, viewer=viewer, open=range(len(position.hands))
        )
        kit.picture(svg, Message("editor-picture"), width=300)
    return right

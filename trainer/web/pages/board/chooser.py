"""Everything that can go on the board."""

from contextlib import suppress
from random import Random

import streamlit as st

from trainer.classroom.plans import plans
from trainer.course import lessons, themes
from trainer.course.catalogue import extras
from trainer.engine import Game, Message, TrainerError, deal, write_link
from trainer.engine.notation.links import MAX_LINK
from trainer.engine.rules import MIN_PLAYERS
from trainer.match import details, read_record
from trainer.progress import Learner
from trainer.web import shell
from trainer.web.shell import kit

_RECENT_GAMES = 6


def show_chooser() -> None:
    kit.heading(Message("shell-route-board"), Message("board-choose"), back=shell.link("teach"))
    rules = shell.house_rules()
    kit.section(Message("board-deal"), Message("board-deal-about"))
    kit.links(
        (Message("board-players", count=players), _link(deal(rules, players, Random()).game))
        for players in range(MIN_PLAYERS, rules.max_players + 1)
    )
    kit.section(Message("board-plans"))
    kit.links((plan.title, shell.link("board", plan=plan.id)) for plan in plans().values())
    for title, shelf in (
        ("library-shared", extras()),
        ("board-lessons", lessons()),
        ("board-puzzles", themes()),
    ):
        if shelf:
            kit.section(Message(title))
            kit.links((each.title, shell.link("board", lesson=each.id)) for each in shelf)
    _games()


def _games() -> None:
    kit.section(Message("board-games"))
    tiles = []
    for saved in Learner(shell.store(), shell.learner()).games(_RECENT_GAMES):
        with suppress(TrainerError):  # an imported file may have put anything there
            record = read_record(saved.record)
            length = Message("board-game-moves", count=len(record.game.moves))
            tiles.append(kit.Tile(details(record), _link(record.game), length, icon="play"))
    if tiles:
        kit.tiles(tiles)
    if upload := st.file_uploader(kit.label(Message("board-upload")), key="board-file"):
        try:
            link = _fitted(read_record(upload.getvalue()).game)
        except TrainerError as error:
            kit.notice(error.message, "warning")
        else:
            shell.go("board", p=link)


def _link(game: Game) -> str:
    return shell.link("board", p=_fitted(game))


def _fitted(game: Game) -> str:
    link = write_link(game)
    if len(link) > MAX_LINK:
        raise TrainerError(Message("board-too-long", count=len(game.moves)))
    return link

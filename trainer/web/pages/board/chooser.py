"""Everything that can go on the board."""

from contextlib import suppress
from random import Random

import streamlit as st

from trainer.engine import MAX_LINK, MIN_PLAYERS, Game, Message, Rules, TrainerError, deal, write_link
from trainer.match import Record, details, read_record
from trainer.progress import Learner
from trainer.web import shell
from trainer.web.school import teacher
from trainer.web.shell import kit
from trainer.web.shelves import show_shelves

_RECENT_GAMES = 6


def show_chooser() -> None:
    kit.heading(Message("shell-route-board"), Message("board-choose"), back=shell.link("teach"))
    show_shelves("board", teacher().library.lessons())
    rules = shell.house_rules()
    kit.section(Message("board-deal"), Message("board-deal-about"))
    kit.links(
        (Message("board-players", count=count), shell.link("board", p=write_link(_deal(rules, count))))
        for count in range(MIN_PLAYERS, rules.max_players + 1)
    )
    _games()


def _deal(rules: Rules, players: int) -> Game:
    return deal(rules, players, Random()).game


def _games() -> None:
    kit.section(Message("board-games"))
    tiles = []
    for saved in Learner(shell.store(), shell.learner()).games(_RECENT_GAMES):
        with suppress(TrainerError):  # an imported file may have put anything there
            record = read_record(saved.record)
            length = Message("board-game-moves", count=len(record.game.moves))
            link = shell.link("board", **_params(record))
            tiles.append(kit.Tile(details(record), link, length, icon="play"))
    if tiles:
        kit.tiles(tiles)
    if upload := st.file_uploader(kit.label(Message("board-upload")), key="board-file"):
        try:
            params = _params(read_record(upload.getvalue()))
        except TrainerError as error:
            kit.notice(error.message, "warning")
        else:
            shell.go("board", **params)


def _params(record: Record) -> dict[str, str | None]:
    link = write_link(record.game)
    if len(link) > MAX_LINK:
        raise TrainerError(Message("board-too-long", count=len(record.game.moves)))
    return {"p": link, "cast": "".join(map(str, record.cast or ())) or None}

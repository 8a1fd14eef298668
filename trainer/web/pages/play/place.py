"""Where a game is kept. Each link has a place of its own, so opening one never disturbs another game."""

from dataclasses import dataclass
from hashlib import sha256
from random import SystemRandom

import streamlit as st

from trainer.engine import Game, Message, TrainerError, read_link
from trainer.match import (
    Choices,
    Match,
    Stage,
    first_game,
    from_position,
    guided_game,
    next_game,
    read_match,
    write_match,
    write_record,
)
from trainer.progress import Learner
from trainer.web import shell

_CHANCE = SystemRandom()


def choices() -> Choices:
    return Choices.read(shell.kept("play-choices"))


def set_choices(**changes: object) -> None:
    shell.keep("play-choices", choices().model_dump() | changes)


@dataclass(frozen=True)
class Place:
    guided: bool = False
    p: str | None = None

    @staticmethod
    def here() -> "Place":
        given = st.query_params.get("p")
        return Place(p=given) if given is not None else Place(guided=st.query_params.get("guided") == "1")

    @property
    def own(self) -> bool:
        return self == Place()

    @property
    def params(self) -> dict[str, object]:
        return {"guided": 1 if self.guided else None, "p": self.p}

    def link(self, **params: object) -> str:
        return shell.link("play", **self.params, **params)

    def load(self) -> Match | None:
        return read_match(shell.kept(self._name))

    def keep(self, match: Match) -> Match:
        """If another tab has moved on meanwhile, its game stays and this run starts again."""
        # The record goes first, so that a finished game is never on show without one.
        if match.stage is Stage.OVER:
            put_on_record(match)
        if not shell.keep(self._name, write_match(match)):
            st.rerun()
        return match

    def fresh(self) -> Match:
        if self.p is not None:
            return from_position(_unfinished(self.p), choices().level, _CHANCE)
        return guided_game(_CHANCE) if self.guided else first_game(shell.house_rules(), choices(), _CHANCE)

    def following(self, match: Match) -> Match:
        return next_game(match, shell.house_rules(), choices(), _CHANCE) if self.own else self.fresh()

    @property
    def _name(self) -> str:
        """It holds the hidden cards, and "secret" keeps a document out of the learner's export."""
        if self.p is not None:
            return f"secret-game-from-{sha256(self.p.encode()).hexdigest()[:16]}"
        return "secret-game-guided" if self.guided else "secret-game"


def put_on_record(match: Match) -> None:
    """Among the past games, unless there is nothing in it to look back on."""
    if match.decisions:
        Learner(shell.store(), shell.learner()).save_game(match.key, write_record(match.record))


def _unfinished(link: str) -> Game:
    try:
        game = read_link(link)
    except TrainerError as error:
        shell.bad_link(error.message)
    if game.position.over:
        shell.bad_link(Message("play-link-over"))
    return game

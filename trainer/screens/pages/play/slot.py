"""Where a game is saved. Each link has a slot of its own, so opening one never disturbs another game."""

from dataclasses import dataclass
from hashlib import sha256
from random import SystemRandom

from trainer.engine import PRESETS, Game, Message, Rules, TrainerError, read_link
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
from trainer.progress import ladder
from trainer.screens.page import BadLink
from trainer.screens.routes import link
from trainer.screens.visit import Visit

_CHANCE = SystemRandom()


def choices(visit: Visit) -> Choices:
    return Choices.read(visit.kept("play-choices"))


def table_rules(visit: Visit) -> Rules:
    """Those of the preset that was last dealt or, with none, the learner's own."""
    return PRESETS.get(str(visit.kept("play-preset"))) or visit.house_rules()


def set_choices(visit: Visit, **changes: object) -> None:
    visit.keep("play-choices", choices(visit).model_dump() | changes)


@dataclass(frozen=True)
class Slot:
    visit: Visit
    guided: bool = False
    p: str | None = None

    @staticmethod
    def of(visit: Visit) -> "Slot":
        given = visit.params.get("p")
        return Slot(visit, given is None and visit.params.get("guided") == "1", given)

    @property
    def own(self) -> bool:
        return not self.guided and self.p is None

    def link(self, **params: object) -> str:
        return link("play", guided=1 if self.guided else None, p=self.p, **params)

    def load(self) -> Match | None:
        return read_match(self.visit.kept(self._name))

    def keep(self, match: Match) -> Match:
        # The record goes first, so that a finished game is never on show without one.
        if match.stage is Stage.OVER:
            self.put_on_record(match)
            two_sides = len(match.game.start.hands) == 2 or match.game.start.rules.teams
            if self.own and two_sides and match.game.position.losers and not match.lost:
                ladder.record_win(self.visit.learner, match.level)
        self.visit.keep(self._name, write_match(match))
        return match

    def put_on_record(self, match: Match) -> None:
        """Among the past games, unless there is nothing in it to look back on."""
        if match.decisions:
            self.visit.learner.save_game(match.key, write_record(match.record))

    def fresh(self) -> Match:
        if self.p is not None:
            return from_position(_unfinished(self.p), choices(self.visit).level, _CHANCE)
        if self.guided:
            return guided_game(_CHANCE)
        return first_game(table_rules(self.visit), choices(self.visit), _CHANCE)

    def following(self, match: Match) -> Match:
        if not self.own:
            return self.fresh()
        return next_game(match, table_rules(self.visit), choices(self.visit), _CHANCE)

    @property
    def _name(self) -> str:
        """It holds the hidden cards, and "secret" keeps a document out of the learner's export."""
        if self.p is not None:
            return f"secret-game-from-{sha256(self.p.encode()).hexdigest()[:16]}"
        return "secret-game-guided" if self.guided else "secret-game"


def _unfinished(position_link: str) -> Game:
    try:
        game = read_link(position_link)
    except TrainerError as error:
        raise BadLink(error.message) from error
    if game.position.over:
        raise BadLink(Message("play-link-over"))
    return game

"""A match as JSON, so that it outlives a reload and a restart."""

from dataclasses import asdict
from typing import Any

from pydantic import BaseModel, Field

from trainer.course import HINT_STEPS
from trainer.engine import Series, read_cards, read_game, read_move, write_cards, write_game
from trainer.match.match import Match
from trainer.strategy import Level


class _Saved(BaseModel):
    key: str = Field(pattern="^[0-9a-f]{12}$")
    seed: int
    game: dict[str, Any]
    series: Series
    level: Level
    seat: int = Field(ge=0)
    redeals: int | None
    suit_redeals: int = 0
    guided: bool
    given_up: bool
    shown_from: int | None = Field(ge=0)
    tried: str | None
    hint_step: int = Field(ge=0, le=HINT_STEPS)
    held_back: str = ""


def write_match(match: Match) -> dict[str, Any]:
    worded = {"game": write_game(match.game), "tried": match.tried and str(match.tried)}
    return (
        vars(match)
        | worded
        | {"series": asdict(match.series), "held_back": write_cards(sorted(match.held_back))}
    )


def read_match(kept: object) -> Match | None:
    """None if nothing was kept, or nothing that makes sense."""
    try:
        saved = _Saved.model_validate(kept)
        game, tried = read_game(saved.game), read_move(saved.tried) if saved.tried else None
        held_back = frozenset(read_cards(saved.held_back))
    except ValueError:
        return None
    fields: dict[str, Any] = dict(saved, game=game, tried=tried, held_back=held_back)
    match = Match(**fields)
    return match.replied() if _fits(match) else None


def _fits(match: Match) -> bool:
    series, start = match.series, match.game.start
    left = [durak for durak in series.duraks if durak is not None] if series.elimination else []
    everyone = sorted([*series.players, *left])
    return (
        everyone == list(range(min(len(everyone), start.rules.max_players)))
        and match.seat < len(series.players) == len(start.hands)
        and series.dealer in series.players
        and series.teams == start.rules.teams
        and (match.redeals is None or bool(match.game.shown) or bool(start.deck and match.led_by_custom))
    )

"""The ways in which a game begins. The learner is player 0, and so sits in seat 0 of every deal."""

from dataclasses import replace
from random import Random

from trainer.engine import Game, Rules, Series
from trainer.match.choices import Choices
from trainer.match.match import Match, from_here, to_the_end
from trainer.match.standings import series_after
from trainer.strategy import Level

_FRIENDLY_TRUMPS = 3


def first_game(rules: Rules, choices: Choices, rng: Random) -> Match:
    seats, elimination = rules.seating(choices.seats), choices.elimination and not rules.teams
    series = Series(tuple(range(seats)), rng.randrange(seats), elimination, teams=rules.teams)
    return _dealt(series, rules, choices.level, rng)


def next_game(match: Match, rules: Rules, choices: Choices, rng: Random) -> Match:
    """The durak deals. An elimination series keeps its rules; other games follow the latest choices."""
    series = series_after(match)
    if series.elimination and series.winner is None:
        return _dealt(series, match.game.start.rules, match.level, rng)
    if (
        series.elimination
        or (choices.elimination and not rules.teams)
        or (len(series.players), series.teams) != (rules.seating(choices.seats), rules.teams)
    ):
        return first_game(rules, choices, rng)
    return _dealt(series, rules, choices.level, rng)


def guided_game(rng: Random) -> Match:
    """Two players, the usual rules, the easiest level, and a deal that plain play wins."""
    while True:
        match = _dealt(Series((0, 1), dealer=1), Rules(), Level.NOVICE, rng)
        start = match.game.start
        trumps = sum(card.suit is start.trump for card in start.hands[0])
        good_hand = start.attacker == 0 and trumps == _FRIENDLY_TRUMPS
        if good_hand and to_the_end(match.game, Level.SIMPLE, match.seed).position.durak == 1:
            return replace(match, guided=True)


def from_position(game: Game, level: Level, rng: Random) -> Match:
    """The learner takes the seat on turn."""
    series = Series(tuple(range(len(game.position.hands))), teams=game.start.rules.teams)
    return _seated(from_here(game), series, level, rng, seat=game.position.turn or 0)


def _dealt(series: Series, rules: Rules, level: Level, rng: Random) -> Match:
    deal = series.deal(rules, rng)
    return replace(
        _seated(deal.game, series, level, rng), redeals=deal.redeals, suit_redeals=deal.suit_redeals
    )


def _seated(game: Game, series: Series, level: Level, rng: Random, seat: int = 0) -> Match:
    key, seed = rng.randbytes(6).hex(), rng.getrandbits(48)
    return Match(key=key, seed=seed, game=game, series=series, level=level, seat=seat).replied()

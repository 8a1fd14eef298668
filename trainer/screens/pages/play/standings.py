"""The standings of a series, between its games."""

from trainer.art import avatar_svg
from trainer.engine import Message, Series, Who
from trainer.match import Match, Stage, Standing, series_after, standings
from trainer.screens.blocks import Box, Heading, Picture, Tile
from trainer.screens.layout import box, tiles
from trainer.screens.page import Page
from trainer.screens.pages.play.slot import Slot
from trainer.screens.routes import link
from trainer.screens.visit import Visit

_LEARNER = 0


def standings_page(slot: Slot, match: Match) -> Page:
    series = series_after(match)
    played = Message("play-games-played", count=len(series.duraks))
    title = Message(
        "play-standings" if series.winner is None else "play-series-won", seat=Who(series.winner or 0)
    )
    return Page(
        [
            Heading(slot.visit.say(title, _LEARNER), played, back=slot.link()),
            box("ol.dt-standings", *(_row(slot.visit, row, series) for row in standings(series))),
            tiles(_onward(slot, match, series)),
        ]
    )


def _onward(slot: Slot, match: Match, series: Series) -> list[Tile]:
    if match.stage is not Stage.OVER:
        return [Tile(Message("play-resume"), slot.link(), icon="play", primary=True)]
    words = Message("play-next" if series.winner is None else "play-new-series")
    ways = [Tile(words, slot.link(after=match.key), icon="play", primary=True)]
    if match.decisions:
        ways.append(Tile(Message("play-review-last"), link("review", game=match.key), icon="search"))
    return [*ways, Tile(Message("play-change"), slot.link(view="menu"), icon="settings")]


def _row(visit: Visit, row: Standing, series: Series) -> Box:
    if not series.elimination:
        line = Message("play-times-durak", count=row.durak)
    elif row.left_in:
        line = Message("play-left-in", game=row.left_in)
    else:
        line = Message("play-champion" if row.place else "play-still-in")
    worn = series.epaulettes.count(row.player)
    return box(
        "li.dt-you" if row.player == _LEARNER else "li",
        box("i", str(row.place or "")) if any(each.place for each in standings(series)) else None,
        Picture(avatar_svg(row.player)),
        box("b", visit.say(Message("seat-label", seat=Who(row.player)), _LEARNER)),
        box("span", line, " · " if worn else None, Message("play-epaulettes", count=worn) if worn else None),
    )

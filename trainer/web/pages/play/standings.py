"""The standings of a series, between its games."""

from html import escape
from pathlib import Path

import streamlit as st

from trainer.art import avatar_svg
from trainer.engine import Message, Series, Who
from trainer.match import Match, Stage, Standing, series_after, standings
from trainer.web import shell
from trainer.web.markup import text
from trainer.web.pages.play.place import Place
from trainer.web.shell import assets, kit

_LEARNER = 0


def show_standings(place: Place, match: Match) -> None:
    series = series_after(match)
    played = Message("play-games-played", count=len(series.duraks))
    title = Message(
        "play-standings" if series.winner is None else "play-series-won", seat=Who(series.winner or 0)
    )
    kit.heading(shell.say(title, _LEARNER), played, back=place.link())
    rows = "".join(_row(row, series) for row in standings(series))
    st.html(Path(__file__).with_name("standings.css"))
    st.html(f'<ol class="dt-standings">{rows}</ol>')
    if match.stage is not Stage.OVER:
        kit.tiles([kit.Tile(Message("play-resume"), place.link(), icon="play", primary=True)])
        return
    onward = Message("play-next" if series.winner is None else "play-new-series")
    tiles = [kit.Tile(onward, place.link(after=match.key), icon="play", primary=True)]
    if match.decisions:
        tiles.append(
            kit.Tile(Message("play-review-last"), shell.link("review", game=match.key), icon="search")
        )
    kit.tiles([*tiles, kit.Tile(Message("play-change"), place.link(view="menu"), icon="settings")])


def _row(row: Standing, series: Series) -> str:
    if not series.elimination:
        line = Message("play-times-durak", count=row.durak)
    elif row.left_in:
        line = Message("play-left-in", game=row.left_in)
    else:
        line = Message("play-champion" if row.place else "play-still-in")
    name = shell.say(Message("seat-label", seat=Who(row.player)), _LEARNER)
    return (
        f'<li class="{"you" * (row.player == _LEARNER)}"><i>{row.place or ""}</i>'
        f'<img src="{assets.svg_url(avatar_svg(row.player))}" alt="">'
        f"<b>{escape(name)}</b><span>{text(line)}</span></li>"
    )

"""A round's tables at a glance, and the standings. They are made to be projected, so they show no hand."""

from collections.abc import Iterator

from trainer.classroom.tournaments import Director, Pairing, Place, Tournament
from trainer.engine import Message
from trainer.games import Table
from trainer.language import Words
from trainer.people.names import shortened
from trainer.screens.blocks import Box, Cell, Content, Grid, Section
from trainer.screens.layout import box
from trainer.screens.routes import link

SCORES = {"first": 1.0, "draw": 0.5, "second": 0.0}
_MAX_NAME_LENGTH = 18  # letters


def entrant_name(tournament: Tournament, number: int) -> str:
    names = [player.name for entrant in tournament.entrants for player in entrant]
    return " + ".join(
        shortened(player.name, names, _MAX_NAME_LENGTH) or "…" for player in tournament.entrants[number]
    )


def format_points(points: float) -> str:
    return f"{points:g}".replace(".25", "¼").replace(".5", "½").replace(".75", "¾").removeprefix("0") or "0"


def round_tables(director: Director, tournament: Tournament, round: int, entering: bool) -> Box:
    """With `entering`, a tap on a name says who won."""
    pairings = enumerate(tournament.rounds[round])
    return box(
        "ol.dt-tables",
        *(_table(director, tournament, round, place, each, entering) for place, each in pairings),
    )


def standings_table(tournament: Tournament) -> list[Content]:
    """Beside the tables it has no room for the tie-break."""
    columns = ("name", "points", "games", "tie-break")[: 4 if tournament.ended else 3]

    def cells(place: Place) -> list[Cell]:
        figures = (Cell(format_points(each), each) for each in (place.points, place.games, place.tie_break))
        name = entrant_name(tournament, place.entrant)
        title: Words = (
            Message("tournament-annulled", name=name) if place.annulled else f"{place.rank}. {name}"
        )
        return [Cell(title, place.rank), *figures][: len(columns)]

    title = Message("play-standings")
    titles: list[Words] = [Message(f"tournament-column-{name}") for name in columns]
    grid = Grid("standings", title, titles, list(map(cells, tournament.standings())))
    return [Section(title) if tournament.ended else None, grid]


def _table(
    director: Director, tournament: Tournament, round: int, place: int, pairing: Pairing, entering: bool
) -> Box:
    counts = len(pairing.sides) == 2 and tournament.is_competitive
    scored = pairing.score if counts else None
    stored = director.current_tables.get(pairing.table)
    table = stored.value if stored else None

    def choice(result: str, *blocks: Content) -> Box:
        if not (entering and counts):
            return box("div.dt-side", *blocks)
        pressed = str(pairing.score == SCORES[result]).lower()
        return box(
            "button.dt-side", *blocks, data_press=f"score-{round}-{place}-{result}", aria_pressed=pressed
        )

    sides = [
        choice(
            "second" if seat else "first",
            box("bdi", entrant_name(tournament, number)),
            box("b", _mark(table, seat, scored, pairing.forfeit)),
        )
        for seat, number in enumerate(pairing.sides)
    ]
    draw = choice("draw", Message("tournament-draw")) if entering and counts else None
    foot = box("p", box("b", f"{place + 1}."), *_footer(director, tournament, pairing, table), draw)
    return box("li.dt-over" if scored is not None or (table and not table.playing) else "li", foot, *sides)


def _mark(table: Table | None, seat: int, score: float | None, forfeit: bool) -> Words:
    """The side's result, or its number of cards while it is playing."""
    if score is not None:
        own = 1 - score if seat else score
        return ("+" if own else "−") if forfeit else format_points(own)
    if table is None or table.match is None:
        return ""
    position = table.match.game.position
    if table.match.over:
        return "" if seat in table.match.losers else "✓"
    held = sum(len(position.hands[each]) for each in position.side(seat))
    return "▸" if position.turn in position.side(seat) else "", str(held)


def _footer(
    director: Director, tournament: Tournament, pairing: Pairing, table: Table | None
) -> Iterator[Content]:
    if is_bye := len(pairing.sides) == 1 and tournament.is_competitive:
        yield box("span", Message("tournament-bye"))
    if pairing.forfeit:
        yield box("span", Message("tournament-forfeit"))
    elif table and table.match and table.playing:
        yield (
            None
            if is_bye
            else box("span", Message("tournament-deck", count=len(table.match.game.position.deck)))
        )
        yield box(
            "a", Message("tournament-watch"), href=link("tournament", id=director.id, watch=pairing.table)
        )
    elif pairing.table:
        yield box(
            "a", Message("tournament-to-board"), href=link("tournament", id=director.id, show=pairing.table)
        )

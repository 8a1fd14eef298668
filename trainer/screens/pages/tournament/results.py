"""After a tournament: what to teach, the games to show, and the certificates."""

from collections.abc import Iterator

from trainer.art import cards_svg
from trainer.classroom.tournaments import Director, Place, Tournament
from trainer.classroom.tournaments.game_report import GameReport, game_report
from trainer.course import SLIPS, Exercise, exercise_params, slip_name
from trainer.engine import Card, Game, Message, Rank, Suit
from trainer.games import past_games, trimmed_to_tells
from trainer.language.dates import format_date
from trainer.screens.blocks import Box, Content, Fold, Heading, Image, Notice, Section, Tile
from trainer.screens.events import Event
from trainer.screens.layout import box, printable, tiles
from trainer.screens.page import MORE, Page
from trainer.screens.pages.tournament.rounds import format_points
from trainer.screens.routes import link
from trainer.screens.teacher_menus import lesson_link
from trainer.screens.visit import Visit

_SHOWN = 3
_ACES = [Card(Rank.ACE, suit) for suit in Suit]


def findings_page(visit: Visit, event: Event | None, director: Director) -> Page:
    heading = Heading(Message("tournament-findings"), back=link("tournament", id=director.id))
    if event != MORE:
        return Page([heading, Notice(Message("review-working"))], more=True)
    tables = director.all_tables()
    games = [
        Tile(
            ", ".join(player.name for player in table.players if player.name),
            link("board", p=game.link),
            icon="teach",
        )
        for table in tables
        for game in past_games(table)
    ]
    found = list(_findings(game_report(tables), director.tournament.group or None)) or [
        Notice(Message("tournament-no-findings"))
    ]
    return Page(
        [heading, *found, Fold("games", Message("tournament-games"), [tiles(games)]) if games else None]
    )


def certificates_page(visit: Visit, director: Director) -> Page:
    tournament = director.tournament
    sheets = (
        _certificate(visit, tournament, place, player.name)
        for place in tournament.standings()
        for player in tournament.entrants[place.entrant]
        if player.name and place.games
    )
    heading = Heading(
        Message("tournament-certificates"),
        Message("tournament-print-line"),
        link("tournament", id=director.id),
    )
    return Page(printable("dt-certificates", [heading], sheets))


def _findings(found: GameReport, group: str | None) -> Iterator[Content]:
    if found.slips:
        yield Section(Message("tournament-broken"), Message("tournament-lesson-line"))
        yield tiles(
            Tile(
                slip_name(slip),
                lesson_link(SLIPS[slip], group),
                Message("tournament-times", count=times),
                "rules",
            )
            for slip, times in found.slips[:_SHOWN]
        )
    if found.habits:
        yield Section(Message("tournament-habits"), Message("tournament-lesson-line"))
        yield tiles(
            Tile(
                Message("review-habit-name", skill=each.skill),
                lesson_link(each.skill, group),
                Message("tournament-times", count=each.times),
                "teach",
            )
            for each in found.habits[:_SHOWN]
        )
    if found.moments:
        yield Section(Message("tournament-moments"), Message("tournament-moments-line"))
        yield tiles(_moment(number, game) for number, (game, _) in enumerate(found.moments[:_SHOWN], 1))


def _moment(number: int, game: Game) -> Tile:
    asked = link("board", **exercise_params(Exercise.of("best", trimmed_to_tells(game))))
    line = Message("tournament-moment-line", deck=len(game.position.deck))
    return Tile(Message("tournament-moment", number=number), asked, line, "search")


def _certificate(visit: Visit, tournament: Tournament, place: Place, name: str) -> Box:
    day = format_date(visit.local_time(tournament.opened), visit.lang)
    return box(
        "section",
        Image(cards_svg(_ACES, visit.style, fan=True)),
        box("h2", Message("tournament-certificate", prize=place.has_prize)),
        box("p.dt-name", box("bdi", name)),
        box(
            "p",
            Message(
                "tournament-awarded", rank=place.rank if place.has_prize else 0, pairs=tournament.rules.teams
            ),
        ),
        box("p", Message("tournament-scored", points=format_points(place.points), games=place.games)),
        box("p.dt-signed", box("span", day), box("span", Message("tournament-signed"))),
    )

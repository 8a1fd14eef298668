"""A table as one immutable value: its settings, who sits there, the game, and what a person can do to it."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from trainer.engine import MIN_PLAYERS, Message, Move, Rules, TrainerError, play
from trainer.games.automatic_moves import early_cards, play_to_end, with_automatic_moves
from trainer.games.match import Match, Player, StoredRules
from trainer.strategy import Level

Kind = Literal["solo", "guided", "friends", "class", "tournament"]

CLOCKS = (0, 30, 60)  # seconds for a move
PHRASES = ("luck", "well-played", "oops", "thinking", "your-turn", "thanks")
_MAX_WAITING = 12


@dataclass(frozen=True, kw_only=True)
class TableSettings:
    rules: StoredRules = field(default_factory=Rules)
    seats: int = MIN_PLAYERS
    level: Level = Level.SIMPLE
    elimination: bool = False
    hints: bool = True
    clock: int = 0


@dataclass(frozen=True)
class PlayerTally:
    player: Player
    chair: int | None = None  # a computer player is known by its chair, and a person never is
    games: int = 0
    losses: int = 0
    epaulettes: int = 0


@dataclass(frozen=True)
class PastGame:
    link: str
    made_for: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Table:
    kind: Kind
    settings: TableSettings  # for the next game
    players: tuple[Player, ...]  # by chair
    queue: tuple[Player, ...] = ()  # people waiting for a chair
    match: Match | None = None
    tallies: tuple[PlayerTally, ...] = ()  # before this match
    since: float | None = None  # when the present wait began; `with_automatic_changes` fills it in
    closed: bool = False
    said: tuple[int, str, int] | None = None  # a chair, a phrase, and the number of moves made by then
    slips: dict[str, int] = field(default_factory=dict)  # illegal tries by their reason, kept for a teacher
    past: tuple[PastGame, ...] = ()  # earlier games, kept for a teacher

    @staticmethod
    def of(kind: Kind, settings: TableSettings, *players: Player) -> "Table":
        """Computer players take the chairs that are left."""
        return Table(kind=kind, settings=settings, players=players).with_settings(settings)

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.over and not self.closed

    @property
    def in_class(self) -> bool:
        return self.kind in ("class", "tournament")

    @property
    def alone(self) -> bool:
        return self.kind != "tournament" and sum(bool(each.person) for each in self.players) == 1

    @property
    def is_practice(self) -> bool:
        """Whether only one person was dealt in and is at the table, so that moves may be undone."""
        dealt_in = {each.person for each in self.match.lineup if each.person} if self.match else ()
        return self.alone and len(dealt_in) == 1

    @property
    def in_series(self) -> bool:
        """An elimination series is undecided, and some person is still in it."""
        series = self.match and self.match.series_after
        return bool(series and series.elimination and series.winner is None and self._still_in)

    @property
    def has_room(self) -> bool:
        """Whether a newcomer can sit down at once."""
        return not (self.playing or self.in_series) and self.chair_of("") is not None

    @property
    def host(self) -> Player:
        """The earliest to arrive of the people who are present."""
        return min(self.players, key=lambda each: (not each.person, each.away, each.arrival))

    @property
    def awaited(self) -> list[int]:
        """The chairs of the people whom the table is waiting for: to move, to deal, or to be ready."""
        present = [chair for chair, each in enumerate(self.players) if each.present and not self.closed]
        if self.match is None:
            due = [chair for chair in present if self.players[chair] == self.host]
        elif self.playing:
            due = [self.match.series.players[self.match.game.position.turn or 0]]
        elif self.kind == "tournament":
            due = []
        else:
            due = [chair for chair in present if self.in_series and chair in self._still_in] or present
        return [chair for chair in due if chair in present and not self.players[chair].ready]

    @property
    def people(self) -> set[int]:
        """The seats at which a person is making the moves."""
        chairs = enumerate(self.match.series.players) if self.match else ()
        return {seat for seat, chair in chairs if self._is_held(chair) and self.players[chair].present}

    def chair_of(self, person: str) -> int | None:
        return next((chair for chair, each in enumerate(self.players) if each.person == person), None)

    def seat_of(self, person: str) -> int | None:
        """The person's seat in the current game, or None if they sat down after the deal."""
        if self.match is None or self.chair_of(person) is None:
            return None
        return next((seat for seat in self.match.seats if self.match.at(seat).person == person), None)

    def is_queuing(self, person: str) -> bool:
        return any(each.person == person for each in self.queue)

    def may_resign(self, seat: int) -> bool:
        return bool(self.playing and self.match and seat in self.match.game.position.in_game)

    def joined(self, person: str, name: str) -> "Table":
        """Add the person to the queue.

        They get a chair between games, so nobody can view a hand and leave.
        """
        if self.chair_of(person) is not None or self.is_queuing(person):
            return self
        if len(self.queue) >= _MAX_WAITING:
            raise TrainerError(Message("friends-queue-full"))
        arrival = 1 + max(each.arrival for each in (*self.players, *self.queue))
        return replace(self, queue=(*self.queue, Player(person, name, arrival=arrival)))

    def without(self, person: str) -> "Table":
        players = tuple(Player() if each.person == person else each for each in self.players)
        return replace(self, players=players, queue=tuple(e for e in self.queue if e.person != person))

    def with_player(self, chair: int, **changes: Any) -> "Table":
        players = list(self.players)
        players[chair] = replace(players[chair], **changes)
        return replace(self, players=tuple(players))

    def with_away(self, chair: int, away: bool) -> "Table":
        if self.players[chair].away == away:
            return self
        return replace(self.with_player(chair, away=away, ready=False, timeouts=0), since=None)

    def readied(self, chair: int) -> "Table":
        if self.playing or self.players[chair].ready or self.kind == "tournament":
            return self
        return replace(self.with_player(chair, ready=True, away=False, timeouts=0), since=None)

    def with_settings(self, settings: TableSettings) -> "Table":
        """During a game or an elimination series, only the hints and the clock can change."""
        if self.playing or self.in_series:
            return replace(
                self, settings=replace(self.settings, hints=settings.hints, clock=settings.clock), since=None
            )
        people, rules = sum(bool(each.person) for each in self.players), settings.rules
        if people > rules.table_sizes[-1]:
            raise TrainerError(Message("friends-too-many", most=rules.table_sizes[-1]))
        seats = next(size for size in rules.table_sizes if size >= max(people, rules.seating(settings.seats)))
        players = [replace(each, ready=False) for each in self.players]  # they agreed to the old settings
        players += [Player()] * (seats - len(players))
        while len(players) > seats:
            del players[max(chair for chair, each in enumerate(players) if not each.person)]
        settings = replace(settings, seats=seats, elimination=settings.elimination and not rules.teams)
        return replace(self, settings=settings, players=tuple(players), since=None)

    def with_match(self, match: Match) -> "Table":
        """Set the match, and play the automatic moves that follow.

        While everybody is away, the game waits.
        """
        table = replace(self, match=match, since=None)
        if not table.playing:
            return table
        people, position = table.people, match.game.position
        deserted = [seat for seat in match.seats if people.isdisjoint(position.side(seat))]
        if self.kind == "tournament" and deserted:
            return replace(table, match=replace(match, resigned=deserted[0], forfeited=True))
        if not any(each.present for each in self.players):
            return table
        return replace(table, match=with_automatic_moves(match, people, self.alone))

    def played(self, seat: int, move: Move) -> "Table":
        """Play the move for this seat, ignoring `move.by`. Raises `IllegalMove`."""
        assert self.match
        play(self.match.game.position, move := move.made_by(seat))
        table = self.with_player(self.match.series.players[seat], timeouts=0)
        return table.with_match(self.match.without_news().played(move))

    def resigned(self, seat: int) -> "Table":
        if not (self.match and self.may_resign(seat)):
            return self
        return self.with_match(replace(self.match.without_news(), resigned=seat))

    def waited(self, seat: int) -> "Table":
        """A lone player declines to throw in early. They are still asked when their turn comes."""
        if not (self.alone and self.match and (cards := early_cards(self.match.game.position, seat))):
            return self
        held_back = tuple(sorted({*self.match.held_back, *cards}))
        return self.with_match(replace(self.match.without_news(), held_back=held_back))

    def taken_back(self, seat: int) -> "Table":
        match = self.match
        if not (
            self.is_practice and match and not match.is_out(seat) and (decisions := match.decisions(seat))
        ):
            return self
        match = replace(match, game=match.game.until(decisions[-1]), held_back=(), rated=False)
        return replace(self, match=match.without_news(), since=None)

    def played_out(self, seat: int, watched: bool) -> "Table":
        """The computer finishes the game of a lone player who is out.

        It plays at the fastest level, unless the player watches or has a partner.
        """
        if not (self.alone and (match := self.match) and match.is_out(seat)):
            return self
        game = play_to_end(
            match.game, match.level if watched or match.series.teams else Level.SIMPLE, match.seed
        )
        return self.with_match(
            replace(match, game=game, news_from=len((match.game if watched else game).moves))
        )

    def helped(self) -> "Table":
        return replace(self, match=self.match and replace(self.match, rated=False))

    def with_slip(self, reason: str) -> "Table":
        slips = self.slips | {reason: self.slips.get(reason, 0) + 1}
        return replace(self, slips=slips) if self.in_class else self

    def with_phrase(self, chair: int, phrase: str) -> "Table":
        return replace(self, said=(chair, phrase, len(self.match.game.moves) if self.match else 0))

    @property
    def _still_in(self) -> list[int]:
        return [*filter(self._is_held, self.match.series_after.players)] if self.match else []

    def _is_held(self, chair: int) -> bool:
        """Whether the person who was dealt in at this chair still sits there."""
        assert self.match
        person = self.match.lineup[chair].person
        return bool(person) and self.chair_of(person) == chair

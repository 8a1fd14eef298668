"""The learner's seat at a table of computer players: one game, and the series that it belongs to."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from zlib import crc32

from trainer.course import HINT_STEPS
from trainer.engine import Card, Game, Move, Pass, Position, Refusal, Series, lead_after, legal_moves, refusal
from trainer.match.record import Record
from trainer.strategy import Level, computer_move, eager_move

_LED_DECISIONS = 6


class Stage(Enum):
    TURN = auto()  # the learner is to move, or may throw in out of turn
    OUT = auto()  # the learner has no cards left, and the others have yet to finish
    OVER = auto()


@dataclass(frozen=True, kw_only=True)
class Match:
    """Immutable, and always at rest: the others have replied, and a forced pass has been made."""

    key: str  # names this game in links and in the list of past games
    seed: int  # secret: it decides how the others play
    game: Game
    series: Series  # as it stood before this game
    level: Level
    seat: int = 0
    redeals: int | None = None  # None where the game began from a given position
    suit_redeals: int = 0
    guided: bool = False
    given_up: bool = False
    shown_from: int | None = None  # the moves from here on are news to the learner; None: the deal is too
    tried: Move | None = None  # the illegal try that was just made
    hint_step: int = 0
    held_back: frozenset[Card] = (
        frozenset()
    )  # those that the learner chose not to throw in early in this bout

    @property
    def stage(self) -> Stage:
        position = self.game.position
        if position.over or self.given_up:
            return Stage.OVER
        return Stage.OUT if _is_out(position, self.seat) else Stage.TURN

    @property
    def id(self) -> str:
        """Names the decision at hand, so that a tap in a stale tab is not taken for an answer to it."""
        return f"{self.key}-{self.stage.name}-{crc32(str(self.game.moves).encode())}".lower()

    @property
    def durak(self) -> int | None:
        return self.seat if self.given_up else self.game.position.durak

    @property
    def lost(self) -> bool:
        return self.given_up or self.seat in self.game.position.losers

    @property
    def led_by_custom(self) -> bool:
        """The last durak's seat decided who went first, and not the lowest trump."""
        start = self.game.start
        return lead_after(start.rules, len(start.hands), self.series.durak_seat) is not None

    @property
    def out_of_turn(self) -> bool:
        """The game has stopped for a throw-in that the learner may make early: no finger need be fast."""
        return self.stage is Stage.TURN and self.game.position.turn != self.seat

    @property
    def decisions(self) -> list[int]:
        """The moves that the learner made, by their place in the game. A forced pass is not one."""
        game = self.game
        own = (index for index in range(len(game.moves)) if game.actor(index) == self.seat)
        return [index for index in own if legal_moves(game.positions[index], self.seat) != [Pass()]]

    @property
    def refused(self) -> Refusal | None:
        return None if self.tried is None else refusal(self.game.position, self.tried)

    @property
    def led(self) -> bool:
        """Whether the coach still names every move and lights the cards that may be played."""
        return self.guided and self.stage is Stage.TURN and len(self.decisions) < _LED_DECISIONS

    @property
    def next_hint(self) -> int:
        """It goes on from what the coach of a guided game has said unasked."""
        unasked = HINT_STEPS if self.led else int(self.guided)
        return min(max(self.hint_step, unasked) + 1, HINT_STEPS)

    @property
    def record(self) -> Record:
        players = self.series.players
        return Record(self.game, self.seat, self.level, None if players[-1] < len(players) else players)

    def played(self, move: Move) -> "Match":
        """After the learner's try, legal or not."""
        if self.stage is not Stage.TURN:
            return self
        move = move.made_by(self.seat) if self.out_of_turn else move
        if refusal(self.game.position, move):
            return replace(self, tried=move)
        return self._at(self.game.play(move), len(self.game.moves)).replied()

    def waited(self) -> "Match":
        """The learner lets the chance of an early throw-in go, and is still asked in turn."""
        if not self.out_of_turn:
            return self
        held_back = self.held_back | _early_cards(self.game.position, self.seat)
        return replace(self._at(self.game, len(self.game.moves)), held_back=held_back).replied()

    def replied(self) -> "Match":
        game, held_back = self.game, self.held_back
        while not (game.position.over or _is_out(game.position, self.seat)):
            position = game.position
            held_back = held_back if position.table else frozenset()
            if _early_cards(position, self.seat) - held_back:
                break
            others = (seat for seat in position.throwers if seat != self.seat and position.rules.no_waiting)
            eager = next(filter(None, (eager_move(game, seat) for seat in others)), None)
            if eager is None and is_asked(position, self.seat):
                break
            game = game.play(eager or computer_move(game, self.level, self.seed))
        return replace(self, game=game, held_back=held_back)

    def hinted(self) -> "Match":
        return replace(self, tried=None, hint_step=self.next_hint)

    def taken_back(self) -> "Match":
        if self.stage is not Stage.TURN or not self.decisions:
            return self
        last = self.decisions[-1]
        return replace(self._at(self.game.until(last), last), held_back=frozenset())

    def played_out(self, watched: bool) -> "Match":
        """The others finish the game without the learner: at the quickest level, if nothing hangs on it."""
        if self.stage is not Stage.OUT:
            return self
        game = to_the_end(self.game, self.level if watched or self.series.teams else Level.SIMPLE, self.seed)
        return self._at(game, len((self.game if watched else game).moves))

    def resigned(self) -> "Match":
        """Whoever gives up is the durak, unless they are out already."""
        if self.stage is not Stage.TURN:
            return self.played_out(watched=False)
        return replace(self._at(self.game, len(self.game.moves)), given_up=True)

    def _at(self, game: Game, shown_from: int) -> "Match":
        return replace(self, game=game, shown_from=shown_from, tried=None, hint_step=0)


def _early_cards(position: Position, seat: int) -> frozenset[Card]:
    moves = legal_moves(position, seat) if seat != position.turn else ()
    return frozenset(card for move in moves for card in move.cards)


def is_asked(position: Position, seat: int) -> bool:
    """Whether the game waits for this seat. Taking is never automatic, even when nothing else is left."""
    return position.turn == seat and legal_moves(position) != [Pass()]


def from_here(game: Game) -> Game:
    """The game without its past. Cards that were seen on the way stay known."""
    return game.since(len(game.moves))


def to_the_end(game: Game, level: Level, seed: int) -> Game:
    while not game.position.over:
        game = game.play(computer_move(game, level, seed))
    return game


def _is_out(position: Position, seat: int) -> bool:
    return not position.table and seat not in position.in_game

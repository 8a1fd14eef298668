"""The learner's seat at a table of computer players: one game, and the series that it belongs to."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from zlib import crc32

from trainer.course import HINT_STEPS
from trainer.engine import Game, Move, Pass, Position, Refusal, Series, legal_moves, refusal
from trainer.match.record import Record
from trainer.strategy import Level, computer_move

_LED_DECISIONS = 6


class Stage(Enum):
    TURN = auto()  # the learner is to move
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
    guided: bool = False
    given_up: bool = False
    shown_from: int | None = None  # the moves from here on are news to the learner; None: the deal is too
    tried: Move | None = None  # the illegal try that was just made
    hint_step: int = 0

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
    def decisions(self) -> list[int]:
        """The moves that the learner made, by their place in the game. A forced pass is not one."""
        positions = enumerate(self.game.positions[:-1])
        return [index for index, position in positions if is_asked(position, self.seat)]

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
        if refusal(self.game.position, move):
            return replace(self, tried=move)
        return self._at(self.game.play(move), len(self.game.moves)).replied()

    def replied(self) -> "Match":
        game = self.game
        while not (
            game.position.over or is_asked(game.position, self.seat) or _is_out(game.position, self.seat)
        ):
            game = game.play(computer_move(game, self.level, self.seed))
        return replace(self, game=game)

    def hinted(self) -> "Match":
        return replace(self, tried=None, hint_step=self.next_hint)

    def taken_back(self) -> "Match":
        if self.stage is not Stage.TURN or not self.decisions:
            return self
        last = self.decisions[-1]
        return self._at(self.game.until(last), last)

    def played_out(self, watched: bool) -> "Match":
        """The others finish the game without the learner: at the quickest level, if nobody watches."""
        if self.stage is not Stage.OUT:
            return self
        game = to_the_end(self.game, self.level if watched else Level.SIMPLE, self.seed)
        return self._at(game, len((self.game if watched else game).moves))

    def resigned(self) -> "Match":
        """Whoever gives up is the durak, unless they are out already."""
        if self.stage is not Stage.TURN:
            return self.played_out(watched=False)
        return replace(self._at(self.game, len(self.game.moves)), given_up=True)

    def _at(self, game: Game, shown_from: int) -> "Match":
        return replace(self, game=game, shown_from=shown_from, tried=None, hint_step=0)


def is_asked(position: Position, seat: int) -> bool:
    """Whether the game waits for this seat. Taking is never automatic, even when nothing else is left."""
    return position.turn == seat and legal_moves(position) != [Pass()]


def from_here(game: Game) -> Game:
    """The game without its past. Cards that were seen on the way stay known."""
    seen = game.seen
    return Game.of(game.position, shown=tuple(c for hand in game.position.hands for c in hand if c in seen))


def to_the_end(game: Game, level: Level, seed: int) -> Game:
    while not game.position.over:
        game = game.play(computer_move(game, level, seed))
    return game


def _is_out(position: Position, seat: int) -> bool:
    return not position.table and seat not in position.in_game

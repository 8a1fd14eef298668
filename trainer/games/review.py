"""Reviewing a recorded game: its result, and the player's costliest mistakes."""

from dataclasses import dataclass, replace

from trainer.caching import cached
from trainer.course import SLIPS, Exercise
from trainer.engine import Game, Message, Move, Pass, Rules, Take
from trainer.games.record import Record
from trainer.language import Words, narrate
from trainer.language.advice import level_name, why_costly
from trainer.strategy import Mistake, Tip, is_endgame, move_phrase, review, turn_of

_TIP_FOR_TURN = {
    "lead": Tip.LEAD_LOW,
    "defend": Tip.SAVE_TRUMPS,
    "throw": Tip.THROW_IN_CAREFULLY,
    "pile": Tip.THROW_IN_CAREFULLY,
}


@dataclass(frozen=True)
class TurningPoint:
    before: Game
    mistake: Mistake

    @property
    def move(self) -> Move:
        return self.mistake.verdict.move

    @property
    def move_phrase(self) -> Message:
        return move_phrase(self.before.position, self.move)

    @property
    def skill(self) -> str:
        """The skill to practise: the tip that the move broke, or else the tip for this kind of decision."""
        verdict, position = self.mistake.verdict, self.before.position
        if self._spoilt_an_ending:
            return "endgame"
        if verdict.skill and not verdict.proven:
            return verdict.skill
        if verdict.tip:
            return verdict.tip.value
        # A player who passed too soon needs the tip about pressing, not the one about holding back.
        usual = Tip.PRESS_SHORT_HAND if self.move == Pass() else _TIP_FOR_TURN[turn_of(position)]
        # If the better move breaks the tip, drilling it would teach the mistake, so counting is drilled.
        return (Tip.TRACK_CARDS if usual is verdict.best.exception else usual).value

    @property
    def slip(self) -> str | None:
        """None where the coach can name no habit behind the move."""
        if not (self.mistake.verdict.tip or self._spoilt_an_ending):
            return None
        return next((slip for slip, skill in SLIPS.items() if skill == self.skill), None)

    @property
    def _spoilt_an_ending(self) -> bool:
        verdict = self.mistake.verdict
        return verdict.proven and is_endgame(self.before.position) and verdict.tip in (None, Tip.TRACK_CARDS)

    @property
    def why(self) -> Words:
        taken = len(self.before.position.on_table)
        pile = Message("wise-take-costs", count=taken) if self.move == Take() else ""
        return pile, why_costly(self.mistake.verdict)

    @property
    def aftermath(self) -> Words:
        """Describes the player's situation at the end of the line that the move leads to."""
        before, proven = self.before.position, self.mistake.verdict.proven
        line = self.before.play(*self.mistake.consequence)
        if proven or line.position.over:
            ending = narrate(line.positions[-2], line.moves[-1])[-1]
            return ending, Message("review-cost-shown", proven=proven)
        was, now = (position.hands[before.turn or 0] for position in (before, line.position))
        had, has = (sum(card.suit is before.trump for card in hand) for hand in (was, now))
        hand = Message("review-hand-after", was=len(was), had=had, now=len(now), has=has)
        return Message("review-cost-shown", proven=False), hand

    @property
    def price(self) -> Message:
        verdict = self.mistake.verdict
        if not verdict.proven:
            return Message("review-cost-estimated", points=round(100 * verdict.cost))
        case = "win-lost" if verdict.cost == 1 else f"{verdict.best.value}-spoilt"
        return Message("review-cost-proven", case=case)

    @property
    def exercise(self) -> Exercise:
        seat = self.before.position.turn or 0
        return Exercise(ask="best", game=trimmed_to_tells(self.before), seat=seat, trains=self.skill)


@cached(megabytes=8)
def turning_points(game: Game, seat: int) -> tuple[TurningPoint, ...]:
    """The costliest first."""
    mistakes = review(replace(game, seen_by=None), seat)  # its lines need every seat's cards
    return tuple(TurningPoint(game.until(mistake.index), mistake) for mistake in mistakes)


def trimmed_to_tells(game: Game) -> Game:
    """The game with only the recent moves that the coach needs for the tells of the seat on turn."""
    told = max((tell.ago for tell in game.view(game.position.turn or 0).tells), default=0)
    return game.since(len(game.moves) - told)


def bout_starts(game: Game) -> list[int]:
    """How many moves had been made when each bout began."""
    return [0, *(count for count in range(1, len(game.moves)) if game.begins_a_bout(count))]


def bout_number(game: Game, index: int) -> int:
    """The bout that the move at this index belongs to."""
    return sum(start <= index for start in bout_starts(game))


def headline(record: Record, own: bool = True, in_class: bool = False) -> Message:
    """The result in a few words. A learner's `own` unfinished game against the computer was resigned."""
    position = record.game.position
    if record.seat == record.resigned or (own and record.level and not position.over):
        return Message("review-headline-given-up")
    if not record.losers:
        return Message("review-headline-draw" if position.over else "review-headline-unfinished")
    if record.seat in record.losers:
        loss = "team-lost" if position.rules.teams else "lost" if in_class else "durak"
        return Message(f"review-headline-{loss}")
    return Message("review-headline-safe", players=2 if position.rules.teams else len(position.hands))


def details(record: Record) -> Words:
    """The variant, players and level. The default variant is omitted, since a beginner knows no other."""
    start = record.game.start
    variant = (
        () if start.rules.variant == Rules().variant else (Message(f"variant-{start.rules.variant}"), "·")
    )
    level = ("·", Message("review-level", level=level_name(record.level))) if record.level else ()
    return *variant, Message("review-players", count=len(start.hands)), *level

"""Advice for the seat on turn, and a verdict on any move. Both rest on the seat's view alone."""

from dataclasses import dataclass
from math import sqrt

from trainer.engine import Attack, Cards, Game, Message, Move, View, play
from trainer.strategy.counting import counted, deduced
from trainer.strategy.drawbacks import drawback
from trainer.strategy.endgame.solver import Solution, Value
from trainer.strategy.estimate import estimate
from trainer.strategy.players import Level, choose, repeats
from trainer.strategy.purpose import deed, purpose
from trainer.strategy.refutation import refutation
from trainer.strategy.simple import by_habit
from trainer.strategy.tips import Ruling, Tip, Turn, by_the_book, in_question, rulings, turn_of
from trainer.strategy.trials import Trials, dice
from trainer.workers import offload

_GUESSES = (200, 300, 500, 1000)
_CERTAIN = 3.0  # standard errors
_NOTICEABLE = 0.04  # of a game
_ONE_GUESS = 0.4  # the standard error of a single guess


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    turn: Turn
    forced: bool  # there is no other legal move
    value: Value | None  # what the move is proven to lead to; None where the advice is an estimate
    tip: Tip | None  # only a tip that is the true reason for the move
    exception: Tip | None  # a tip that the move rightly goes against
    cards: Cards  # to look at: the seat's own and those on the table
    deduced: Message | None  # the other hand, where it can be worked out
    reason: Message  # what the move achieves
    evidence: Message | None  # how the obvious alternative fares
    as_if_waiting: bool = False  # the table lets throwers act out of turn, which is not reckoned with

    @property
    def proven(self) -> bool:
        return self.forced or self.value is not None


@dataclass(frozen=True, slots=True)
class Assessment:
    move: Move
    cost: float  # the share of a game thrown away, a draw being half; 0 unless the move is clearly worse
    proven: bool
    tip: Tip | None  # the tip that a costly move went against
    reasons: tuple[Message, ...]  # why it costs, or what a fine move achieves
    best: Advice

    @property
    def fine(self) -> bool:
        return not self.cost


def hint(game: Game) -> Advice:
    """The coach's advice at any table: the very move that `weigh` measures others against.

    Only where a position keeps coming back does it vary, and only among moves proven to be as good.
    """
    assert game.position.turn is not None
    view = game.view(game.position.turn)
    count, again = counted(view), repeats(game)
    as_good = count and choose(view, repeats=again) in count.solution.best
    return advise(view, repeats=again if as_good else 0)


def advise(view: View, level: Level = Level.EXPERT, seed: int = 0, repeats: int = 0) -> Advice:
    """The move of that level's player, explained. Left to its defaults, that is the coach."""
    position, move, count = view.guess(), choose(view, level, seed, repeats), counted(view)
    moves, found = by_habit(position), rulings(view)
    if count and count.move and count.solution.values[move] is not Value.UNKNOWN:
        value, values = count.solution.values[move], count.solution.values
        worse = [other for other in moves if _is_worse(count.solution, other, move)]
        # The count lies behind every proof, so it is named only where no plainer tip tells the same.
        named = [each for each in found if move in each.follows and {*each.against} <= {*worse}]
        named.sort(key=_counts)
        evidence = refutation(position, worse[0], values[worse[0]]) if worse else None
        if move == count.move != moves[0] and values[moves[0]] is value:
            evidence = Message("advice-why-distance", value=value, other=deed(position, moves[0]))
        backed = move == count.move
    else:
        value, worse, book = None, [], by_the_book(view)
        guessed = estimate(view, seed) if level is Level.EXPERT else None
        evidence = guessed.evidence if guessed and guessed.move == move else None
        # Where play-outs overrule a book move that follows a tip as well, that tip is not the reason.
        named = [each for each in found if move in each.follows and (move == book or book in each.against)]
        backed = move == book or evidence is not None
    tip = named[0] if named and level is not Level.NOVICE else None
    # Counting has no exceptions: the coach counted too, and found something better than the sure card.
    broken = _plainest([each for each in found if backed and move in each.against and not _counts(each)])
    rival = broken.follows if broken else tip.against if tip else worse or [m for m in moves if m != move]
    # Keeping trumps says why not that card, but not why to throw in this one.
    beside = tip and tip.tip is Tip.SAVE_TRUMPS and view.table and isinstance(move, Attack)
    return Advice(
        move=move,
        turn=turn_of(position),
        forced=len(moves) == 1,
        value=value,
        tip=tip.tip if tip else None,
        exception=broken.tip if broken else None,
        cards=in_question(position, move, *rival[:2]),
        deduced=deduced(view),
        reason=tip.reasons[move] if tip and not (beside or _is_count(tip, value)) else purpose(view, move),
        evidence=evidence,
        as_if_waiting=view.rules.no_waiting,
    )


def weigh(view: View, move: Move) -> Assessment:
    """Costly only if the move is proven worse than the coach's, or trails it beyond doubt.

    Raises `IllegalMove` for a move that the rules refuse.
    """
    position = view.guess()
    play(position, move)
    best, count = advise(view), counted(view)
    proven = best.forced or bool(count and count.move and count.solution.values[move] is not Value.UNKNOWN)
    cost, evidence = 0.0, None
    if move != best.move and not proven:
        cost, evidence = offload(_shortfall, view, move, best.move)
    elif count and _is_worse(count.solution, move, best.move):
        value = count.solution.values[move]
        cost, evidence = count.solution.value.score - value.score, refutation(position, move, value)
    if evidence is None:
        reason = best.reason if move == best.move else purpose(view, move)
        return Assessment(move, 0.0, proven, None, (reason,), best)
    tip = neglected(view, move, best.move)
    if tip and not _is_count(tip, best.value):
        said: Message | None = tip.reasons[move]
    else:
        said = best.deduced if proven else drawback(view, move, best.move)
    reasons = (said, evidence) if said else (evidence,)
    return Assessment(move, cost, proven, tip.tip if tip else None, reasons, best)


def neglected(view: View, move: Move, better: Move) -> Ruling | None:
    """The tip that the better move follows and this one goes against."""
    return _plainest([each for each in rulings(view) if move in each.against and better in each.follows])


def _shortfall(view: View, move: Move, better: Move) -> tuple[float, Message | None]:
    """On fresh guesses, since those that picked the better move flatter it."""
    trials = Trials(view, [better, move], dice(view, "weigh"))
    for guesses in _GUESSES:
        trials.run([better, move], guesses)
        margin = trials.margin(better, move)
        # Meeting the same few hands again and again adds no evidence.
        doubt = max(margin.error, _ONE_GUESS / sqrt(min(trials.worlds, sum(_GUESSES))))
        if margin.gain + 2 * margin.error < _NOTICEABLE or margin.gain - _CERTAIN * doubt > _NOTICEABLE:
            break
    if margin.gain < max(_NOTICEABLE, _CERTAIN * doubt):
        return 0.0, None
    # The cost is the gap between the scores as they are shown.
    ours, theirs = (round(100 * trials.score(each)) for each in (better, move))
    return (ours - theirs) / 100, Message("advice-why-trails", ours=ours, theirs=theirs)


def _plainest(broken: list[Ruling]) -> Ruling | None:
    """Of the tips that a move goes against, the one to tell a learner."""
    last = (Tip.LEAD_LOW, Tip.TRACK_CARDS)
    return min(broken, key=lambda each: last.index(each.tip) if each.tip in last else -1, default=None)


def _is_worse(solution: Solution, move: Move, than: Move) -> bool:
    values = solution.values[move], solution.values[than]
    return Value.UNKNOWN not in values and values[0].score < values[1].score


def _is_count(found: Ruling, value: Value | None) -> bool:
    """Such a ruling only repeats the proof, which the advice states anyway."""
    return _counts(found) and value is not None


def _counts(found: Ruling) -> bool:
    return found.tip is Tip.TRACK_CARDS

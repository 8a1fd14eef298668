"""Advice for the seat on turn. It rests on the seat's view alone."""

from typing import NamedTuple

from trainer.engine import Attack, Game, Message, Move, Swap, View
from trainer.strategy.advice import Advice
from trainer.strategy.counting import Count, counted, deduced, open_moves
from trainer.strategy.endgame.solver import Value
from trainer.strategy.estimate import estimate
from trainer.strategy.learned import chances, forecasts, has_learnt
from trainer.strategy.players import COUNTERS, Level, choose, repeats
from trainer.strategy.purpose import deed, purpose
from trainer.strategy.reasons import reason_for
from trainer.strategy.refutation import refutation
from trainer.strategy.simple import by_habit
from trainer.strategy.tips import Ruling, Tip, by_the_book, in_question, plainest, rulings, turn_of

CLOSE = 0.01  # of a game, or of what is still at stake in it: moves as near as this are as good as each other
_PLAIN_ENOUGH = 0.02  # a beginner is shown the move that the tips give, unless it trails by this much


class _Case(NamedTuple):
    """For a move."""

    reason: Message | None
    tip: Tip | None
    rivals: list[Move]  # the most tempting first
    evidence: Message | None = None
    backed: bool = True  # it is believed to be the best, so going against a tip is an exception


def hint(game: Game, plain: bool = False) -> Advice:
    """The coach's advice at any table. `weigh` never faults it. A `plain` one keeps to the tips if it can.

    Only where a position keeps coming back does it vary, and only among moves proven to be as good.
    """
    assert game.position.turn is not None
    view = game.view(game.position.turn)
    count, again = counted(view), repeats(game)
    if plain and not count and has_learnt(view.rules):
        odds = chances(view)
        if odds[by_the_book(view)] > max(odds.values()) - _PLAIN_ENOUGH:
            return advise(view, Level.COUNTER)
    as_good = count and choose(view, repeats=again) in count.solution.best
    return advise(view, repeats=again if as_good else 0)


def advise(view: View, level: Level = Level.MASTER, seed: int = 0, repeats: int = 0) -> Advice:
    """The move of that level's player, explained. Left to its defaults, that is the coach."""
    position, move, count = view.guess(), choose(view, level, seed, repeats), counted(view)
    moves, found = by_habit(position), rulings(view)
    value = proven_value(count, move)
    if count and value:
        case = _proven(view, count, move, found)
    elif level is Level.MASTER and has_learnt(view.rules) and len(moves) > 1 and move != Swap():
        case = _learnt(view, move)
    else:
        case = _by_the_book(view, move, found, level, seed)
    # Counting has no exceptions: the coach counted too, and found something better than the sure card.
    broken = plainest([each for each in found if move in each.against and each.tip is not Tip.TRACK_CARDS])
    against = {each.tip for each in found if move in each.against}
    exception = broken.tip if broken and case.backed else None
    rivals = broken.follows if broken and exception else case.rivals or [m for m in moves if m != move]
    return Advice(
        move=move,
        turn=turn_of(position),
        forced=len(moves) == 1,
        value=value,
        tip=case.tip if case.tip not in against and level in (Level.SIMPLE, *COUNTERS) else None,
        exception=exception,
        cards=in_question(position, move, *rivals[:2]),
        deduced=deduced(view),
        reason=case.reason,
        evidence=case.evidence,
        as_if_waiting=view.rules.no_waiting,
    )


def proven_value(count: Count | None, move: Move) -> Value | None:
    value = count.solution.values[move] if count and count.move else Value.UNKNOWN
    return None if value is Value.UNKNOWN else value


def _proven(view: View, count: Count, move: Move, found: tuple[Ruling, ...]) -> _Case:
    position, values = view.guess(), count.solution.values
    moves = by_habit(position)
    worse = [m for m in moves if values[m] is not Value.UNKNOWN and values[m].score < values[move].score]
    # The count lies behind every proof, so it is named only where no plainer tip tells the same.
    named = [each for each in found if move in each.follows and {*each.against} <= {*worse}]
    tip = min(named, key=lambda each: each.tip is Tip.TRACK_CARDS, default=None)
    evidence = refutation(position, worse[0], values[worse[0]]) if worse else None
    if move == count.move != moves[0] and values[moves[0]] is values[move]:
        evidence = Message("advice-why-distance", value=values[move], other=deed(position, moves[0]))
    # The ruling on counting would only repeat the proof.
    reason = purpose(view, move) if not tip or tip.tip is Tip.TRACK_CARDS else _by_tip(view, tip, move)
    return _Case(
        reason, tip.tip if tip else None, [*tip.against] if tip else worse, evidence, move == count.move
    )


def _learnt(view: View, move: Move) -> _Case:
    """The reason is given against the simple bot's move or else the next best, of those that trail."""
    position, odds = view.guess(), chances(view)
    if open_moves(view) == [move]:  # as when the covers fall short
        return _Case(purpose(view, move), None, [])
    habit, ours = next(iter(odds)), odds[move]
    others = sorted(odds.keys() - {move, Swap()}, key=lambda each: (each != habit, -odds[each], str(each)))
    trailing = [each for each in others if ours - odds[each] >= CLOSE * 4 * ours * (1 - ours)]
    alike = [each for each in others if each not in trailing]
    close = Message("advice-why-close", other=deed(position, alike[0])) if alike else None
    for rival in trailing:
        if reason := reason_for(view, move, rival):
            ahead = _ahead(view, move, rival)
            return _Case(reason.praise, reason.tip, [rival], close or ahead, habit not in alike)
    return _Case(None, None, trailing, close or _ahead(view, move, trailing[0]), habit not in alike)


def _ahead(view: View, move: Move, rival: Move) -> Message:
    points = round(100 * (forecasts(view)[move] - forecasts(view)[rival]))
    return Message("advice-why-ahead", other=deed(view.guess(), rival), points=points)


def _by_the_book(view: View, move: Move, found: tuple[Ruling, ...], level: Level, seed: int) -> _Case:
    book = by_the_book(view)
    tried = level is Level.EXPERT or (level is Level.MASTER and not has_learnt(view.rules))
    guessed = estimate(view, seed) if tried else None
    evidence = guessed.evidence if guessed and guessed.move == move else None
    backed = move == book or evidence is not None
    for each in found:
        # Where play-outs overrule a book move that follows a tip as well, that tip is not the reason.
        if move in each.follows and (move == book or book in each.against):
            return _Case(_by_tip(view, each, move), each.tip, [*each.against], evidence, backed)
    return _Case(purpose(view, move), None, [], evidence, backed)


def _by_tip(view: View, tip: Ruling, move: Move) -> Message:
    """Keeping trumps says why not that card, but not why to throw in this one."""
    beside = tip.tip is Tip.SAVE_TRUMPS and view.table and isinstance(move, Attack)
    return purpose(view, move) if beside else tip.reasons[move]

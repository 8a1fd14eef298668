"""What each of the middlegame's rules of thumb is worth, each time that it changes a move.

A position is the first in a game between simple bots where the rule makes a difference. The network plays
out the rule's move and the simple bot's, on the same fresh deals of the hidden cards. It needs a C compiler.
"""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

from benchmarks import Measurement
from benchmarks._games import Mean, deals
from trainer.engine import Attack, Beat, Card, Game, Move, Pass, Rank, Rules, Take, View, draws, lay_move
from trainer.strategy.counting import known_covers, known_throw_ins
from trainer.strategy.simple import ordered_moves
from training.playouts import Playouts

GAMES, POSITIONS, PLAYOUTS = 8000, 400, 16_000

Rule = Callable[[View, Move, list[Move]], Move | None]  # from the simple bot's move and the others


def take_for_a_high_trump(view: View, simple: Move, others: list[Move]) -> Move | None:
    is_high = isinstance(simple, Beat) and simple.card.rank >= Rank.QUEEN
    return take_for_any_trump(view, simple, others) if is_high else None


def take_for_any_trump(view: View, simple: Move, others: list[Move]) -> Move | None:
    return (
        Take() if isinstance(simple, Beat) and simple.card.suit is view.trump and view.deck_size > 6 else None
    )


def take_late(view: View, simple: Move, others: list[Move]) -> Move | None:
    return (
        Take()
        if isinstance(simple, Beat) and simple.card.suit is view.trump and view.deck_size <= 6
        else None
    )


def lead_a_pair(view: View, simple: Move, others: list[Move]) -> Move | None:
    ranks = [card.rank for card in view.hand if card.suit is not view.trump]
    if view.table or view.deck_size <= 12 or ranks.count(simple.cards[0].rank) != 1:
        return None
    return _plain(view, others, lambda card: ranks.count(card.rank) > 1 and card.rank <= Rank.JACK)


def cover_with_a_rank_on_the_table(view: View, simple: Move, others: list[Move]) -> Move | None:
    ranks = view.guess().table_ranks
    opens = isinstance(simple, Beat) and simple.card.rank not in ranks
    return _plain(view, others, lambda card: card.rank in ranks) if opens else None


def throw_in_a_trump_to_draw_a_higher(view: View, simple: Move, others: list[Move]) -> Move | None:
    def draws_it(move: Move) -> bool:
        return view.face_up in draws(lay_move(view.guess(), move)).get(view.seat, ())

    if simple != Pass() or view.face_up is None or draws_it(simple):
        return None
    return next((move for move in others if move.cards[0] < view.face_up and draws_it(move)), None)


def avoid_a_rank_that_was_picked_up(view: View, simple: Move, others: list[Move]) -> Move | None:
    is_awaited = isinstance(simple, Beat) and known_throw_ins(view, simple.card)
    return _plain(view, others, lambda card: not known_throw_ins(view, card)) if is_awaited else None


def cover_with_a_rank_that_was_passed_on(view: View, simple: Move, others: list[Move]) -> Move | None:
    passes = (tell for tell in view.tells if tell.move == Pass() and tell.seat == view.attacker)
    lacked = {card.rank for tell in passes for card in tell.faced} - view.guess().table_ranks
    if not isinstance(simple, Beat) or simple.card.rank in lacked | view.guess().table_ranks:
        return None
    return _plain(view, others, lambda card: card.rank in lacked and not known_throw_ins(view, card))


def lead_round_what_was_picked_up(view: View, simple: Move, others: list[Move]) -> Move | None:
    def is_met(card: Card) -> bool:
        return any(cover.suit is not view.trump for cover in known_covers(view, card))

    if view.table or not (isinstance(simple, Attack) and is_met(simple.cards[0])):
        return None
    return _plain(view, others, lambda card: card.rank <= simple.cards[0].rank + 1 and not is_met(card))


RULES: tuple[tuple[Rule, int, bool], ...] = (  # with the seats, and whether a lesson teaches it
    (take_for_a_high_trump, 2, True),
    (take_late, 2, False),
    (lead_a_pair, 2, True),
    (cover_with_a_rank_on_the_table, 3, True),
    (throw_in_a_trump_to_draw_a_higher, 2, True),
    (avoid_a_rank_that_was_picked_up, 3, True),
    (cover_with_a_rank_that_was_passed_on, 3, True),
    (lead_round_what_was_picked_up, 2, False),
    (take_for_any_trump, 3, True),
)


def run() -> list[Measurement]:
    return [measure(*each) for each in RULES]


def measure(rule: Rule, seats: int, taught: bool) -> Measurement:
    rng, gains = Random(rule.__name__), []
    firsts = (next(_uses(rule, game), None) for game in deals(Rules(), seats, GAMES))
    found = list(islice(filter(None, firsts), POSITIONS))
    for view, move, simple in found:
        playouts = Playouts(view, [move, simple], rng)
        playouts.run([move, simple], PLAYOUTS // len(found))
        gains.append(playouts.lead(move, simple)[0])
    gain, name = Mean.of(gains), f"{rule.__name__.replace('_', ' ')}, {seats} seats, {len(found)} positions"
    return Measurement(
        name, str(gain), "> 0 by two errors" if taught else "", not taught or gain.value > 2 * gain.error
    )


def _plain(view: View, moves: list[Move], fits: Callable[[Card], bool]) -> Move | None:
    plain = (move for move in moves if move.cards and move.cards[0].suit is not view.trump)
    return next((move for move in plain if fits(move.cards[0])), None)


def _uses(rule: Rule, game: Game) -> Iterator[tuple[View, Move, Move]]:
    """Where the rule departs from the simple bot, with its move and the bot's."""
    while len(game.position.deck) > 1:
        simple, *others = ordered_moves(game.position)
        if others and (move := rule(view := game.view(game.position.turn or 0), simple, others)):
            yield view, move, simple
        game = game.play(simple)

"""Compares moves by playing the game out. Every move is played on the same deals."""

from collections.abc import Iterable
from ctypes import byref
from math import sqrt
from random import Random
from statistics import fmean, pstdev

from trainer.engine import Move, Pass, Position, Rank, Tell, View, advance
from trainer.strategy.evaluation.weights import name_for
from trainer.strategy.playout import playout
from training.native import library
from training.native.mirror import NativeGame, native_game, native_move, native_network

_MOST_DEALS = 200  # in search of one that fits the takes and passes


class Playouts:
    """The network plays every seat."""

    def __init__(self, view: View, moves: Iterable[Move], rng: Random) -> None:
        self._view, self._rng = view, rng
        self.scores: dict[Move, list[float]] = {move: [] for move in moves}

    def run(self, moves: Iterable[Move], deals: int) -> None:
        """More of them, for moves that have taken part in every run so far."""
        view, native = self._view, library()
        network = native_network(name_for(len(view.counts)))
        entries = [(native_move(move, view.trump), self.scores[move]) for move in moves]
        for _ in range(deals):
            start = native_game(self._deal(), view)
            for move, scores in entries:
                game = NativeGame.from_buffer_copy(start)
                native.play(byref(game), move)
                scores.append(native.play_out(network, byref(game), view.seat))

    def lead(self, move: Move, other: Move) -> tuple[float, float]:
        """With its standard error."""
        gains = [ours - theirs for ours, theirs in zip(self.scores[move], self.scores[other], strict=False)]
        return fmean(gains), max(pstdev(gains), 0.1) / sqrt(len(gains))

    def _deal(self) -> Position:
        """One in which nobody held back a small plain card that would have served."""
        view = self._view
        for _ in range(_MOST_DEALS):
            position = view.guess(self._rng)
            if all(tell.drawn >= self._held_back(position, tell) for tell in view.tells):
                break
        return position

    def _held_back(self, position: Position, tell: Tell) -> int:
        view, top = self._view, Rank.TEN if tell.move == Pass() else Rank.ACE
        hidden = {*position.hands[tell.seat]}.intersection(view.unseen, tell.declined)
        return sum(card.suit is not view.trump and card.rank <= top for card in hidden)


class SimplePlayouts(Playouts):
    """The simple bot plays every seat. It shares nothing with the network that chooses the puzzles."""

    def run(self, moves: Iterable[Move], deals: int) -> None:
        entries = [(move, self.scores[move]) for move in moves]
        for _ in range(deals):
            start = self._deal()
            for move, scores in entries:
                durak = _durak(advance(start, move))
                scores.append(0.5 if durak is None else float(durak not in start.side(self._view.seat)))


def _durak(position: Position) -> int | None:
    if position.over:
        return position.durak
    games = playout(position.rules, position.trump)
    deck = [games.bits[card] for card in reversed(position.deck)]
    return games.durak([games.mask(hand) for hand in position.hands], deck, games.bout(position))

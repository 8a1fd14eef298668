"""Whether a win can be forced at all, and whether within so many bouts."""

from dataclasses import dataclass, field

from trainer.engine import Position
from trainer.strategy.endgame.budget import Budget, Spent
from trainer.strategy.endgame.duel import MOST_REMEMBERED, Duel

_DEEPEST = 12  # bouts in a row without a discard; what lies deeper waits, to spare the call stack


@dataclass(slots=True)
class _Circle:
    """One sweep over positions with the same cards in play: only these can repeat."""

    waiting: list[tuple[int, int, bool]]
    unwon: dict[int, bool] = field(default_factory=dict)  # no win so far → whether that was relied on
    depth: int = 0
    mistaken: bool = False  # a position relied on as unwon has turned out won


class Proof(Duel):
    """Remembers only what is certain: a value that rests on a repetition waits until its circle closes."""

    def __init__(self, root: Position, budget: Budget) -> None:
        super().__init__(root, budget)
        self._circles: dict[int, _Circle] = {}

    def next_bout(self, att: int, dfn: int, strict: bool) -> bool:
        key = (att << self.width | dfn) << 1 | strict
        known = self.memory.get(key)
        if known is not None:
            return known == 1
        if self._runs_out(att, dfn):
            return True
        if not self.transfer:  # then every bout shortens the attacker's hand or the game
            result = self.memory[key] = self.lead(att, dfn, strict)
            if result == strict:  # a forced win answers the other question too
                self.memory[key ^ 1] = result
            return result
        circle = self._circles.get(att | dfn)
        if circle is None:
            return self._close_circle(att, dfn, strict)
        if key not in circle.unwon:
            if circle.depth < _DEEPEST:
                return self._visit(circle, att, dfn, strict)
            circle.waiting.append((att, dfn, strict))
        circle.unwon[key] = True
        return not strict

    def _runs_out(self, att: int, dfn: int) -> bool:
        """A win without search: lead what he must take, cheapest first, and go out with what is left."""
        sure, ranks, rest = 0, 0, att
        while rest:
            card = rest & -rest
            rest ^= card
            if not dfn & self.beaters[card] and not (
                self.transfer and (att | dfn) & self.same_rank[card] != card
            ):
                sure, ranks = sure | card, ranks | self.same_rank[card]
        held = dfn.bit_count()
        if self.transfer or not self.add_after_take or held < 3:
            return (att ^ sure).bit_count() <= (1 if sure or held > 1 else 0)
        # Cards of a rank that he takes are thrown in after it, and those of one last rank go together.
        left = att & ~ranks if held > 3 else att ^ sure
        return not left or (not left & ~self.same_rank[left & -left] and left.bit_count() < held)

    def _visit(self, circle: _Circle, att: int, dfn: int, strict: bool) -> bool:
        key = (att << self.width | dfn) << 1 | strict
        if len(circle.unwon) > MOST_REMEMBERED:
            raise Spent
        circle.unwon.setdefault(key, False)
        circle.depth += 1
        result = self.lead(att, dfn, strict)
        circle.depth -= 1
        if result == strict:
            self.memory[key] = self.memory[key ^ 1] = result
            circle.mistaken |= circle.unwon.pop(key)
        return result

    def _close_circle(self, att: int, dfn: int, strict: bool) -> bool:
        """Sweeps until the win is found, or a whole sweep shows no way out of the unwon positions."""
        try:
            while True:
                circle = self._circles[att | dfn] = _Circle([])
                if self._visit(circle, att, dfn, strict) == strict:
                    return strict
                while circle.waiting and not circle.mistaken:
                    self._visit(circle, *circle.waiting.pop())
                if not circle.mistaken:
                    self.memory.update({key: not key & 1 for key in circle.unwon})
                    return not strict
        finally:
            del self._circles[att | dfn]


class Race(Duel):
    """The same search with the win due within `bouts` more bouts. No line is endless, so none repeats."""

    def __init__(self, root: Position, proof: Proof) -> None:
        super().__init__(root, proof.budget)
        self._proven = proof.memory
        self.bouts = 0

    def next_bout(self, att: int, dfn: int, strict: bool) -> bool:
        key = (att << self.width | dfn) << 1 | strict
        if not self.bouts or self._proven.get(key, strict) != strict:
            return not strict
        # Under a key: the most bouts known to be too few. Under its negative: the fewest known to be enough.
        if self.bouts <= self.memory.get(key, 0):
            return not strict
        if 0 < self.memory.get(-key, 0) <= self.bouts:
            return strict
        self.bouts -= 1
        result = self.lead(att, dfn, strict)
        self.bouts += 1
        self.memory[-key if result == strict else key] = self.bouts
        return result

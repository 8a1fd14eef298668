"""Who meets whom in a round. A group of one has nobody to meet."""

from collections.abc import Collection, Iterator, Sequence
from itertools import count

Groups = list[tuple[int, ...]]
Met = Collection[frozenset[int]]

_MOST_TRIES = 20_000


def in_order(entrants: Sequence[int], threes: bool) -> Groups:
    """With `threes`, an odd one out joins the last table."""
    groups = [tuple(entrants[at : at + 2]) for at in range(0, len(entrants), 2)]
    if threes and len(groups) > 1 and len(groups[-1]) == 1:
        groups[-2:] = [groups[-2] + groups[-1]]
    return groups


def round_robin(entrants: Sequence[int], met: Met) -> Groups:
    """The round of the circle that has most games still to play. Empty once all have met."""
    circle: list[int | None] = [*entrants, *[None] * (len(entrants) % 2)]
    best: Groups = []
    for _ in circle[1:]:
        facing = zip(circle[: len(circle) // 2], reversed(circle), strict=False)
        fresh: Groups = [(a, b) for a, b in facing if a is not None and b is not None and {a, b} not in met]
        best = max(best, fresh, key=len)
        circle.insert(1, circle.pop())
    idle = [each for each in entrants if not any(each in group for group in best)]
    while best and idle:  # somebody has come or gone, so the circle is not the one that earlier rounds had
        first = idle.pop(0)
        rival = next((each for each in idle if {first, each} not in met), None)
        best.append((first,) if rival is None else (first, idle.pop(idle.index(rival))))
    return best


def swiss(ranked: Sequence[int], met: Met, rested: Collection[int]) -> Groups:
    """Neighbours in the standings who have not met. The lowest who has not yet had a bye gets one."""
    byes = sorted(ranked, key=lambda each: (each in rested, -ranked.index(each)))[: len(ranked) % 2]
    playing = [each for each in ranked if each not in byes]
    groups = _unmet(playing, met, count())
    return [*(in_order(playing, threes=False) if groups is None else groups), *zip(byes, strict=True)]


def _unmet(ranked: list[int], met: Met, tries: Iterator[int]) -> Groups | None:
    if not ranked:
        return []
    first, *rest = ranked
    for rival in rest:
        if {first, rival} not in met and next(tries) < _MOST_TRIES:
            others = _unmet([each for each in rest if each != rival], met, tries)
            if others is not None:
                return [(first, rival), *others]
    return None

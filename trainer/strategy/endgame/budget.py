"""How long a search may go on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_STRIDE = 2_000  # nodes between two looks at the clock


class Spent(Exception):
    """The search has run out of nodes or of time."""


class Budget:
    """Hands out nodes in small lots, so that the search itself only counts down."""

    def __init__(self, nodes: float, seconds: float | None = None) -> None:
        self.nodes = nodes
        self._ceiling = nodes
        self.used = 0
        self._deadline = None if seconds is None else time.monotonic() + seconds

    @property
    def spent(self) -> bool:
        return self.used >= self.nodes or (self._deadline is not None and time.monotonic() >= self._deadline)

    @contextmanager
    def share(self, nodes: float) -> Iterator[None]:
        """A block that is given up after so many nodes, so that one hard question cannot starve the rest."""
        self._ceiling = self.used + nodes
        # A line too long for the call stack is one more way not to know.
        with suppress(Spent, RecursionError):
            yield
        self.used += 1  # so that even a block that never draws cannot be retried for ever

    def draw(self, nodes: int = _STRIDE) -> int:
        if self.spent or self.used >= self._ceiling:
            raise Spent
        lot = int(min(nodes, self.nodes - self.used))
        self.used += lot
        return lot

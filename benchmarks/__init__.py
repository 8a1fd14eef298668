"""Measures the figures in docs/internals/benchmarks.md: `python -m benchmarks [NAME…]`.

Each module is one benchmark, with `def run() -> list[Measurement]`. Start with `tips.py`, a short one.
Modules whose names begin with an underscore are shared helpers.
"""

from typing import NamedTuple


class Measurement(NamedTuple):
    what: str
    measured: str
    target: str = ""  # none where the figure is only reported
    met: bool = True

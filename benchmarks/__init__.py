"""Measured claims: `python -m benchmarks [NAME…]`. Each module here has `def run() -> list[Row]`."""

from typing import NamedTuple


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""  # none where the figure is only reported
    met: bool = True

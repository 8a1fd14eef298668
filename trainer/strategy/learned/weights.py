"""The networks' shape and their files: whole numbers of 16 bits, little-endian, compressed with zlib."""

import struct
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

Name = Literal["duel", "table"]  # for two seats, and for more

INPUTS, WIDE, NARROW, STAGES = 1400, 128, 32, 4
# The parts in their order: how many weights each has, and how many steps make a weight of 1.
FIRST, SECOND, BIAS, LAST = PARTS = (
    (INPUTS * WIDE, 512),
    (STAGES * NARROW * WIDE, 1024),
    (STAGES * NARROW, 1024),
    (STAGES * NARROW, 4096),
)


def read_weights(name: Name) -> list[bytes]:
    """Part by part, still packed."""
    content, parts = zlib.decompress(_path(name).read_bytes()), []
    for size, _ in PARTS:
        parts.append(content[: 2 * size])
        content = content[2 * size :]
    return parts


def unpacked(part: bytes) -> tuple[int, ...]:
    return struct.unpack(f"<{len(part) // 2}h", part)


def write_weights(name: Name, weights: Sequence[float]) -> None:
    steps = (scale for size, scale in PARTS for _ in range(size))
    whole = [round(weight * scale) for weight, scale in zip(weights, steps, strict=True)]
    _path(name).write_bytes(zlib.compress(struct.pack(f"<{len(whole)}h", *whole), 9))


def _path(name: Name) -> Path:
    return Path(__file__).with_name(f"{name}.weights")

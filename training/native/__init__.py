"""The C in this folder, compiled when it is first needed."""

import ctypes
import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Weights = NDArray[np.int16]  # a whole network, as the package stores it

_FLAGS = [
    "-O3",
    "-march=native",
    "-ffast-math",
    "-fno-strict-aliasing",
    "-Wall",
    "-Wno-unused-function",
    "-fPIC",
]
_FLAGS += ["-fno-semantic-interposition"]  # or no exported function is inlined


class NativeMove(ctypes.Structure):
    _fields_ = (("cards", ctypes.c_uint64), ("target", ctypes.c_uint64), ("kind", ctypes.c_int))


@cache
def library(unit: Literal["playing", "learning"] = "playing") -> ctypes.CDLL:
    source, compiler = Path(__file__).with_name(f"{unit}.c"), os.environ.get("CC", "cc")
    with TemporaryDirectory() as folder:
        # Linked apart, since a library that is linked with -ffast-math changes Python's own arithmetic.
        subprocess.run([compiler, *_FLAGS, "-c", source, "-o", "library.o"], cwd=folder, check=True)
        subprocess.run([compiler, "-shared", "library.o", "-lm", "-o", "library.so"], cwd=folder, check=True)
        native = ctypes.CDLL(f"{folder}/library.so")
    native.chance.restype = native.score.restype = ctypes.c_float
    if unit == "playing":
        native.play_out.restype = native.proven.restype = native.looked_ahead.restype = ctypes.c_float
        native.chosen.restype = NativeMove
    return native

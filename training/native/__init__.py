"""The C in this folder, compiled when it is first needed."""

import ctypes
import os
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

_FLAGS = ["-O3", "-march=native", "-ffast-math", "-fno-strict-aliasing", "-Wall", "-fPIC"]


@cache
def library() -> ctypes.CDLL:
    source, compiler = Path(__file__).with_name("selfplay.c"), os.environ.get("CC", "cc")
    with TemporaryDirectory() as folder:
        # Linked apart, since a library that is linked with -ffast-math changes Python's own arithmetic.
        subprocess.run([compiler, *_FLAGS, "-c", source, "-o", "selfplay.o"], cwd=folder, check=True)
        subprocess.run(
            [compiler, "-shared", "selfplay.o", "-lm", "-o", "selfplay.so"], cwd=folder, check=True
        )
        native = ctypes.CDLL(f"{folder}/selfplay.so")
    native.chance.restype = native.score.restype = native.play_out.restype = ctypes.c_float
    return native

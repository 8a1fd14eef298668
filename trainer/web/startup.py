"""Getting the process ready to serve."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_OPEN_FILES = (10_240, 65_536)  # macOS allows the first at most


@contextmanager
def no_garbage() -> Iterator[None]:
    """Imports make many objects that last, so the collector need look at them neither now nor later."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def collect_seldom() -> None:
    """A full collection goes through every open socket's objects, and a whole class would feel the pause."""
    gc.set_threshold(20_000, 20, 20)


def allow_many_files() -> None:
    """Each pupil's socket is one, and macOS starts a process with 256."""
    if sys.platform != "win32":
        import resource

        for wanted in _OPEN_FILES:
            allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
            if 0 <= allowed < wanted:
                with suppress(ValueError, OSError):
                    resource.setrlimit(
                        resource.RLIMIT_NOFILE, (min(wanted, most) if most > 0 else wanted, most)
                    )

"""Jobs for the tests of the workers, which import this file by name."""

import os
import sys
import time


def packages():
    return {name.partition(".")[0] for name in sys.modules}


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "done"


def hold(folder, number):
    """Says that it has begun, and waits for the word to go."""
    (folder / str(number)).touch()
    while not (folder / "go").exists():
        time.sleep(0.02)
    return number

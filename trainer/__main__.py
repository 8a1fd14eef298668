"""`python -m trainer` is the `durak-trainer` command. An icon runs it with no console."""

import os
import sys
from pathlib import Path

from trainer.cli import main

if __name__ == "__main__":
    if sys.stdout is None:  # as under Windows's pythonw
        sys.stdout = sys.stderr = Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
    main(prog_name="durak-trainer")

"""A server of the benchmark's own, on a free loopback port."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

LOOPBACK = "127.0.0.1"
_TIMEOUT = 60  # seconds


def trainer_command(data_dir: Path, *options: str) -> list[str]:
    launch = [sys.executable, "-c", "from trainer.cli import main; main()"]
    return [*launch, "--no-browser", "--data-dir", str(data_dir), *options, "--port"]


@contextmanager
def serving(command: list[str]) -> Iterator[tuple[int, int]]:
    """Runs a command that takes the port as its last argument. Gives the port and the process id."""
    with socket.socket() as probe:
        probe.bind((LOOPBACK, 0))
        port = probe.getsockname()[1]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DURAK_TRAINER_")}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program starts from compiled modules
    # From the top of the checkout, a plain Streamlit page gets the same settings as the trainer.
    top = Path(__file__).parents[1]
    with (
        TemporaryFile("a+", encoding="utf-8") as log,
        subprocess.Popen([*command, str(port)], stdout=log, stderr=log, env=environment, cwd=top) as server,
    ):
        try:
            deadline = time.monotonic() + _TIMEOUT
            while not _listening(port):
                if server.poll() is not None or time.monotonic() > deadline:
                    log.seek(0)
                    raise RuntimeError(f"The server did not start.\n{log.read()}")
                time.sleep(0.01)
            yield port, server.pid
        finally:
            server.kill()


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0

"""What reloading adds to a server's memory.

Every load is a new tab of a new browser, and none is seen again. Memory is read from Linux's /proc.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from benchmarks import Measurement
from benchmarks._phones import TIMEOUT, Phone
from benchmarks._serving import LOOPBACK, serving, trainer_command

_PAGES = ("rules", "learn", "puzzles", "join")  # the first is the app's largest
_TARGET = 100  # megabytes

Load = Callable[[int, str], Awaitable[None]]


def run() -> list[Measurement]:
    return [
        _measured("10,000 loads of the plain page", _load_plain, 10_000),
        # A load takes far longer here, and Streamlit keeps only its last 128 sessions.
        _measured("1,000 loads in Streamlit", _load_streamlit, 1_000),
    ]


def _measured(what: str, load: Load, times: int) -> Measurement:
    async def memory_after(count: int) -> float:
        for page in islice(cycle(_PAGES), count):
            await load(port, page)
        return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024

    with TemporaryDirectory() as folder, serving(trainer_command(Path(folder))) as (port, pid):
        start, half, end = (asyncio.run(memory_after(n)) for n in (len(_PAGES), times // 2, times // 2))
    measured = f"{end - start:+.0f} MB on {start:.0f} MB, {end - half:+.0f} MB of it in the second half"
    return Measurement(what, measured, f"< {_TARGET} MB", end - start < _TARGET)


async def _load_plain(port: int, page: str) -> None:
    await (phone := Phone(port, page)).open()
    phone.close()


async def _load_streamlit(port: int, page: str) -> None:
    request = BackMsg()
    request.rerun_script.page_name = page
    async with (
        asyncio.timeout(TIMEOUT),
        connect(f"ws://{LOOPBACK}:{port}/_stcore/stream", proxy=None) as line,
    ):
        await line.send(request.SerializeToString())
        while not (reply := ForwardMsg.FromString(await line.recv(decode=False))).HasField("script_finished"):
            if reply.HasField("page_not_found") or reply.delta.new_element.HasField("exception"):
                raise RuntimeError(f"Streamlit did not show {page}: {reply}")

"""A simulated browser. It speaks Streamlit's own protocol, and only to a port of this computer."""

import asyncio
import json
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from streamlit.components.v2.bidi_component.main import _make_trigger_id
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from benchmarks._serving import LOOPBACK

PATIENCE = 30  # seconds


class Screen:
    """Like the real page, it polls when told to and keeps large messages. Unlike it, it never taps twice."""

    def __init__(self, port: int, route: str, query: str) -> None:
        self._host, self._route, self.query = f"{LOOPBACK}:{port}", route, query
        self._socket: ClientConnection
        self._ids: dict[str, str] = {}  # by a widget's key
        self._states: list[WidgetState] = []
        self._large: dict[str, ForwardMsg] = {}
        self._page = ""
        self._news = asyncio.Event()
        self._listening: asyncio.Task[None] | None = None
        self._polls: dict[str, asyncio.Task[None]] = {}  # by fragment
        self._fragment = ""  # the one that holds the page's widgets
        self.scene: dict[str, Any] = {}

    async def open(self) -> None:
        address = f"ws://{self._host}/_stcore/stream"
        self._socket = await connect(address, proxy=None, ping_interval=None, open_timeout=PATIENCE)
        self._listening = asyncio.create_task(self._listen())
        self._listening.add_done_callback(lambda _: self._news.set())
        await self.run()
        browser = {"browser": {"token": secrets.token_hex(32), "lang": "ru"}}
        self._states.append(WidgetState(id=await self.widget("visitor"), json_value=json.dumps(browser)))
        await self.run()

    def close(self) -> None:
        for task in filter(None, (*self._polls.values(), self._listening)):
            task.cancel()
        if self._listening:
            self._socket.transport.abort()

    async def until(self, ready: Callable[[], object]) -> None:
        """Raises `TimeoutError` once patience runs out."""
        async with asyncio.timeout(PATIENCE):
            while not ready():
                if self._listening and self._listening.done():
                    self._listening.result()  # raises whatever broke the connection
                self._news.clear()
                await self._news.wait()

    async def run(self, *widgets: WidgetState, poll: str = "") -> None:
        message = BackMsg()
        state = message.rerun_script
        state.query_string, state.page_name, state.page_script_hash = self.query, self._route, self._page
        state.fragment_id, state.is_auto_rerun = (self._fragment if widgets else poll), bool(poll)
        state.context_info.url = f"http://{self._host}/{self._route}"
        state.widget_states.widgets.extend([*self._states, *widgets])
        state.cached_message_hashes.extend(self._large)
        await self._socket.send(message.SerializeToString())

    async def submit(self, button: str, **boxes: str) -> None:
        typed = [WidgetState(id=await self.widget(key), string_value=text) for key, text in boxes.items()]
        await self.run(*typed, WidgetState(id=await self.widget(button), trigger_value=True))

    async def tap(self, table: str, **event: object) -> None:
        """Returns once the table says that it has been heard."""
        token = secrets.token_hex(4)
        sent = [{"event": "event", "value": event | {"scene": self.scene["id"], "token": token}}]
        trigger = _make_trigger_id(await self.widget(f"{table}-kit"), "events")
        await self.run(WidgetState(id=trigger, json_trigger_value=json.dumps(sent)))
        await self.until(lambda: self.scene["heard"] == token)

    async def widget(self, key: str) -> str:
        """The id of the widget with this key, once it is on the page."""
        await self.until(lambda: key in self._ids)
        return self._ids[key]

    async def _listen(self) -> None:
        async for frame in self._socket:
            assert isinstance(frame, bytes)
            message = ForwardMsg.FromString(frame)
            if message.ref_hash:
                message = self._large[message.ref_hash]
            elif message.metadata.cacheable:
                self._large[message.hash] = message
            self._take(message)

    def _take(self, message: ForwardMsg) -> None:
        match message.WhichOneof("type"):
            case "new_session" if not message.metadata.run.fragment_ids:
                while self._polls:
                    self._polls.popitem()[1].cancel()
            case "auto_rerun" if (poll := message.auto_rerun).fragment_id not in self._polls:
                polling = self._poll(poll.interval, poll.fragment_id)
                self._polls[poll.fragment_id] = asyncio.create_task(polling)
            case "navigation":
                self._page = message.navigation.page_script_hash
            case "page_info_changed":
                self.query = message.page_info_changed.query_string
                self._news.set()
            case "delta" if kind := message.delta.new_element.WhichOneof("type"):
                element = getattr(message.delta.new_element, kind)
                if widget := getattr(element, "id", ""):
                    self._ids[widget.split("-", 2)[-1]] = widget
                    self._fragment = message.delta.fragment_id or self._fragment
                if kind == "bidi_component" and element.component_name == "table":
                    self.scene = json.loads(element.json)[0]
                self._news.set()

    async def _poll(self, seconds: float, fragment: str) -> None:
        with suppress(ConnectionClosed):
            while True:
                await asyncio.sleep(seconds)
                await self.run(poll=fragment)

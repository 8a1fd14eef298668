"""Letting phones in while the server runs: a second listener, on this computer's addresses in the network."""

import asyncio
import signal
import socket
import time
from contextlib import suppress
from dataclasses import replace

import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from trainer.engine import Message, TrainerError
from trainer.screens.door import TOPIC
from trainer.web import tabs
from trainer.web.hosting import hosting, lan_addresses, set_hosting
from trainer.web.middleware import PLAIN

_MOST_BYTES = 2**20  # in a socket's message
_LAST_WORDS = 0.5  # seconds in which the page that says so gets out


class NetworkDoor:
    """Made in the server's event loop. It is shut at every start, since nothing of it is stored."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, self._loop = app, asyncio.get_running_loop()
        self._server: uvicorn.Server | None = None
        self._visitors: set[str] = set()
        self.addresses: list[str] = []
        self.opened_at, self.arrivals, self.can_stop = 0.0, 0, hosting().from_icon

    def open(self) -> None:
        if self._server:
            return
        listeners = {}
        for address in lan_addresses():
            with suppress(OSError):
                listeners[address] = socket.create_server((address, hosting().port))
        if not listeners:
            raise TrainerError(Message("phones-no-network"))
        options = {"lifespan": "off", "log_config": None, "access_log": False, "timeout_graceful_shutdown": 1}
        config = uvicorn.Config(self._admit, interface="asgi3", ws_max_size=_MOST_BYTES, **options)  # type: ignore[arg-type]
        self._server, self._visitors, self.arrivals = uvicorn.Server(config), set(), 0
        self._serving = asyncio.run_coroutine_threadsafe(
            self._server.serve([*listeners.values()]), self._loop
        )
        self.opened_at = time.time()
        self._reachable_at([*listeners])

    def close(self) -> None:
        if server := self._server:
            self._server, server.should_exit = None, True
            self._reachable_at([])
            with suppress(TimeoutError):
                self._serving.result(3)  # so that it can be opened again at once

    def stop(self) -> None:
        """As Ctrl+C does."""
        self._loop.call_soon_threadsafe(
            self._loop.call_later, _LAST_WORDS, signal.raise_signal, signal.SIGINT
        )

    def _reachable_at(self, addresses: list[str]) -> None:
        set_hosting(now := replace(hosting(), lan_address=next(iter(addresses), None)))
        site, self.addresses = tabs.site(), [f"http://{each}:{now.port}" for each in addresses]
        site.base_url, site.reach = now.base_url if addresses else None, now.reach

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        visitor = scope["client"][0]
        if visitor not in (*self._visitors, scope["server"][0]):
            self._visitors.add(visitor)
            self.arrivals += 1
            tabs.news.announce(TOPIC)
        await self._app({**scope, PLAIN: True}, receive, send)

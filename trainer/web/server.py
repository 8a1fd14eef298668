"""Running the app's web server."""

import threading
import tomllib
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any

import streamlit as st
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route, WebSocketRoute
from streamlit import net_util
from streamlit.components.v2 import manifest_scanner

from trainer.language.catalogue import parse_ahead
from trainer.strategy import workers
from trainer.web.client_files import serve_file
from trainer.web.hosting import Hosting, set_hosting
from trainer.web.middleware import OwnOriginOnly, PageHead
from trainer.web.posts import serve_post
from trainer.web.reconnecting import keep_early_taps
from trainer.web.socket import serve_socket
from trainer.web.starting import no_garbage

_PACKAGE = Path(__file__).parent.parent
# A wheel carries the top-level files inside the package.
_TOP = _PACKAGE / "bundled" if (_PACKAGE / "bundled" / "app.py").exists() else _PACKAGE.parent


def serve(hosting: Hosting, interface: str, on_start: Callable[[], None]) -> None:
    """Serve on this interface until the process is told to stop."""
    set_hosting(hosting)
    keep_address_private()
    keep_early_taps()
    _skip_component_search()

    @asynccontextmanager
    async def lifespan(_: object) -> AsyncIterator[None]:
        threading.Thread(target=_warm_up, args=(on_start,), daemon=True).start()
        with workers.running():
            yield

    app = st.App(
        _TOP / "app.py",
        lifespan=lifespan,
        routes=[
            Route("/client/{version}/{name:path}", serve_file),
            Route("/request", serve_post, methods=["POST"]),
            WebSocketRoute("/socket", serve_socket),
        ],
        middleware=[
            Middleware(OwnOriginOnly),
            Middleware(GZipMiddleware, compresslevel=4),
            Middleware(PageHead, prefix=""),
        ],
        on_script_error=_on_script_error,
    )
    app.run(config=options(hosting, interface))


def options(hosting: Hosting, interface: str) -> dict[str, Any]:
    """Streamlit's settings: those that `streamlit run app.py` gets, and the command line's on top."""
    bundled = tomllib.loads((_TOP / ".streamlit" / "config.toml").read_text(encoding="utf-8"))
    return dict(_flattened(bundled)) | {
        "server.address": interface,
        "server.port": hosting.port,
        "server.headless": True,
        "server.corsAllowedOrigins": [hosting.base_url],
        "logger.hideWelcomeMessage": True,
        "logger.level": "warning",
    }


def keep_address_private() -> None:
    """Streamlit asks outside hosts for this machine's addresses when a page of another origin connects."""
    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def _skip_component_search() -> None:
    """Streamlit reads every installed package's metadata in search of components. Ours are all inline."""
    manifest_scanner.scan_component_manifests = lambda max_workers=None: []


def _flattened(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield f"{prefix}{name}", value


def _warm_up(on_start: Callable[[], None]) -> None:
    """Get the first page ready while the browser loads Streamlit, and the verdicts while it is read."""
    with no_garbage():
        on_start()
        from trainer.web.shell import store

        store()
        from trainer.course import lessons

        lessons()
    parse_ahead("words", "table", "exercise", "engine", "questions", "advice", "endgames")


def _on_script_error(error: Exception) -> bool:
    """Callbacks and fragments run outside the shell's own guard."""
    from trainer.web.shell import mishaps

    mishaps.explain(error)
    return True

"""For a proxy or a monitor: 200 while the database takes writes, and otherwise 503 with the cause."""

from starlette.requests import Request
from starlette.responses import JSONResponse

from trainer.web import tabs


async def serve_health(request: Request) -> JSONResponse:
    trouble = await tabs.in_thread(lambda: tabs.site().store.check())
    state = trouble.id.removeprefix("store-") if trouble else "ok"
    return JSONResponse({"database": state}, 503 if trouble else 200, {"Cache-Control": "no-store"})

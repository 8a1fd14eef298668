"""Serving the client's files."""

from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response

from trainer.client import files, version

_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".json": "application/json"}


async def serve_file(request: Request) -> Response:
    name = request.path_params["name"]
    if request.path_params["version"] != version() or name not in files():
        return Response(status_code=404)
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(files()[name], media_type=_TYPES[Path(name).suffix], headers=headers)

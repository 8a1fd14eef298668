"""The client without Streamlit's bundle: for pupils, and for browsers too old to run that."""

from starlette.requests import Request
from starlette.responses import HTMLResponse

from trainer.web import client_files

PLAIN_ROUTES = ("plain", "join")  # `plain?at=ADDRESS` opens any other


async def plain_page(request: Request) -> HTMLResponse:
    return HTMLResponse(
        '<!doctype html><html><head><meta charset="utf-8"><title>Durak</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'{client_files.head()}<script type="module" src="{client_files.url("plain.js")}"></script></head>'
        '<body><noscript><p lang="en">Durak Trainer needs JavaScript.</p>'
        '<p lang="ru">Для работы тренажёра включите JavaScript.</p></noscript></body></html>',
        headers={"Cache-Control": "no-cache"},
    )

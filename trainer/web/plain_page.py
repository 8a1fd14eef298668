"""The client without Streamlit's bundle: for pupils, and for browsers too old to run that."""

from starlette.requests import Request
from starlette.responses import HTMLResponse

from trainer import client
from trainer.engine import Message
from trainer.language import LANGS, say

PLAIN_ROUTES = ("plain", "join", "homework", "friends")  # `plain?at=ADDRESS` opens any other


async def plain_page(request: Request) -> HTMLResponse:
    no_script = "".join(f'<p lang="{lang}">{say(Message("shell-no-script"), lang)}</p>' for lang in LANGS)
    return HTMLResponse(
        '<!doctype html><html><head><meta charset="utf-8"><title>Durak</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'{client.head()}<script type="module" src="{client.url("plain.js")}"></script></head>'
        f"<body><noscript>{no_script}</noscript></body></html>",
        headers={"Cache-Control": "no-cache"},
    )

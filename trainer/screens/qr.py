"""A link as a picture that a phone's camera opens."""

from functools import lru_cache
from io import BytesIO

import segno


@lru_cache(maxsize=64)
def qr_svg(url: str) -> str:
    file = BytesIO()
    segno.make(url, micro=False).save(file, kind="svg", light="#fff", border=3, omitsize=True)
    return file.getvalue().decode()
